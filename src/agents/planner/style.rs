//! A few weights on top of the network.
//!
//! A network learns to earn the most on its own, which is not quite how a battle is won. These close the gap: they are
//! tuned on the outcome, and the sliders adjust them further.

use super::objective;
use super::state::{MoveEffect, SearchState};
use crate::engine::{Aim, Rules};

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
    pub fn reward(&self, aim: Aim, outcome: MoveEffect, after: &SearchState, rules: &Rules) -> f32 {
        let earned = self.greed * objective::reward(aim, outcome);
        let spike = self.spikes * outcome.clear.attack().pow(2) as f32;
        earned + spike - self.caution * objective::danger(aim, outcome, after, rules)
    }

    #[inline(always)]
    pub fn board_terms(&self, state: &SearchState) -> f32 {
        if self.height == 0.0 && self.holes == 0.0 {
            return 0.0;
        }
        let height = u32::from(state.board.max_height()) + state.unseen;
        self.height * height as f32 + self.holes * state.board.holes() as f32
    }
}
