//! Changes between filled and empty.

use crate::agents::eval::afterstate::{Afterstate, neighbours};
use crate::agents::eval::lanes::Lanes;
use crate::engine::WIDTH;

/// The walls are filled, so every run of empty cells in a row makes two changes.
#[inline(always)]
pub(super) fn row_transitions<L: Lanes>(board: &Afterstate<L>) -> L {
    let visible = board.all((1 << board.rows) - 1);
    // The cells where such a run starts. Two neighbours never both do, so a pair of columns shares one count.
    let mut starts = [visible; WIDTH / 2];
    for (pair, starts) in starts.iter_mut().enumerate() {
        let (before, second) = neighbours(&board.columns, 2 * pair, visible);
        let first = board.columns[2 * pair];
        *starts = (before & !first | first & !second) & visible;
    }
    let empty_rows_above_the_lane = board.all(board.rows.saturating_sub(L::BITS.into()));
    (L::count_five(starts) + empty_rows_above_the_lane).up(1)
}

/// A column changes once at its top, and twice for every roof over a hole.
#[inline(always)]
pub(super) fn column_transitions<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut under_roofs = board.columns;
    for column in &mut under_roofs {
        *column = column.down(1) & !*column;
    }
    board.all(WIDTH as u64) + L::count_ten(under_roofs).up(1)
}
