//! Garbage that waits to rise, and where its holes go.

use serde::{Deserialize, Serialize};

use super::{Random, WIDTH};

pub(super) const MOST_AT_ONCE: usize = 10;
const HOLE_MOVES: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Garbage {
    pub pending: u32,
    hole: usize,
    random: Random,
}

impl Garbage {
    pub fn new(mut random: Random) -> Self {
        Self { pending: 0, hole: random.below(WIDTH), random }
    }

    /// Spends an attack on the pending lines, and returns what is left of it.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        let cancelled = attack.min(self.pending);
        self.pending -= cancelled;
        attack - cancelled
    }

    /// Takes one pending row and returns the column of its hole.
    pub fn take_row(&mut self) -> usize {
        self.pending -= 1;
        if self.random.fraction() < HOLE_MOVES {
            self.hole = (self.hole + 1 + self.random.below(WIDTH - 1)) % WIDTH;
        }
        self.hole
    }
}

/// How many rows of rising garbage have arrived by the time of a piece. The rate starts at one row in 20 pieces
/// and gains as much again every 50.
pub(super) const fn risen_by(pieces: u64) -> u64 {
    pieces * (100 + pieces) / 2000
}
