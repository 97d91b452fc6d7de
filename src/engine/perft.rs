//! Counting every way to play a queue: the usual test of a move generator, and of its speed.

use super::movegen::{count_placements, count_placements_after};
use super::{Board, MoveList, Piece, Rules, list_moves};

/// The number of ways to place all of `queue` in order, without hold. The same four cells count once whatever the
/// spin, and lines clear.
pub fn perft(rules: &Rules, board: &Board, queue: &[Piece]) -> u64 {
    leaves(rules, board, queue, &mut MoveList::default())
}

/// `list` is room to work in.
fn leaves(rules: &Rules, board: &Board, queue: &[Piece], list: &mut MoveList) -> u64 {
    match *queue {
        [] => 1,
        [last] => count_placements(rules, board, last).into(),
        [piece, last] => {
            list_moves(rules, board, piece, list);
            count_placements_after(rules, board, list, last)
        }
        [piece, ref rest @ ..] => {
            let mut moves = rules.legal_moves(board, piece);
            moves.dedup_by_key(|mv| mv.placement);
            moves.iter().map(|mv| leaves(rules, &board.after(mv.placement).0, rest, list)).sum()
        }
    }
}
