//! Rows that are nearly full.

use crate::agents::eval::afterstate::{Afterstate, LAST};
use crate::agents::eval::lanes::Lanes;

/// The rows with more than 0, 1 and 2 empty cells, as bits.
#[inline(always)]
fn rows_by_gaps<L: Lanes>(board: &Afterstate<L>) -> [L; 3] {
    let mut more_than = [board.all(0); 3];
    for &column in &board.columns {
        more_than[2] = more_than[2] | more_than[1] & !column;
        more_than[1] = more_than[1] | more_than[0] & !column;
        more_than[0] = more_than[0] | !column;
    }
    more_than
}

/// A row that lacks one cell and holds no hole lacks a cell that is open to the sky.
#[inline(always)]
pub(super) fn ready_rows<L: Lanes>(board: &Afterstate<L>) -> L {
    let more_than = rows_by_gaps(board);
    (more_than[0] & !more_than[1] & !board.holed_rows).count().at_most(4)
}

#[inline(always)]
pub(super) fn near_rows<L: Lanes>(board: &Afterstate<L>) -> L {
    let more_than = rows_by_gaps(board);
    (more_than[1] & !more_than[2] & !board.holed_rows).count()
}

/// A slot is a ready row's gap. In the row above it, one side is empty under a roof and the other is open to the sky.
#[inline(always)]
pub(super) fn t_slots<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut slots = board.all(0);
    for x in 1..LAST {
        let (left, right) = (board.columns[x - 1], board.columns[x + 1]);
        let roofed_left = left.down(1) & !left & !board.solid[x + 1];
        let roofed_right = right.down(1) & !right & !board.solid[x - 1];
        slots = slots | !board.solid[x] & (roofed_left | roofed_right).down(1);
    }
    (slots & !rows_by_gaps(board)[1]).count()
}
