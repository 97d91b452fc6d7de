//! A change to an agent's settings, wherever in the app that agent sits.

use crate::agents::{AgentSpec, Design};
use crate::error::Result;
use crate::lab::Player;

#[derive(Clone, Debug, PartialEq)]
pub enum AgentEdit {
    /// A kind of agent, with the settings that it last had in this place and no name.
    Switch(&'static Design),
    /// Whole new settings, as from a preset or from text.
    Replace(AgentSpec),
    /// One parameter, by its position among the agent's.
    Set { param: usize, value: f64 },
    /// The text of an agent that is written as one, after a keystroke.
    Write(String),
}

/// A run of edits that Undo takes back as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Dragging the parameter with this position.
    Slider(usize),
    Typing,
}

impl AgentEdit {
    pub fn gesture(&self) -> Option<Gesture> {
        match self {
            Self::Set { param, .. } => Some(Gesture::Slider(*param)),
            Self::Write(_) => Some(Gesture::Typing),
            Self::Switch(_) | Self::Replace(_) => None,
        }
    }
}

/// A place's agent, with what it remembers of the agents and tables that it had before.
#[derive(Clone, Debug, PartialEq)]
pub struct EditableAgent {
    player: Player,
    spec: AgentSpec,
    /// The latest player of each design and of each kind of learned table, oldest first.
    earlier: Vec<Player>,
}

impl EditableAgent {
    pub fn new(spec: AgentSpec) -> Self {
        Self { player: spec.clone().into(), spec, earlier: Vec::new() }
    }

    /// `None` for an outside bot, which the page never has.
    pub fn of(player: Player) -> Option<Self> {
        let spec = player.spec().ok()?.clone();
        Some(Self { player, spec, earlier: Vec::new() })
    }

    pub fn spec(&self) -> &AgentSpec {
        &self.spec
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    /// A refused edit changes nothing.
    pub fn edit(&mut self, edit: &AgentEdit) -> Result<()> {
        let spec = match edit {
            AgentEdit::Switch(design) if self.spec.is(design) && self.spec.name().is_none() => return Ok(()),
            AgentEdit::Switch(design) if self.spec.is(design) => self.spec.with_name(None),
            AgentEdit::Switch(design) => {
                let last =
                    self.earlier.iter().rev().filter_map(|player| player.spec().ok()).find(|spec| spec.is(design));
                last.map_or_else(|| AgentSpec::new(design), |spec| spec.with_name(None))
            }
            AgentEdit::Replace(spec) => spec.clone(),
            AgentEdit::Write(text) => self.spec.with_source(text)?,
            AgentEdit::Set { param, .. } if *param >= self.spec.params().len() => return Ok(()),
            AgentEdit::Set { param, value } => {
                let mut spec = self.spec.clone();
                spec.set(*param, *value)?;
                spec
            }
        };
        let mut known = std::iter::once(&self.player).chain(self.earlier.iter().rev());
        let own = known.find(|player| is_alike(player, &spec)).and_then(Player::own_model).cloned();
        self.set_player(Player::Agent(spec, own));
        Ok(())
    }

    pub fn set_player(&mut self, player: Player) {
        let Ok(spec) = player.spec().cloned() else { return };
        let old = std::mem::replace(&mut self.player, player);
        let old_spec = std::mem::replace(&mut self.spec, spec);
        self.earlier.retain(|earlier| !is_alike(earlier, &old_spec));
        self.earlier.push(old);
    }
}

/// Whether a seat's new player is only its old one with other settings, so that a piece on its way may go on.
pub fn is_retuned(old: &Player, new: &Player) -> bool {
    new.own_model() == old.own_model() && new.spec().is_ok_and(|spec| is_alike(old, spec))
}

/// Whether a player is of the same design as a spec, and plays from the same kind of learned table.
fn is_alike(player: &Player, spec: &AgentSpec) -> bool {
    player.spec().is_ok_and(|own| own.is(spec.design) && own.learned_kind() == spec.learned_kind())
}
