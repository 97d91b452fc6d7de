//! The sub-state agent's parameters.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::brain::{BrainKind, Learner};
use crate::agents::{Choices, Domain, Param, config};

pub(super) const DEFAULT_FLOOR: f64 = 0.65;

/// Which window to believe when several hold a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Overlap {
    Worst,
    Best,
}

impl Choices for Overlap {}
impl Choices for Learner {}

config! {
    /// Each learner has its own defaults, with which it learns well.
    #[derive(Copy, PartialEq, Serialize, Deserialize)]
    pub(super) struct Config {
        learner: Learner = Param::choice("learner", "Learner", Learner::Table,
            "Table learns each move's worth; TD each contour's.").choosing_base(),
        cull: u8 = Param::new("cull", "Skyscraper", Domain::whole(0, 10), 0.0,
            "Ignore windows this far above the lowest. 0 is off."),
        range: u8 = Param::new("range", "Range", Domain::whole(2, 3), 3.0,
            "The biggest step that it can tell apart."),
        floor: f32 = Param::new("floor", "Low windows", Domain::number(0.0, 5.0, 0.05), DEFAULT_FLOOR,
            "How strongly the table learner prefers a low window."),
        overlap: Overlap = Param::choice("overlap", "Overlap", Overlap::Worst,
            "Which window to believe when several hold a move. Sarjant took the best."),
        hold: bool = Param::switch("hold", "Use hold", false,
            "Whether it swaps pieces, where the rules allow. Sarjant's game had no hold."),
        learn: bool = Param::switch("learn", "Keep learning", false,
            "Explore and learn during open play. Contests and the lab freeze it.").learning_switch(),
        training: usize = Param::new("training", "Training", Domain::whole(1, 5000), 5000.0,
            "Thousands of pieces that it learns from.").learning(),
        epsilon: f64 = Param::new("epsilon", "Exploration", Domain::number(0.0, 1.0, 0.01), 0.0,
            "The chance of a random move. It fades with experience.").by_base([1.0, 0.1]).learning(),
        alpha: f64 = Param::new("alpha", "Step size", Domain::number(0.0, 0.5, 0.001), 0.0,
            "How far one reward moves a value. It fades too.").by_base([0.2, 0.015]).learning(),
        hole_cost: f32 = Param::new("holes", "Hole cost", Domain::number(0.0, 20.0, 0.05), 0.0,
            "Reward lost for each hole made.").by_base([4.4, 1.8]).learning().main(),
        bump_cost: f32 = Param::new("bumpiness", "Bump cost", Domain::number(0.0, 5.0, 0.05), 0.0,
            "Reward lost for making the surface rougher.").by_base([0.4, 0.65]).learning().main(),
        landing_cost: f32 = Param::new("landing", "Landing cost", Domain::number(0.0, 5.0, 0.05), 0.0,
            "Reward lost for each row higher that a piece lands.").by_base([0.7, 0.15]).learning(),
        line_reward: f32 = Param::new("lines", "Line reward", Domain::number(0.0, 10.0, 0.05), 0.0,
            "Reward for each line cleared.").by_base([0.2, 0.15]).learning(),
        four_reward: f32 = Param::new("fours", "Four-line reward", Domain::number(0.0, 15.0, 0.1), 0.0,
            "Reward for four lines at once, and lost for fewer while the stack is low and whole.").learning().main(),
        discount: f32 = Param::new("discount", "Discount", Domain::number(0.0, 0.99, 0.01), 0.0,
            "How much the contour that a move leaves counts beside its reward.").by_base([0.98, 0.97]).learning(),
    }
}

impl Config {
    pub fn training_pieces(&self) -> u64 {
        1000 * self.training as u64
    }

    pub fn brain_kind(&self) -> BrainKind {
        BrainKind { learner: self.learner, range: self.range }
    }
}
