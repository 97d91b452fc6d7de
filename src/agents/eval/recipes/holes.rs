//! Holes, and the cells that cover them.

use crate::agents::eval::afterstate::Afterstate;
use crate::agents::eval::lanes::{Lanes, add_rows};
use crate::engine::{ROWS, WIDTH};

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

/// For each four rows, and each set of them, the sum of their squared heights: its low byte, and its high byte.
static SQUARED_HEIGHTS: [[[u8; 16]; 2]; ROWS / 4] = {
    let mut tables = [[[0; 16]; 2]; ROWS / 4];
    let mut entry = 0_usize;
    while entry < 16 * tables.len() {
        let (four, set) = (entry / 16, entry % 16);
        let mut sum = 0;
        let mut row = 0_usize;
        while row < 4 {
            sum += (set >> row & 1) * (4 * four + row + 1).pow(2);
            row += 1;
        }
        [tables[four][0][set], tables[four][1][set]] = (sum as u16).to_le_bytes();
        entry += 1;
    }
    tables
};

/// The cells of a row all have the same height, so this counts each row first, and then looks up four rows at a time.
#[inline(always)]
pub(super) fn cover_up_squares<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut counts = add_rows(covering_cells(board));
    let mut sum = board.all(0);
    for &[low, high] in &SQUARED_HEIGHTS[..ROWS.min(L::BITS as usize) / 4] {
        sum = sum + look_up_counts(&counts, low);
        if high[15] > 0 {
            sum = sum + look_up_counts(&counts, high).up(8);
        }
        for count in &mut counts {
            *count = count.down(4);
        }
    }
    sum
}

/// The entries of a table for the lowest four rows of [`add_rows`], each times its worth.
#[inline(always)]
fn look_up_counts<L: Lanes>(&[ones, twos, fours_a, fours_b]: &[L; 4], table: [u8; 16]) -> L {
    let rows = ones.all(15);
    let fours = (fours_a & rows).look_up(table) + (fours_b & rows).look_up(table);
    (ones & rows).look_up(table) + ((twos & rows).look_up(table) + fours.up(1)).up(1)
}
