//! Straight drops: a piece is turned and shifted above the stack, and falls.

use arrayvec::ArrayVec;

use crate::engine::{Board, Piece, Placement};

/// Every distinct orientation in every column, dropped from above the stack. A J, L or T has the most: 34.
pub(crate) fn straight_drops(board: &Board, piece: Piece) -> ArrayVec<Placement, 34> {
    let heights = board.heights();
    let mut drops = ArrayVec::new();
    for &orientation in piece.orientations() {
        let shape = piece.shape(orientation);
        for (left, beneath) in heights.windows(shape.width).enumerate() {
            // The piece stops on the first column that its underside meets.
            let mut bottom = 0;
            for (column, height) in beneath.iter().enumerate() {
                bottom = bottom.max(height.saturating_sub(shape.underside(column)));
            }
            drops.push(Placement::at_corner(piece, orientation, left as i8, bottom as i8));
        }
    }
    drops
}
