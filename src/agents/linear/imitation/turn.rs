//! One move to learn from.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Move};

/// A game as its player saw it before any hold, and the move that was made there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub game: Game,
    pub played: Move,
}

impl Turn {
    pub(super) fn is_after_hold(&self) -> bool {
        self.played.placement.piece != self.game.current
    }
}
