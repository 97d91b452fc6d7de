//! Yokota's own search, faults included.
//!
//! It measures the room to each side before it turns the piece, which keeps upright pieces from the walls. And it
//! lets boards with one new piece compete with boards that have two, which they mostly beat by having fewer cells.

use std::iter::{repeat_n, successors};

use super::{Line, Penalty};
use crate::agents::eval::{Feature, move_features};
use crate::agents::search::imagine;
use crate::engine::{Active, Key, Move, RuleSet, View, legal_moves};

const LOST: f64 = -1000.0;

/// The moves that it tries, in its order, and the drop in place.
fn candidates(view: &View<'_>) -> Option<(Vec<Move>, Move)> {
    let (rules, board) = (view.rules, view.board);
    let spawned = Active::enter(rules, board, view.current)?;
    let room = |key| successors(Some(spawned), |active| active.press(rules, board, key)).count() - 1;
    let shifts: Vec<(Key, usize)> =
        (1..=room(Key::Left)).map(|n| (Key::Left, n)).chain((0..=room(Key::Right)).map(|n| (Key::Right, n))).collect();
    let mut moves = Vec::new();
    for turns in 0..view.current.orientations().len() {
        for &(shift, steps) in &shifts {
            let keys = repeat_n(Key::Clockwise, turns).chain(repeat_n(shift, steps));
            let active = keys.fold(spawned, |active, key| active.press(rules, board, key).unwrap_or(active));
            moves.push(active.dropped(rules, board).canonical());
        }
    }
    if rules.budget || rules.set == RuleSet::Research && !view.is_calm() {
        let mut legal = Vec::new();
        legal_moves(rules, board, view.current, &mut legal);
        moves.retain(|mv| legal.contains(mv));
    }
    Some((moves, spawned.dropped(rules, board)))
}

/// Records the best score under each first move in `lines`, and returns the move to play.
pub(super) fn search(view: &View<'_>, penalty: &Penalty, lines: &mut Vec<Line>) -> Option<Move> {
    let wanted = [Feature::Lines, Feature::HeightSquares, Feature::CrevasseSquares, Feature::CoverUpSquares];
    let score = |view: &View<'_>, mv: Move| {
        let is_lost = view.rules.locks_out(mv.placement) || !view.preview.is_empty() && view.is_fatal(mv);
        let features = move_features(view.board, mv.placement, view.rules.height, &wanted);
        let cleared = view.lines as f64 + f64::from(features[Feature::Lines]);
        (!is_lost).then(|| penalty.utility(cleared, &features))
    };
    let (moves, in_place) = candidates(view)?;
    let mut best = (in_place, LOST);
    let mut consider = |first: Move, utility: f64| {
        if utility > best.1 {
            best = (first, utility);
        }
    };
    for first in moves {
        let utility = score(view, first);
        consider(first, utility.unwrap_or(LOST));
        // A repeat of a move scores the same later on, so it can never replace the best.
        if lines.iter().all(|line| line.first != first) {
            lines.push(Line { first, second: None, fatal: utility.is_none(), utility: utility.unwrap_or(LOST) });
        }
    }
    for line in lines.iter_mut().filter(|line| !line.fatal && !view.preview.is_empty()) {
        let (board, cleared) = view.board.after(line.first.placement);
        // It judges the second piece by the board alone: the piece after that is not known to it.
        let next = View { preview: &[], lines: view.lines + u64::from(cleared), ..imagine(view, &board, 1) };
        for second in candidates(&next).map(|(moves, _)| moves).unwrap_or_default() {
            let utility = score(&next, second).unwrap_or(LOST);
            consider(line.first, utility);
            if utility > line.utility {
                (line.second, line.utility) = (Some(second), utility);
            }
        }
    }
    Some(best.0)
}
