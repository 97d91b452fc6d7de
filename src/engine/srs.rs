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
pub(super) const fn kicks(piece: Piece, from: Orientation, clockwise_turns: usize) -> Tests {
    let to = from.turned(clockwise_turns);
    let table = if matches!(piece, Piece::I) { &I } else { &JLSTZ };
    let tests = match (piece, clockwise_turns) {
        (Piece::O, _) => [(0, 0); 5],
        (_, 1) => table[from as usize],
        (_, 2) => HALF_TURN,
        _ => negated(table[to as usize]),
    };
    let before = centre_in_box(piece, from);
    let after = centre_in_box(piece, to);
    shifted(tests, after.0 - before.0, after.1 - before.1)
}

/// The same tests as shifts of the lower left corner of the piece's bounding box.
pub(super) const fn corner_kicks(piece: Piece, from: Orientation, clockwise_turns: usize) -> Tests {
    let before = piece.shape(from);
    let after = piece.shape(from.turned(clockwise_turns));
    shifted(kicks(piece, from, clockwise_turns), after.left - before.left, after.bottom - before.bottom)
}

const fn negated(mut tests: Tests) -> Tests {
    let mut test = 0;
    while test < tests.len() {
        tests[test] = (-tests[test].0, -tests[test].1);
        test += 1;
    }
    tests
}

const fn shifted(mut tests: Tests, dx: i8, dy: i8) -> Tests {
    let mut test = 0;
    while test < tests.len() {
        tests[test] = (tests[test].0 + dx, tests[test].1 + dy);
        test += 1;
    }
    tests
}

/// The diagonal neighbours of a T's centre: first the two beside its point.
fn corners(orientation: Orientation) -> [(i8, i8); 4] {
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
    let is_cornered = filled.iter().filter(|&&corner| corner).count() >= 3;
    let is_point_covered = filled[0] && filled[1];
    let used_last_kick = test == LAST_TEST && clockwise_turns != 2;
    let spin = if to.piece != Piece::T || !is_cornered {
        Spin::None
    } else if is_point_covered || used_last_kick {
        Spin::Full
    } else {
        Spin::Mini
    };
    Some((to, spin))
}
