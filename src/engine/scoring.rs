//! What a lock is worth: points, garbage, combos and back-to-backs.

use serde::{Deserialize, Serialize};

use super::Spin;

/// What earlier clears add to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Chain {
    /// How many locks in a row have cleared lines.
    pub combo: u32,
    /// The last clear was four lines or a spin.
    pub back_to_back: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    /// 0 for the first clear of a run.
    pub combo: u32,
    /// Whether this clear earns the back-to-back bonus.
    pub back_to_back: bool,
    pub perfect: bool,
}

impl Chain {
    /// Counts one lock.
    #[inline]
    pub fn advance(&mut self, lines: u32, spin: Spin, board_is_empty: bool) -> Clear {
        if lines == 0 {
            self.combo = 0;
            return Clear { spin, ..Clear::default() };
        }
        let difficult = lines >= 4 || spin != Spin::None;
        let back_to_back = difficult && self.back_to_back;
        let clear = Clear { lines, spin, combo: self.combo, back_to_back, perfect: board_is_empty };
        *self = Self { combo: self.combo.saturating_add(1), back_to_back: difficult };
        clear
    }
}

impl Clear {
    /// The points at level 1.
    #[inline]
    pub fn points(&self) -> u64 {
        const BY_SPIN: [[u64; 5]; 3] =
            [[0, 100, 300, 500, 800], [100, 200, 400, 1600, 1600], [400, 800, 1200, 1600, 1600]];
        let lines = self.lines.min(4) as usize;
        let mut points = BY_SPIN[self.spin as usize][lines];
        if self.back_to_back {
            points += points / 2;
        }
        if self.perfect {
            points += if lines == 4 && self.back_to_back { 3200 } else { [0, 800, 1200, 1800, 2000][lines] };
        }
        points + 50 * u64::from(self.combo)
    }

    /// The lines that were cleared by neither a spin nor four at once.
    #[inline]
    pub fn burn(&self) -> u32 {
        burn(self.lines, self.spin)
    }

    /// The garbage lines that it sends.
    #[inline]
    pub fn attack(&self) -> u32 {
        const BY_SPIN: [[u32; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 6, 6], [0, 2, 4, 6, 6]];
        const BY_COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        if self.perfect {
            return 10;
        }
        BY_SPIN[self.spin as usize][self.lines.min(4) as usize]
            + u32::from(self.back_to_back)
            + BY_COMBO[self.combo.min(11) as usize]
    }
}

/// How many of a move's lines are cleared by neither a spin nor four at once.
#[inline]
pub fn burn(lines: u32, spin: Spin) -> u32 {
    if lines < 4 && spin == Spin::None { lines } else { 0 }
}

/// How long gravity takes to move a piece one row.
pub fn seconds_per_row(level: u64) -> f64 {
    let steps = (level.clamp(1, 20) - 1) as f64;
    libm::pow(0.8 - 0.007 * steps, steps)
}
