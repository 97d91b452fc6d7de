//! Holes, and the cells that cover them.

use crate::agents::eval::afterstate::Afterstate;
use crate::agents::eval::lanes::Lanes;
use crate::engine::WIDTH;

#[inline(always)]
pub(super) fn holes<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut holes = board.solid;
    for x in 0..WIDTH {
        holes[x] = holes[x] ^ board.columns[x];
    }
    L::count_ten(holes)
}

/// The filled cells of a column that have an empty cell below them. Adding 1 clears the run that stands on the floor.
#[inline(always)]
fn covering<L: Lanes>(column: L) -> L {
    column & (column + column.all(1))
}

#[inline(always)]
pub(super) fn covering_cells<L: Lanes>(board: &Afterstate<L>) -> [L; WIDTH] {
    let mut cells = board.columns;
    for column in &mut cells {
        *column = covering(*column);
    }
    cells
}

/// The rows with a covering cell, as bits.
#[inline(always)]
pub(super) fn covering_rows<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut rows = board.all(0);
    for &column in &board.columns {
        rows = rows | covering(column);
    }
    rows
}

#[inline(always)]
pub(super) fn cover_gaps<L: Lanes>(board: &Afterstate<L>) -> L {
    let rows = covering_rows(board);
    let mut gaps = board.columns;
    for column in &mut gaps {
        *column = rows & !*column;
    }
    L::count_ten(gaps)
}

#[inline(always)]
pub(super) fn top_cover<L: Lanes>(board: &Afterstate<L>) -> L {
    let up_to_top_holes = board.holed_rows.filled_in();
    let top_holed_row = up_to_top_holes ^ up_to_top_holes.down(1);
    let mut rows = board.all(0);
    for &column in &board.columns {
        let is_empty_there = (top_holed_row & column).equals(board.all(0));
        rows = rows | column & is_empty_there;
    }
    let has_no_hole = top_holed_row.equals(board.all(0));
    (rows & !up_to_top_holes & !has_no_hole).count()
}

#[inline(always)]
pub(super) fn cover_up_squares<L: Lanes>(board: &Afterstate<L>) -> L {
    let (zero, one) = (board.all(0), board.all(1));
    let mut covers = covering_cells(board);
    let mut rows_left = covering_rows(board);
    let mut height = zero;
    let mut sum = zero;
    while rows_left.any() {
        let mut in_row = zero;
        for cover in &mut covers {
            in_row = in_row + (*cover & one);
            *cover = cover.down(1);
        }
        height = height + one;
        sum = sum + in_row * height * height;
        rows_left = rows_left.down(1);
    }
    sum
}
