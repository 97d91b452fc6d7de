//! A page of a fumen, and the numbers by which the format names its parts.

use crate::engine::{Cell, Field, Orientation, Piece, Placement, WIDTH};

pub(super) const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub const FUMEN_ROWS: usize = 23;
/// The rows from the top, then a garbage row beneath the floor.
pub(super) const CELLS: usize = (FUMEN_ROWS + 1) * WIDTH;
/// A difference of nothing between two colours.
pub(super) const SAME: usize = 8;
/// The cells, in the order of their numbers.
pub(super) const COLOURS: [Cell; 9] = {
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
pub(super) const ORIENTATIONS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];

// The flags of a page.
pub(super) const RISE: usize = 1;
pub(super) const MIRROR: usize = 2;
pub(super) const GUIDELINE_COLOURS: usize = 4;
pub(super) const HAS_COMMENT: usize = 8;
pub(super) const NO_LOCK: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub field: Field,
    pub piece: Option<Placement>,
    /// A page with none goes on with the comment of the page before.
    pub comment: Option<String>,
    /// Whether the piece locks before the next page.
    pub locks: bool,
}

/// The shift from a piece's centre cell to the cell that fumen stores.
pub(super) fn anchor(piece: Piece, orientation: Orientation) -> (i8, i8) {
    use Orientation::{East, North, South, West};
    match (piece, orientation) {
        (Piece::S, East) => (1, 0),
        (Piece::Z, West) | (Piece::I | Piece::O, South) => (-1, 0),
        (Piece::S | Piece::Z | Piece::O, North) | (Piece::I, West) => (0, 1),
        (Piece::O, West) => (-1, 1),
        _ => (0, 0),
    }
}

pub(super) fn colour(cell: Cell) -> usize {
    COLOURS.iter().position(|&known| known == cell).unwrap_or(0)
}

/// Locks the piece, if there is one, and clears full rows.
pub(super) fn lock(field: &mut Field, piece: Option<Placement>) {
    if let Some(piece) = piece {
        field.place(piece);
        // A piece may reach above the field, but cannot leave cells there.
        field.rows[FUMEN_ROWS..].fill(Default::default());
    }
    let mut full_rows = 0;
    for (y, row) in field.rows.iter().enumerate() {
        if !row.contains(&Cell::Empty) {
            full_rows |= 1 << y;
        }
    }
    field.remove_rows(full_rows);
}
