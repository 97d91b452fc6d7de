//! What a move is rewarded for.

use super::windows::{Windows, bumpiness, volume};
use crate::engine::{Placement, View, WIDTH};

/// While the columns are lower than this on average and have no hole, there is time to wait for four lines.
const LOW_STACK: f32 = 11.0;

/// The terms of a reward: for holes made, steps of bumpiness added, rows of landing height, lines, and
/// clears of four lines, which count 1 where each line of a smaller clear that could have waited counts -1.
#[derive(Clone, Copy)]
pub struct Reward {
    pub holes: f32,
    pub bumpiness: f32,
    pub landing: f32,
    pub lines: f32,
    pub fours: f32,
}

impl Reward {
    pub fn total(self) -> f32 {
        self.holes + self.bumpiness + self.landing + self.lines + self.fours
    }

    /// Term by term.
    #[inline(always)]
    pub(super) fn times(self, other: Self) -> Self {
        Self {
            holes: self.holes * other.holes,
            bumpiness: self.bumpiness * other.bumpiness,
            landing: self.landing * other.landing,
            lines: self.lines * other.lines,
            fours: self.fours * other.fours,
        }
    }
}

/// The heights that a move leaves, and the lines that it clears.
#[inline(always)]
fn heights_after(view: &View<'_>, before: &[u8; WIDTH], placement: Placement) -> ([u8; WIDTH], f32) {
    let shape = placement.shape();
    let bottom = placement.bottom() as u8;
    // The piece's top in each of its columns, and 0 beside it.
    let mut tops = [0; 5];
    for (column, top) in tops.iter_mut().enumerate().take(shape.width) {
        *top = bottom + shape.topside(column);
    }
    // Every column is worked out afresh: changing a few in place would stall the reading of all ten.
    let after: [u8; WIDTH] = std::array::from_fn(|x| {
        let column = x.wrapping_sub(placement.left() as usize).min(4);
        before[x].max(tops[column])
    });
    // A row can fill only if every column reaches it.
    if after.iter().any(|&height| height <= bottom) {
        return (after, 0.0);
    }
    let (board, lines) = view.board.after(placement);
    (board.heights(), lines as f32)
}

/// What a move makes of each thing that is rewarded, with its landing measured from `ground`, and the heights that it
/// leaves.
#[inline(always)]
pub(super) fn amounts(view: &View<'_>, windows: &Windows, placement: Placement, ground: f32) -> (Reward, [u8; WIDTH]) {
    let (after, lines) = heights_after(view, &windows.heights, placement);
    let amounts = amounts_without_lines(windows, placement, ground, volume(&after), bumpiness(&after));
    let fours = if lines == 4.0 {
        1.0
    } else if lines > 0.0 && windows.volume < 10.0 * LOW_STACK && !view.board.has_holes() {
        -lines
    } else {
        0.0
    };
    (Reward { holes: amounts.holes + 10.0 * lines, lines, fours, ..amounts }, after)
}

/// The same for a move that clears no line, and leaves heights of this volume and bumpiness.
#[inline(always)]
pub(super) fn amounts_without_lines(
    windows: &Windows,
    placement: Placement,
    ground: f32,
    volume: f32,
    bumpiness: f32,
) -> Reward {
    Reward {
        // Whatever the stack gained beyond the piece's four cells is holes.
        holes: volume - windows.volume - 4.0,
        bumpiness: bumpiness - windows.bumpiness,
        landing: f32::from(placement.bottom() + placement.top() - 1) / 2.0 - ground,
        lines: 0.0,
        fours: 0.0,
    }
}
