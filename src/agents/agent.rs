//! The one interface that all agents share.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::explanation::Explanation;
use crate::engine::{Move, View};
use crate::error::Error;

/// A player that is a program. `examples/flat_stacker.rs` is a whole one.
///
/// An agent may keep what speeds it up between moves, such as a search tree. Its moves must not depend on that, since
/// the page and the lab may build it afresh at any move.
pub trait Agent: Any {
    /// Picks one of [`View::moves`].
    ///
    /// # Errors
    /// [`Error::Forfeit`] gives up this game, which counts as lost. Any other error stops the experiment.
    fn choose(&mut self, view: &View<'_>) -> Result<Choice, Error>;

    /// The candidates, best first, with the terms behind each score. Changes nothing that affects play.
    fn explain(&mut self, _view: &View<'_>) -> Explanation {
        Explanation::default()
    }
}

/// An agent's move, and how it came by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub(crate) mv: Move,
    pub(crate) method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    Own,
    Fallback,
    Explored,
}

impl Choice {
    /// A move found by the agent's own method.
    pub const fn own(mv: Move) -> Self {
        Self { mv, method: Method::Own }
    }

    /// A move played because the agent's own method did not apply. Results count these apart.
    pub const fn fallback(mv: Move) -> Self {
        Self { mv, method: Method::Fallback }
    }

    /// The move.
    pub const fn chosen(self) -> Move {
        self.mv
    }
}

/// The error of an agent that was not given something that it needs.
pub(super) fn missing(what: &str) -> Error {
    Error::Failed(format!("{what} is not available"))
}
