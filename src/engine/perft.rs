//! Counting every way to play a queue: the usual test of a move generator, and of its speed.

use super::movegen::{count_placements, legal_moves};
use super::{Board, Piece, Rules};

/// The number of ways to place all of `queue` in order, without hold. The same four cells count once whatever the
/// spin, and lines clear.
pub fn perft(rules: &Rules, board: &Board, queue: &[Piece]) -> u64 {
    match queue {
        [] => 1,
        [last] => count_placements(rules, board, *last).into(),
        [piece, rest @ ..] => {
            let mut moves = Vec::with_capacity(64);
            legal_moves(rules, board, *piece, &mut moves);
            moves.dedup_by_key(|mv| mv.placement);
            let mut leaves = 0;
            for mv in moves {
                let (after, _) = board.after(mv.placement);
                // Nearly every board is the last piece's, and counting there directly saves a call.
                leaves += match rest {
                    [last] => count_placements(rules, &after, *last).into(),
                    _ => perft(rules, &after, rest),
                };
            }
            leaves
        }
    }
}
