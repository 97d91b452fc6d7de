//! What a move is worth to each aim.

use super::state::MoveEffect;
use crate::engine::Aim;

/// What comes a piece later counts this much less.
pub(super) const DISCOUNT: f32 = 0.97;
/// The worth of a lost game.
pub(super) const TOP_OUT: f32 = -30.0;

/// So many points are worth 1, which makes the worths of all aims alike in size.
const POINTS: f32 = 400.0;
/// About the pieces that good play spends on a row of a dig race.
const PIECES_A_ROW: f32 = 2.0;

/// The danger of a stack with so many free rows above it. Each row takes away over a quarter.
const DANGERS: [f32; 21] = {
    let mut dangers = [4.0; 21];
    let mut rows = 1;
    while rows < dangers.len() {
        dangers[rows] = dangers[rows - 1] * 0.72;
        rows += 1;
    }
    dangers
};

/// What a move earns, less what good play earns on average. That keeps the network's values near 0, where they are
/// quickest to learn, and changes no choice.
#[inline(always)]
pub(super) fn reward(aim: Aim, effect: MoveEffect) -> f32 {
    match aim {
        Aim::Points => effect.clear.points() as f32 / POINTS - 0.7,
        Aim::Battle => effect.clear.attack() as f32 - 0.8,
        Aim::Survival => effect.clear.lines as f32 - 0.7,
        Aim::Dig => effect.dug as f32 * PIECES_A_ROW - 1.0,
    }
}

/// What a move of a battle risks, if it leaves so many free rows above the columns in which pieces appear.
/// A plan foresees no new attack, but one may rise after any piece that clears nothing.
#[inline(always)]
pub(super) fn danger(aim: Aim, has_cleared: bool, headroom: usize) -> f32 {
    if aim != Aim::Battle || has_cleared {
        return 0.0;
    }
    DANGERS[headroom.min(DANGERS.len() - 1)]
}

/// A worth in the aim's own unit: points at level 1, lines of attack, lines or pieces.
pub(super) fn in_units(aim: Aim, worth: f32) -> f64 {
    f64::from(if aim == Aim::Points { worth * POINTS } else { worth })
}
