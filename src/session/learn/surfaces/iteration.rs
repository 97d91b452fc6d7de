//! Heise's recurrence on the small graph, a step at a time.

use super::small_graph::SmallGraph;
use crate::agents::pagerank::Ranking;
use crate::engine::{Piece, Placement, straight_drops};
use crate::error::Result;
use crate::session::learn::action::Input;
use crate::session::learn::figure::{Figure, Question};
use crate::session::scene::stack;

const QUESTION: Question = Question {
    text: "Which will turn out to be the better surface: one with a hill in the middle, or one with a valley?",
    options: &["The hill", "The valley"],
    until_known: "Look ahead until the ranks stop moving.",
};
/// Ranks have settled once none moves by more than this in a step.
const STILL: f32 = 0.01;

#[derive(Default)]
pub struct Iteration {
    pub small: SmallGraph,
    pub steps: usize,
}

impl Iteration {
    pub const MAX_STEPS: usize = 8;

    /// Each surface's chance of taking as many pieces as there have been steps.
    pub fn chances(&self) -> Vec<f32> {
        self.small.graph.ranks(Ranking::Survival, self.steps)
    }

    /// For each piece, the best surface that it leads to from the chosen one, with that surface's chance a step ago.
    pub fn successors(&self) -> [Option<(usize, f32)>; 7] {
        let before = self.small.graph.ranks(Ranking::Survival, self.steps.saturating_sub(1));
        Piece::ALL.map(|piece| self.small.graph.best(self.small.chosen, piece, &before).map(|to| (to, before[to])))
    }

    /// Whether a piece can land on the chosen surface without a hole. If it is stuck even so, the step is too tall.
    pub fn lands_neatly(&self, piece: Piece) -> bool {
        let heights = &self.small.graph.surfaces[self.small.chosen];
        let board = stack(heights);
        let is_inside = |drop: Placement| drop.cells().iter().all(|&(x, _)| (x as usize) < heights.len());
        straight_drops(&board, piece).into_iter().any(|drop| is_inside(drop) && !board.after(drop).0.has_holes())
    }

    pub fn has_settled(&self) -> bool {
        let Some(last) = self.steps.checked_sub(1) else { return false };
        let [before, now] = [last, self.steps].map(|steps| self.small.relative_ranks(Ranking::Survival, steps));
        before.iter().zip(now).all(|(before, now)| (before - now).abs() <= STILL)
    }
}

impl Figure for Iteration {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Press => self.steps = Self::MAX_STEPS.min(self.steps + 1),
            Input::Slide(steps) => self.steps = Self::MAX_STEPS.min(steps),
            Input::Choose(surface) => self.small.choose(surface),
            _ => {}
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        let chances = self.chances();
        let hill = chances[self.small.index_of(SmallGraph::HILL)?];
        let valley = chances[self.small.index_of(SmallGraph::VALLEY)?];
        self.has_settled().then_some(usize::from(valley > hill))
    }
}
