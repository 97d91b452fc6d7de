//! A plan as marks on the board.

use crate::agents::{Mark, Tone};
use crate::engine::{Board, Move, ROWS};

/// So many pieces are drawn. More would hide the stack.
const PIECES: usize = 4;

/// Each piece's cells and its number. A piece that follows a clear is drawn where its rows stand now, and so may be cut
/// in two by the row that will have gone.
pub(super) fn marks(board: &Board, moves: &[Move]) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut board = *board;
    let mut rows_now: Vec<usize> = (0..ROWS).collect();
    for (number, mv) in (1..).zip(moves.iter().take(PIECES)) {
        let tone = if number == 1 { Tone::Good } else { [Tone::Plain, Tone::Warning, Tone::Muted][number % 3] };
        for (x, y) in mv.placement.cells() {
            let Some(&row) = rows_now.get(y as usize) else { continue };
            let (left, bottom) = (f32::from(x), row as f32);
            marks.push(Mark::Area { left, bottom, width: 1.0, height: 1.0, tone });
            marks.push(Mark::Label { x: left + 0.5, y: bottom + 0.5, text: number.to_string(), tone });
        }
        board.place(mv.placement);
        let cleared = board.clear_full_rows();
        for y in (0..rows_now.len()).rev().filter(|y| cleared >> y & 1 == 1) {
            rows_now.remove(y);
        }
    }
    marks
}
