//! The pilot run, which fits the levels of danger to the agent.

use serde::{Deserialize, Serialize};

use super::danger::danger;
use crate::engine::Game;

/// An agent that tops out this often in the pilot run is simply played out.
const TOP_OUTS_TO_PLAY_OUT: u32 = 5;
/// The first level is at least this far above calm, so that trouble does not begin at every other move.
const MIN_RISE: u32 = 20;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Levels {
    /// At this danger or below, the agent is out of trouble.
    pub calm: u32,
    /// The first level. Without one, games are played out.
    pub first: Option<u32>,
    /// From the first level to the second.
    pub spacing: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pilot {
    pieces: usize,
    dangers: Vec<u32>,
    top_outs: u32,
}

impl Pilot {
    pub fn new(paths: usize) -> Self {
        Self { pieces: (8 * paths).clamp(200, 4000), dangers: Vec::new(), top_outs: 0 }
    }

    /// Looks at the game after a move, and returns the levels once it has seen enough.
    pub fn watch(&mut self, game: &Game) -> Option<Levels> {
        self.dangers.push(danger(game));
        self.top_outs += u32::from(game.is_lost());
        // Garbage that rises ever faster leaves no calm to come back to, and ends every game soon.
        if self.top_outs >= TOP_OUTS_TO_PLAY_OUT || game.rules.rising {
            return Some(Levels { calm: 0, first: None, spacing: 0 });
        }
        if self.dangers.len() < self.pieces {
            return None;
        }
        self.dangers.sort_unstable();
        let percentile = |percent: usize| self.dangers[self.dangers.len() * percent / 100];
        let calm = percentile(50);
        // A third as many boards lie above the 90th percentile as above the 70th, which is a good step for a level.
        let spacing = percentile(90) - percentile(70);
        Some(Levels { calm, first: Some(percentile(85).max(calm + MIN_RISE)), spacing })
    }
}
