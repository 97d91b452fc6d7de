//! Fumen, the community's board format, in version 115.
//!
//! A fumen is a list of pages in base 64. Each has its field as run-length coded differences from what the page
//! before leaves, then a piece with flags, then perhaps a comment.

mod decode;
mod encode;

#[cfg(test)]
mod tests;

pub(crate) use decode::{decode, is_fumen};
pub(crate) use encode::encode;

use crate::engine::{Cell, Field, Orientation, Piece, Placement, WIDTH};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub(crate) const FUMEN_ROWS: usize = 23;
/// The rows from the top, then a garbage row beneath the floor.
const CELLS: usize = (FUMEN_ROWS + 1) * WIDTH;
/// A difference of nothing between two colours.
const SAME: usize = 8;
const COLOURS: [Cell; 9] = {
    use Piece::{I, J, L, O, S, T, Z};
    [
        Cell::Empty,
        Cell::Piece(I),
        Cell::Piece(L),
        Cell::Piece(O),
        Cell::Piece(Z),
        Cell::Piece(T),
        Cell::Piece(J),
        Cell::Piece(S),
        Cell::Garbage,
    ]
};
const ORIENTATIONS: [Orientation; 4] = [Orientation::South, Orientation::East, Orientation::North, Orientation::West];

const RISE: usize = 1;
const MIRROR: usize = 2;
const GUIDELINE_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const NO_LOCK: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Page {
    pub field: Field,
    pub piece: Option<Placement>,
    /// Empty if the page brings no comment of its own.
    pub comment: String,
    /// Whether the piece locks before the next page.
    pub locks: bool,
}

/// The shift from a piece's centre cell to the cell that fumen stores.
fn anchor(piece: Piece, orientation: Orientation) -> (i8, i8) {
    use Orientation::{East, North, South, West};
    match (piece, orientation) {
        (Piece::S, East) => (1, 0),
        (Piece::Z, West) | (Piece::I | Piece::O, South) => (-1, 0),
        (Piece::S | Piece::Z | Piece::O, North) | (Piece::I, West) => (0, 1),
        (Piece::O, West) => (-1, 1),
        _ => (0, 0),
    }
}

fn colour(cell: Cell) -> usize {
    COLOURS.iter().position(|&known| known == cell).unwrap_or(0)
}

/// Locks the piece, if there is one, and clears full rows.
fn lock(field: &mut Field, piece: Option<Placement>) {
    piece.into_iter().for_each(|piece| field.place(piece));
    field.remove_rows((0..FUMEN_ROWS).filter(|&y| !field.rows[y].contains(&Cell::Empty)).map(|y| 1 << y).sum());
}
