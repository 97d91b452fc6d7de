//! A few weights on top of the network.
//!
//! A network learns to earn the most on its own, which is not quite how a battle is won. These close the gap: they are
//! tuned on the outcome, and the sliders adjust them further.

use super::objective;
use super::state::{MoveEffect, SearchState};
use crate::engine::Aim;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PlayStyle {
    /// Multiplies what the moves of a plan earn.
    pub greed: f32,
    /// Multiplies the danger that they run.
    pub caution: f32,
    /// Added for the square of each move's attack.
    pub spikes: f32,
    /// Added for each row of the stack's height, and for each hole.
    pub height: f32,
    pub holes: f32,
}

impl PlayStyle {
    /// The network's own judgement.
    pub const PLAIN: Self = Self { greed: 1.0, caution: 1.0, spikes: 0.0, height: 0.0, holes: 0.0 };

    /// Those of a battle are the tuner's start, adjusted by what it found. docs/benchmarks.md has the command.
    pub fn tuned(aim: Aim) -> Self {
        match aim {
            Aim::Battle => Self { greed: 0.85 * 0.837, caution: 2.0 * 1.507, spikes: -0.007176, ..Self::PLAIN },
            Aim::Points | Aim::Survival | Aim::Dig => Self::PLAIN,
        }
    }

    pub fn adjusted_by(self, other: Self) -> Self {
        Self {
            greed: self.greed * other.greed,
            caution: self.caution * other.caution,
            spikes: self.spikes + other.spikes,
            height: self.height + other.height,
            holes: self.holes + other.holes,
        }
    }

    #[inline(always)]
    pub fn earned(&self, aim: Aim, effect: MoveEffect) -> f32 {
        self.greed * objective::reward(aim, effect) + self.spikes * effect.clear.attack().pow(2) as f32
    }

    #[inline(always)]
    pub fn risked(&self, aim: Aim, has_cleared: bool, headroom: usize) -> f32 {
        self.caution * objective::danger(aim, has_cleared, headroom)
    }

    /// Whether it adds anything to the network's worth of a board.
    #[inline(always)]
    pub fn judges_boards(&self) -> bool {
        self.height != 0.0 || self.holes != 0.0
    }

    pub fn board_terms(&self, state: &SearchState) -> f32 {
        let height = u32::from(state.board.max_height()) + state.unseen;
        self.height * height as f32 + self.holes * state.board.holes() as f32
    }
}
