//! Straight drops: a piece is turned and shifted above the stack, and falls.

use arrayvec::ArrayVec;

use crate::engine::{Board, Piece, Placement, WIDTH};

/// Every distinct orientation in every column, dropped from above the stack. A J, L or T has the most: 34.
pub(crate) fn straight_drops(board: &Board, piece: Piece) -> ArrayVec<Placement, 34> {
    // Three spare columns let every drop look at four. A loop over just the piece's own would be mispredicted.
    let mut heights = [0; WIDTH + 3];
    heights[..WIDTH].copy_from_slice(&board.heights());
    let mut drops = ArrayVec::new();
    for &orientation in piece.orientations() {
        let shape = piece.shape(orientation);
        let undersides: [u8; 4] =
            std::array::from_fn(|column| if column < shape.width { shape.underside(column) } else { u8::MAX });
        for (left, beneath) in heights.windows(4).take(WIDTH + 1 - shape.width).enumerate() {
            // The piece stops on the first column that its underside meets.
            let mut bottom = 0;
            for (height, underside) in beneath.iter().zip(undersides) {
                bottom = bottom.max(height.saturating_sub(underside));
            }
            drops.push(Placement::at_corner(piece, orientation, left as i8, bottom as i8));
        }
    }
    drops
}
