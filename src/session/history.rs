//! Undo and Redo, for any view. A history holds only what this tab did.

const MAX_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The changes that Undo and Redo would make, each named to follow that word: `the new seed`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NextSteps {
    pub undo: Option<String>,
    pub redo: Option<String>,
}

/// `T` is what a step restores. `G` is a gesture: a run of changes, such as a drag, that is taken back as one.
pub struct History<T, G = ()> {
    done: Vec<(String, T)>,
    undone: Vec<(String, T)>,
    gesture: Option<G>,
}

impl<T, G> Default for History<T, G> {
    fn default() -> Self {
        Self { done: Vec::new(), undone: Vec::new(), gesture: None }
    }
}

impl<T, G: PartialEq> History<T, G> {
    pub fn next_steps(&self) -> NextSteps {
        let name = |steps: &[(String, T)]| steps.last().map(|(name, _)| name.clone());
        NextSteps { undo: name(&self.done), redo: name(&self.undone) }
    }

    /// What a step would restore.
    pub fn peek(&self, direction: Direction) -> Option<&T> {
        let steps = if direction == Direction::Undo { &self.done } else { &self.undone };
        steps.last().map(|(_, state)| state)
    }

    pub fn gesture(&self) -> Option<&G> {
        self.gesture.as_ref()
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Notes how things were `before` a change. Returns false if the change only goes on with the gesture under way.
    pub fn record(&mut self, name: impl Into<String>, before: T, gesture: Option<G>) -> bool {
        if gesture.is_some() && gesture == self.gesture {
            return false;
        }
        self.gesture = gesture;
        self.undone.clear();
        self.done.push((name.into(), before));
        if self.done.len() > MAX_STEPS {
            self.done.remove(0);
        }
        true
    }

    /// Returns what to restore, and keeps `present` for the way back.
    pub fn step(&mut self, direction: Direction, present: T) -> Option<T> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        };
        let (name, state) = from.pop()?;
        to.push((name, present));
        self.gesture = None;
        Some(state)
    }
}
