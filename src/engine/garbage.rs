//! Garbage that waits to rise, and where its holes go.

use serde::{Deserialize, Serialize};

use super::{Clear, Random, Rules, WIDTH};

pub(super) const MAX_AT_ONCE: usize = 10;
const HOLE_MOVES: f64 = 0.3;

/// What one lock does to the pending garbage.
pub struct Settlement {
    /// Rows that the lock's attack takes away.
    pub cancelled: u32,
    /// Rows that are to rise. Only so many do at once, and the others stay pending.
    pub due: u32,
}

impl Settlement {
    /// An opponent's garbage can be cancelled, and waits while lines clear. Rising garbage does neither, so that
    /// every player meets the same rows at the same piece.
    #[inline(always)]
    pub fn new(rules: &Rules, pending: u32, clear: Clear) -> Self {
        if rules.rising || clear.lines == 0 {
            Self { cancelled: 0, due: pending }
        } else {
            Self { cancelled: pending.min(clear.attack()), due: 0 }
        }
    }

    /// The rows that rise now.
    pub(super) fn rising(&self) -> u8 {
        self.due.min(MAX_AT_ONCE as u32) as u8
    }
}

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
