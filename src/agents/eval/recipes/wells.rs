//! Wells: empty cells between filled ones.

use crate::agents::eval::afterstate::{Afterstate, neighbours};
use crate::agents::eval::lanes::Lanes;
use crate::engine::WIDTH;

/// The empty cells of a column that have both sides filled.
#[inline(always)]
fn well_cells<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let (left, right) = neighbours(&board.columns, x, board.all(u64::MAX));
    left & right & !board.columns[x]
}

/// Each well cell adds 1 and the empty run beneath it: let them all sink a row at a time, and count those left.
///
/// Of two neighbours, each well needs the other column filled above its own run. So their runs never share a row,
/// and one count serves both.
#[inline(always)]
pub(super) fn wells<L: Lanes>(board: &Afterstate<L>) -> L {
    let zero = board.all(0);
    let mut sinking = [zero; WIDTH];
    for x in 0..WIDTH {
        sinking[x] = well_cells(board, x);
    }
    let mut sum = zero;
    loop {
        let mut pairs = [zero; WIDTH / 2];
        for pair in 0..WIDTH / 2 {
            pairs[pair] = sinking[2 * pair] | sinking[2 * pair + 1];
        }
        sum = sum + L::count_five(pairs);
        let mut still_sinking = zero;
        for x in 0..WIDTH {
            sinking[x] = sinking[x].down(1) & !board.columns[x];
            still_sinking = still_sinking | sinking[x];
        }
        if !still_sinking.any() {
            return sum;
        }
    }
}

/// A column's well cells with the empty runs beneath them.
#[inline(always)]
fn run_cells<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let mut cells = well_cells(board, x);
    // The cells that are empty, and have empty cells above them for the distance about to be tried.
    let mut open = !board.columns[x];
    for doubling in 0..L::BITS.ilog2() {
        cells = cells | cells.down(1 << doubling) & open;
        open = open & open.down(1 << doubling);
    }
    cells
}

/// A run of d cells adds d(d + 1)/2: count its cells, shorten it by one, and so on. Neighbours share, as in [`wells`].
#[inline(always)]
pub(super) fn well_runs<L: Lanes>(board: &Afterstate<L>) -> L {
    let zero = board.all(0);
    let mut cells = [zero; WIDTH / 2];
    // The cells whose own run goes on above them. That keeps two runs of a pair apart where they touch.
    let mut joints = [zero; WIDTH / 2];
    for pair in 0..WIDTH / 2 {
        let left = run_cells(board, 2 * pair);
        let right = run_cells(board, 2 * pair + 1);
        cells[pair] = left | right;
        joints[pair] = left & left.down(1) | right & right.down(1);
    }
    let mut sum = zero;
    loop {
        sum = sum + L::count_five(cells);
        let mut remaining = zero;
        for pair in 0..WIDTH / 2 {
            cells[pair] = cells[pair].down(1) & joints[pair];
            remaining = remaining | cells[pair];
        }
        if !remaining.any() {
            return sum;
        }
    }
}
