//! The Super Rotation System: wall kicks and T-spins.

use super::{Board, Orientation, Piece, Placement, Spin};

type Tests = [(i8, i8); 5];

/// The shifts tried for a clockwise turn from each orientation. The turn back tries their negatives.
const JLSTZ: [Tests; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I: [Tests; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// SRS has no half turn; this one tries in place, then a cell each way.
const HALF_TURN: Tests = [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)];

/// The index of the kick that makes any T-spin a full one.
pub(super) const LAST_TEST: usize = 4;

/// Where the centre cell lies inside the rotation box. It moves only for I and O.
const fn centre_in_box(piece: Piece, orientation: Orientation) -> (i8, i8) {
    match piece {
        Piece::I => [(0, 0), (1, 0), (1, -1), (0, -1)][orientation as usize],
        Piece::O => [(0, 0), (0, 1), (1, 1), (1, 0)][orientation as usize],
        _ => (0, 0),
    }
}

/// The shifts of the centre cell that a turn tries, in order.
pub(super) fn kicks(piece: Piece, from: Orientation, clockwise_turns: usize) -> Tests {
    let to = from.turned(clockwise_turns);
    let table = if piece == Piece::I { &I } else { &JLSTZ };
    let tests = match clockwise_turns {
        _ if piece == Piece::O => [(0, 0); 5],
        1 => table[from as usize],
        2 => HALF_TURN,
        _ => table[to as usize].map(|(dx, dy)| (-dx, -dy)),
    };
    let (before, after) = (centre_in_box(piece, from), centre_in_box(piece, to));
    tests.map(|(dx, dy)| (dx + after.0 - before.0, dy + after.1 - before.1))
}

/// The diagonal neighbours of a T's centre: first the two beside its point.
pub(super) fn corners(orientation: Orientation) -> [(i8, i8); 4] {
    let mut clockwise = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
    clockwise.rotate_left(orientation as usize);
    clockwise
}

/// Turns a piece, if any test fits, and says what spin it would be if it locked there.
pub(super) fn rotate(board: &Board, from: Placement, clockwise_turns: usize) -> Option<(Placement, Spin)> {
    let turned = Placement { orientation: from.orientation.turned(clockwise_turns), ..from };
    let tried = kicks(from.piece, from.orientation, clockwise_turns).map(|(dx, dy)| turned.shifted(dx, dy));
    let test = tried.iter().position(|&placement| board.fits(placement))?;
    let to = tried[test];
    let filled = corners(to.orientation).map(|(dx, dy)| board.is_filled(to.x + dx, to.y + dy));
    let spin = if to.piece != Piece::T || filled.iter().filter(|&&corner| corner).count() < 3 {
        Spin::None
    } else if filled[0] && filled[1] || test == LAST_TEST && clockwise_turns != 2 {
        Spin::Full
    } else {
        Spin::Mini
    };
    Some((to, spin))
}
