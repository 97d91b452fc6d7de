//! Surfaces of the left nine columns, and their ids.

use serde::{Deserialize, Serialize};

pub(super) const COLUMNS: usize = 9;
pub type Heights = [u8; COLUMNS];

/// Eight height differences, each plus the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Surface(pub(super) [u8; 8]);

impl Surface {
    /// The surface of a stack, if no difference is out of range.
    #[inline]
    pub fn of(heights: &Heights, range: u8) -> Option<Self> {
        let digits: [u8; 8] = std::array::from_fn(|i| heights[i + 1].wrapping_add(range).wrapping_sub(heights[i]));
        digits.iter().all(|&digit| digit <= 2 * range).then_some(Self(digits))
    }

    /// The lowest stack with this surface.
    pub fn heights(self, range: u8) -> Heights {
        let mut heights = [32; COLUMNS];
        for (x, digit) in self.0.into_iter().enumerate() {
            heights[x + 1] = heights[x] + digit - range;
        }
        let floor = heights.into_iter().min().unwrap_or(0);
        heights.map(|height| height - floor)
    }

    /// The same surface from right to left.
    #[inline]
    pub fn mirrored(self, range: u8) -> Self {
        Self(std::array::from_fn(|i| 2 * range - self.0[7 - i]))
    }

    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The digits, such as `45244345`.
    pub fn id(self) -> String {
        self.0.iter().map(|&digit| char::from(b'0' + digit)).collect()
    }
}
