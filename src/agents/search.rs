//! What every search needs: the pieces on offer, the drops within reach, and a best move that does not lose.

use arrayvec::ArrayVec;

use super::eval::Evaluator;
use crate::engine::{Board, Move, Piece, Placement, Rules, View, straight_drops};

/// The known pieces, with hold seen as a reserve: each turn plays either the next piece or the reserve, and the
/// other becomes the reserve.
pub(super) struct Supply {
    pub reserve: Option<Piece>,
    pub upcoming: ArrayVec<Piece, { Rules::MAX_PREVIEW + 1 }>,
}

impl Supply {
    pub fn new(view: &View<'_>, lookahead: usize, use_hold: bool) -> Self {
        let holds = use_hold && view.can_hold;
        let preview = view.preview.iter().copied();
        if holds && view.held.is_none() && !view.preview.is_empty() {
            return Self { reserve: Some(view.current), upcoming: preview.take(lookahead.max(1)).collect() };
        }
        let upcoming = std::iter::once(view.current).chain(preview.take(lookahead)).collect();
        Self { reserve: view.held.filter(|_| holds), upcoming }
    }

    /// The pieces that can be played when `next` arrives, each with the reserve that it leaves.
    pub fn options(next: Piece, reserve: Option<Piece>) -> impl Iterator<Item = (Piece, Option<Piece>)> {
        let swapped = match reserve {
            Some(piece) if piece != next => Some((piece, Some(next))),
            _ => None,
        };
        std::iter::once((next, reserve)).chain(swapped)
    }
}

/// The straight drops that the rules allow here.
pub(super) fn reachable_drops(view: &View<'_>, piece: Piece) -> ArrayVec<Placement, 34> {
    let mut drops = straight_drops(view.board, piece);
    if view.rules.budget || !view.rules.set.drops_from_above() && !view.is_calm() {
        let legal = view.rules.legal_moves(view.board, piece);
        drops.retain(|&mut drop| legal.contains(&Move::plain(drop)));
    }
    drops
}

/// An imagined later position: this board, with the `step`th previewed piece in play and no hold.
pub(super) fn imagine<'a>(view: &View<'a>, board: &'a Board, step: usize) -> View<'a> {
    let current = view.preview[step - 1];
    let preview = &view.preview[step..];
    View { board, current, preview, held: None, can_hold: false, pending: 0, ..*view }
}

/// The current piece's best move that does not end the game, with its score.
#[inline]
pub(super) fn best_safe(evaluator: &mut Evaluator, view: &View<'_>) -> Option<(Move, f32)> {
    if evaluator.run(view.rules, view.board, view.current) == 0 {
        return None;
    }
    let favourite = evaluator.mv(evaluator.best());
    if !view.is_fatal(favourite) {
        return Some((favourite, evaluator.scores()[evaluator.best()]));
    }
    let mut best: Option<(Move, f32)> = None;
    for (index, &score) in evaluator.scores().iter().enumerate() {
        let is_better = best.is_none_or(|(_, best_score)| score > best_score);
        if is_better && !view.is_fatal(evaluator.mv(index)) {
            best = Some((evaluator.mv(index), score));
        }
    }
    best
}

/// The index of the first highest score.
pub(super) fn first_best<T: PartialOrd + Copy>(scores: impl IntoIterator<Item = T>) -> Option<(usize, T)> {
    let mut scores = scores.into_iter().enumerate();
    let mut best = scores.next()?;
    for (index, score) in scores {
        if score > best.1 {
            best = (index, score);
        }
    }
    Some(best)
}
