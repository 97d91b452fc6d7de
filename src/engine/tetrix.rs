//! Where pieces spawn and turn in Eugene Yokota's tetrix.

use super::Orientation::{East, North, South, West};
use super::{Orientation, Piece, Placement};

pub(super) const HEIGHT: u8 = 23;

/// For each piece and number of turns: the orientation and the lower left corner of its bounding box.
const POSES: [&[(Orientation, i8, i8)]; 7] = [
    &[(North, 3, 21), (East, 5, 19)],
    &[(South, 4, 20), (West, 4, 20), (North, 4, 20), (East, 4, 20)],
    &[(South, 4, 20), (West, 4, 20), (North, 4, 20), (East, 4, 20)],
    &[(North, 4, 20)],
    &[(North, 4, 20), (East, 4, 20)],
    &[(North, 4, 21), (East, 5, 20), (South, 4, 20), (West, 4, 20)],
    &[(North, 4, 20), (East, 4, 20)],
];

/// The piece at its spawn after some presses of "rotate".
pub(super) const fn turned(piece: Piece, turns: usize) -> Placement {
    let (orientation, left, bottom) = POSES[piece as usize][turns];
    Placement::at_corner(piece, orientation, left, bottom)
}

/// The pose after one more press. Only a piece at its spawn turns, and only through its distinct shapes.
pub(super) fn next_pose(placement: Placement) -> Option<Placement> {
    let piece = placement.piece;
    (1..piece.orientations().len())
        .find(|turns| turned(piece, turns - 1) == placement)
        .map(|turns| turned(piece, turns))
}
