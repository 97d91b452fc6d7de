//! The shape and the height of the surface.

use crate::agents::eval::afterstate::{Afterstate, LAST, neighbours};
use crate::agents::eval::lanes::Lanes;
use crate::engine::WIDTH;

/// Bit 0 to 4 for a rise of -2 to 2 from column `x` to the next, and no bit for a larger one.
#[inline(always)]
fn rise_bit<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    // Below -2 the sum wraps round, so both kinds of cliff come to entry 5.
    let index = (board.heights[x + 1] - board.heights[x] + board.all(2)).at_most(5);
    index.look_up([1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
}

#[inline(always)]
pub(super) fn diversity<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut seen = board.all(0);
    for x in 0..LAST {
        seen = seen | rise_bit(board, x);
    }
    seen.count()
}

#[inline(always)]
pub(super) fn low_fits<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut seen = board.all(0);
    for x in 0..LAST {
        let lower = board.heights[x].lesser(board.heights[x + 1]);
        let is_low = lower.at_most(board.rows - 6).equals(lower);
        seen = seen | rise_bit(board, x) & is_low;
    }
    (seen & board.all(0b01110)).count()
}

/// How many of three kinds of piece have a place.
#[inline(always)]
pub(super) fn kinds<L: Lanes>(places: [L; 3]) -> L {
    places[0].at_most(1) + places[1].at_most(1) + places[2].at_most(1)
}

#[inline(always)]
pub(super) fn fits<L: Lanes>(board: &Afterstate<L>) -> L {
    // An upright I fits anywhere.
    board.all(1) + kinds(board.rises.places_for_osz()) + kinds(board.rises.places_for_jlt())
}

#[inline(always)]
pub(super) fn spare_fits<L: Lanes>(board: &Afterstate<L>) -> L {
    let [o, s, z] = board.rises.places_for_osz();
    let one = board.all(1);
    kinds([o.excess(one), s.excess(one), z.excess(one)])
}

/// The difference in height between column `x` and the next, whichever is higher.
#[inline(always)]
fn step<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let (left, right) = (board.heights[x], board.heights[x + 1]);
    left.greater(right) - left.lesser(right)
}

/// Every difference that is not one of the small ones.
#[inline(always)]
pub(super) fn cliffs<L: Lanes>(board: &Afterstate<L>) -> L {
    let rises = &board.rises;
    board.all(LAST as u64) - (rises.down_two + rises.down + rises.flat + rises.up + rises.up_two)
}

#[inline(always)]
pub(super) fn bumpiness<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut sum = board.all(0);
    for x in 0..LAST {
        sum = sum + step(board, x);
    }
    sum
}

/// The height of a column's lower neighbour. A wall is as high as the board.
#[inline(always)]
fn rim<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let (left, right) = neighbours(&board.heights, x, board.all(board.rows));
    left.lesser(right)
}

#[inline(always)]
fn is_deep_pit<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    rim(board, x).excess(board.heights[x]).at_most(3).equals(board.all(3))
}

#[inline(always)]
pub(super) fn pits<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut pits = board.all(0);
    for x in 0..WIDTH {
        pits = pits - (rim(board, x) - board.heights[x]).equals(board.all(2));
    }
    pits
}

#[inline(always)]
pub(super) fn deep_pits<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut pits = board.all(0);
    for x in 0..WIDTH {
        pits = pits - is_deep_pit(board, x);
    }
    pits
}

#[inline(always)]
pub(super) fn crevasse_squares<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut sum = board.all(0);
    for x in 0..WIDTH {
        sum = sum + (is_deep_pit(board, x) & (rim(board, x) * rim(board, x)));
    }
    sum
}

#[inline(always)]
pub(super) fn wall_slope<L: Lanes>(board: &Afterstate<L>) -> L {
    let heights = &board.heights;
    heights[1].excess(heights[0]) + heights[LAST - 1].excess(heights[LAST])
}

#[inline(always)]
pub(super) fn wall_pits<L: Lanes>(board: &Afterstate<L>) -> L {
    let (heights, one) = (&board.heights, board.all(1));
    let left = heights[1].excess(heights[0] + one);
    let right = heights[LAST - 1].excess(heights[LAST] + one);
    left.at_most(1) + right.at_most(1)
}

#[inline(always)]
pub(super) fn max_height<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut highest = board.heights[0];
    for &height in &board.heights {
        highest = highest.greater(height);
    }
    highest
}

#[inline(always)]
pub(super) fn min_height<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut lowest = board.heights[0];
    for &height in &board.heights {
        lowest = lowest.lesser(height);
    }
    lowest
}

/// The sum of the squares of how far the columns stand above `level`.
#[inline(always)]
pub(super) fn squares_above<L: Lanes>(board: &Afterstate<L>, level: u64) -> L {
    let mut sum = board.all(0);
    for &height in &board.heights {
        let above = height.excess(board.all(level));
        sum = sum + above * above;
    }
    sum
}
