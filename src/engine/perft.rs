//! Counting every way to play a queue: the usual test of a move generator, and of its speed.

use super::movegen::{count_placements, placements};
use super::{Board, Piece, Rules};

/// The number of ways to place all of `queue` in order, without hold. The same four cells count once whatever the
/// spin, and lines clear.
pub(crate) fn perft(rules: &Rules, board: &Board, queue: &[Piece]) -> u64 {
    match queue {
        [] => 1,
        [last] => count_placements(rules, board, *last).into(),
        [piece, rest @ ..] => {
            let mut leaves = 0;
            for placement in placements(rules, board, *piece) {
                leaves += perft(rules, &board.after(placement).0, rest);
            }
            leaves
        }
    }
}
