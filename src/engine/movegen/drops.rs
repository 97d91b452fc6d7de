//! Straight drops: a piece is turned and shifted above the stack, and falls.

use arrayvec::ArrayVec;

use crate::engine::{Board, Piece, Placement, WIDTH};

/// The drops of one orientation are worked out for this many leftmost columns, which fill one vector of bytes.
const LANES: usize = 16;

/// Every distinct orientation in every column, dropped from above the stack. A J, L or T has the most: 34.
pub(crate) fn straight_drops(board: &Board, piece: Piece) -> ArrayVec<Placement, 34> {
    let mut heights = [0; LANES + 3];
    heights[..WIDTH].copy_from_slice(&board.heights());
    let mut drops = ArrayVec::new();
    for &orientation in piece.orientations() {
        let shape = piece.shape(orientation);
        // The piece stops on the first column that its underside meets.
        let mut bottoms = [0; LANES];
        for column in 0..shape.width {
            let underside = shape.underside(column);
            for (bottom, height) in bottoms.iter_mut().zip(&heights[column..][..LANES]) {
                *bottom = height.saturating_sub(underside).max(*bottom);
            }
        }
        let places = bottoms.into_iter().take(WIDTH + 1 - shape.width).enumerate();
        drops.extend(places.map(|(left, bottom)| Placement::at_corner(piece, orientation, left as i8, bottom as i8)));
    }
    drops
}
