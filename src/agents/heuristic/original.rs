//! Yokota's own search, faults included.
//!
//! It measures the room to each side before it turns the piece, which keeps upright pieces from the walls. And it
//! lets boards with one new piece compete with boards that have two, which they mostly beat by having fewer cells.

use super::{FirstMove, Penalty};
use crate::agents::eval::{Feature, move_features};
use crate::agents::search::imagine;
use crate::engine::{Active, Key, Move, View};

/// Its score for a move that ends the game.
const LOST: f64 = -1000.0;
const FEATURES: [Feature; 4] =
    [Feature::Lines, Feature::HeightSquares, Feature::CrevasseSquares, Feature::CoverUpSquares];

/// Presses a key some times. A press that is blocked does nothing.
fn press(view: &View<'_>, mut active: Active, key: Key, times: usize) -> Active {
    for _ in 0..times {
        active = active.press(view.rules, view.board, key).unwrap_or(active);
    }
    active
}

/// How many times a key moves the piece before it is blocked.
fn room(view: &View<'_>, mut active: Active, key: Key) -> usize {
    let mut presses = 0;
    while let Some(moved) = active.press(view.rules, view.board, key) {
        active = moved;
        presses += 1;
    }
    presses
}

/// The moves that it tries, in its order.
fn candidates(view: &View<'_>) -> Vec<Move> {
    let mut moves = Vec::new();
    let Some(spawned) = Active::enter(view.rules, view.board, view.current) else { return moves };
    // The first fault: the room is that of the piece before it turns.
    let shifts = [(Key::Left, 1..=room(view, spawned, Key::Left)), (Key::Right, 0..=room(view, spawned, Key::Right))];
    for turns in 0..view.current.orientations().len() {
        let turned = press(view, spawned, Key::Clockwise, turns);
        for (key, distances) in shifts.clone() {
            for distance in distances {
                moves.push(press(view, turned, key, distance).dropped(view.rules, view.board).canonical());
            }
        }
    }
    // Under these rules, what its keys reach may not be legal.
    if view.rules.budget || view.rules.set.drops_from_above() && !view.is_calm() {
        let legal = view.rules.legal_moves(view.board, view.current);
        moves.retain(|mv| legal.contains(mv));
    }
    moves
}

/// A move's utility, or `None` if it ends the game.
fn utility(view: &View<'_>, penalty: &Penalty, mv: Move) -> Option<f64> {
    let is_lost = view.rules.locks_out(mv.placement) || !view.preview.is_empty() && view.is_fatal(mv);
    if is_lost {
        return None;
    }
    let features = move_features(view.board, mv.placement, view.rules.height, &FEATURES);
    Some(penalty.utility(view.lines as f64 + f64::from(features[Feature::Lines]), &features))
}

/// The one running best over both passes, which is the second fault.
struct Best {
    first: Move,
    utility: f64,
}

impl Best {
    fn consider(&mut self, first: Move, utility: f64) {
        if utility > self.utility {
            *self = Self { first, utility };
        }
    }
}

/// Records the best score under each first move in `lines`, and returns the move to play.
pub(super) fn search(view: &View<'_>, penalty: &Penalty, lines: &mut Vec<FirstMove>) -> Option<Move> {
    let in_place = Active::enter(view.rules, view.board, view.current)?.dropped(view.rules, view.board);
    let mut best = Best { first: in_place, utility: LOST };
    for first in candidates(view) {
        // A repeat of a move scores the same, so it can never replace the best.
        if lines.iter().any(|line| line.first == first) {
            continue;
        }
        let utility = utility(view, penalty, first);
        let line = FirstMove { first, second: None, fatal: utility.is_none(), utility: utility.unwrap_or(LOST) };
        best.consider(first, line.utility);
        lines.push(line);
    }
    if view.preview.is_empty() {
        return Some(best.first);
    }
    for line in lines.iter_mut().filter(|line| !line.fatal) {
        let (board, cleared) = view.board.after(line.first.placement);
        // It judges the second piece by the board alone: the piece after that is not known to it.
        let next = View { preview: &[], lines: view.lines + u64::from(cleared), ..imagine(view, &board, 1) };
        for second in candidates(&next) {
            let utility = utility(&next, penalty, second).unwrap_or(LOST);
            best.consider(line.first, utility);
            if utility > line.utility {
                line.second = Some(second);
                line.utility = utility;
            }
        }
    }
    Some(best.first)
}
