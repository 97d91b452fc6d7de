//! The planner's parameters.

use strum::{VariantArray, VariantNames};

use crate::agents::{Choices, Domain, Param, config};
use crate::engine::Aim;

/// What it is asked to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Goal {
    Contest,
    Points,
    Battle,
    Survival,
}

impl Choices for Goal {}

impl Goal {
    pub fn aim(self, of_the_game: Aim) -> Aim {
        match self {
            Self::Contest => of_the_game,
            Self::Points => Aim::Points,
            Self::Battle => Aim::Battle,
            Self::Survival => Aim::Survival,
        }
    }
}

/// What a position of the Strength slider stands for.
#[derive(Clone, Copy)]
pub(super) struct Strength {
    /// Previewed pieces that it plans for.
    pub lookahead: usize,
    pub nodes: usize,
    /// How far its judgement of a move strays, as a standard deviation of the move's worth.
    pub wobble: f32,
}

const STRENGTHS: [Strength; 10] = [
    Strength { lookahead: 0, nodes: 1, wobble: 1.0 },
    Strength { lookahead: 0, nodes: 1, wobble: 0.6 },
    Strength { lookahead: 0, nodes: 1, wobble: 0.3 },
    Strength { lookahead: 0, nodes: 1, wobble: 0.0 },
    Strength { lookahead: 1, nodes: 5, wobble: 0.0 },
    Strength { lookahead: 2, nodes: 12, wobble: 0.0 },
    Strength { lookahead: 3, nodes: 30, wobble: 0.0 },
    Strength { lookahead: 6, nodes: 80, wobble: 0.0 },
    Strength { lookahead: 6, nodes: 300, wobble: 0.0 },
    Strength { lookahead: 6, nodes: 1000, wobble: 0.0 },
];

const NUDGE: Domain = Domain::Weight { min: -0.5, max: 0.5, step: 0.01 };

config! {
    pub(super) struct Config {
        strength: usize = Param::new("strength", "Strength", Domain::whole(1, 10), 10.0,
            "From a beginner who makes mistakes to a search of the whole preview.").main(),
        goal: Goal = Param::choice("aim", "Plays for", Goal::Contest,
            "What it tries for. With “contest”, whatever the game is played for."),
        nodes: usize = Param::new("nodes", "Nodes", Domain::whole(0, 20_000), 0.0,
            "Positions whose moves it tries before each move, and in a dig race up to as many again. 0 leaves that to Strength."),
        sees_garbage: bool = Param::switch("sees_garbage", "Sees garbage coming", true,
            "Whether it knows of garbage before that rises."),
        greed: f32 = Param::new("greed", "Greed", Domain::Weight { min: 0.0, max: 2.0, step: 0.01 }, 1.0,
            "How much the clears in its plan count, against the board that they leave."),
        caution: f32 = Param::new("caution", "Caution", Domain::Weight { min: 0.0, max: 5.0, step: 0.05 }, 1.0,
            "In a battle, how much it fears an attack while its stack is high."),
        spikes: f32 = Param::new("spikes", "Big attacks", Domain::Weight { min: -0.25, max: 0.25, step: 0.005 }, 0.0,
            "Added for the square of each attack, so that one big attack counts for more than several small."),
        height: f32 = Param::new("height", "Stack height", NUDGE, 0.0,
            "Added to its judgement of a board for each row of the stack's height."),
        holes: f32 = Param::new("holes", "Holes", NUDGE, 0.0,
            "Added to its judgement of a board for each hole."),
    }
}

impl Config {
    pub fn effort(&self) -> Strength {
        let default = STRENGTHS[self.strength - 1];
        if self.nodes == 0 { default } else { Strength { nodes: self.nodes, ..default } }
    }
}
