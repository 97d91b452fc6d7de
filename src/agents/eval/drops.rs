//! Each piece's straight drops, laid out with one drop a lane.

use crate::engine::{Orientation, Piece, Placement, WIDTH};

/// Room for 34 drops in whole vectors of any width.
pub(super) const LANES: usize = 64;

#[repr(align(64))]
pub(super) struct Drops {
    /// The piece's cells in each column when its lowest row is row 0.
    pub cells: [[u16; LANES]; WIDTH],
    /// How far the piece's underside is above its lowest row; more than any height where it has no cell.
    pub underside: [[u16; LANES]; WIDTH],
    /// The piece's height less one.
    pub span: [u16; LANES],
    pub on_floor: [Placement; LANES],
    pub count: usize,
}

impl Drops {
    const fn of(piece: Piece) -> Self {
        let mut drops = Self {
            cells: [[0; LANES]; WIDTH],
            underside: [[u16::MAX; LANES]; WIDTH],
            span: [0; LANES],
            on_floor: [Placement::at_corner(piece, Orientation::North, 0, 0); LANES],
            count: 0,
        };
        let (mut turn, mut left) = (0, 0);
        while turn < piece.orientations().len() {
            let orientation = piece.orientations()[turn];
            let (shape, lane) = (piece.shape(orientation), drops.count);
            let mut column = 0;
            while column < shape.width {
                drops.cells[left + column][lane] = shape.columns[column] as u16;
                drops.underside[left + column][lane] = shape.underside(column) as u16;
                column += 1;
            }
            drops.span[lane] = shape.height as u16 - 1;
            drops.on_floor[lane] = Placement::at_corner(piece, orientation, left as i8, 0);
            drops.count += 1;
            (turn, left) = if left + shape.width == WIDTH { (turn + 1, 0) } else { (turn, left + 1) };
        }
        drops
    }
}

pub(super) static DROPS: [Drops; 7] = {
    use Piece::{I, J, L, O, S, T, Z};
    [Drops::of(I), Drops::of(J), Drops::of(L), Drops::of(O), Drops::of(S), Drops::of(T), Drops::of(Z)]
};
