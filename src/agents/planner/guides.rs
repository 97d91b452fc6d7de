//! The perfect clears that a search is made to try.

use super::objective::{self, DISCOUNT};
use super::perfect_clear;
use super::pieces::Moves;
use super::search::Search;
use super::state::{MoveEffect, SearchState};
use crate::engine::{Aim, Move, View};

/// The exact search may take so many steps for each of the planner's nodes.
const STEPS_A_NODE: usize = 500;
/// There may be thousands of ways to the same empty board, which differ only in what they earn and leave in reserve.
const MAX_GUIDES: usize = 4;

/// The perfect clears in view that earn most, where the aim rewards one.
pub(super) fn perfect_clears(search: &Search<'_>, aim: Aim) -> Vec<Moves> {
    if !aim.rewards_big_clears() {
        return Vec::new();
    }
    let view = search.view;
    let mut best: Vec<(f32, Moves)> = Vec::new();
    perfect_clear::search(view.rules, view.board, search.pieces, STEPS_A_NODE * search.nodes, &mut |line| {
        if search.allows_first(line[0]) {
            let earned = earnings(view, aim, line);
            best.insert(best.partition_point(|(other, _)| *other >= earned), (earned, line.clone()));
            best.truncate(MAX_GUIDES);
        }
    });
    best.into_iter().map(|(_, line)| line).collect()
}

/// With how many pieces a line makes a perfect clear, if it does and the aim rewards that.
pub(super) fn pieces_to_perfect_clear(view: &View<'_>, aim: Aim, line: &[Move]) -> Option<u32> {
    let index = effects(view, aim, line).position(|effect| effect.clear.perfect)?;
    aim.rewards_big_clears().then_some(index as u32 + 1)
}

fn earnings(view: &View<'_>, aim: Aim, line: &[Move]) -> f32 {
    let (mut earned, mut discount) = (0.0, 1.0);
    for effect in effects(view, aim, line) {
        earned += discount * objective::reward(aim, effect);
        discount *= DISCOUNT;
    }
    earned
}

fn effects(view: &View<'_>, aim: Aim, line: &[Move]) -> impl Iterator<Item = MoveEffect> {
    let mut state = SearchState::new(view, None, aim);
    line.iter().map(move |&mv| {
        let (after, effect) = state.after(mv, None, view.rules, aim);
        state = after;
        effect
    })
}
