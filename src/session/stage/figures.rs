//! How fast and how cleanly a person plays.

use serde::{Deserialize, Serialize};

/// What a person has pressed, over the pieces that they placed themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeyCounts {
    pub pieces: u32,
    /// Of every key, drops and holds included.
    pub presses: u32,
    /// Finesse faults: the moves and turns beyond the fewest that would have done.
    pub faults: u32,
}

impl KeyCounts {
    pub(super) fn add(&mut self, more: Self) {
        self.pieces = self.pieces.saturating_add(more.pieces);
        self.presses = self.presses.saturating_add(more.presses);
        self.faults = self.faults.saturating_add(more.faults);
    }
}

/// A game's totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Figures {
    pub score: u64,
    pub pieces: u64,
    /// Garbage lines earned, before cancelling.
    pub attack: u64,
    pub milliseconds: u64,
    pub keys: KeyCounts,
}

impl Figures {
    pub fn seconds(&self) -> f64 {
        self.milliseconds as f64 / 1e3
    }

    pub fn pieces_a_second(&self) -> f64 {
        self.a_second(self.pieces)
    }

    pub fn attack_a_minute(&self) -> f64 {
        60.0 * self.a_second(self.attack)
    }

    pub fn keys_a_piece(&self) -> f64 {
        f64::from(self.keys.presses) / f64::from(self.keys.pieces.max(1))
    }

    /// The first second counts in full, or a rate would begin absurdly high.
    fn a_second(&self, count: u64) -> f64 {
        count as f64 / self.seconds().max(1.0)
    }
}
