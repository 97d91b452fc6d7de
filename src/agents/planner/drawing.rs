//! The part of a plan that is drawn on the board.

use crate::engine::{Board, Move, Placement};

/// So many pieces are drawn. More would hide the stack.
const PIECES: usize = 4;

/// It ends with the first piece that clears. The rows move then, so later pieces have no place on this board.
pub(super) fn placements(board: &Board, moves: &[Move]) -> Vec<Placement> {
    let mut placements = Vec::new();
    let mut board = *board;
    for mv in moves.iter().take(PIECES) {
        placements.push(mv.placement);
        board.place(mv.placement);
        if board.full_rows() != 0 {
            break;
        }
    }
    placements
}
