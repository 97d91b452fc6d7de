//! The named opponents of Versus, from the weakest up. Each is just an agent and a pace.

use strum::{Display, EnumCount, VariantArray};

use super::pace::Pace;
use crate::agents::spec_text::preset;
use crate::agents::{AgentSpec, heuristic, linear, pagerank, planner, substate};

/// Wins are stored in this order. None is given chance: a weak one has a bad habit, or does not look ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, VariantArray)]
pub enum Opponent {
    Greedy,
    Hasty,
    Tidy,
    Stacker,
    Spinner,
    Planner,
}

/// How often the visitor has beaten each.
pub type Wins = [u32; Opponent::COUNT];

impl Opponent {
    pub fn agent(self) -> AgentSpec {
        match self {
            Self::Greedy => preset(&heuristic::DESIGN, "v=20,greed=80,depth=1"),
            Self::Hasty => AgentSpec::new(&heuristic::DESIGN),
            Self::Tidy => preset(&substate::DESIGN, "learner=td"),
            Self::Stacker => preset(&pagerank::DESIGN, "lookahead=0,range=3"),
            Self::Spinner => preset(&linear::DESIGN, "preset=versus"),
            Self::Planner => AgentSpec::new(&planner::DESIGN),
        }
    }

    pub fn pace(self) -> Pace {
        match self {
            Self::Greedy => Pace::Beginner,
            Self::Hasty => Pace::Casual,
            Self::Tidy | Self::Stacker | Self::Spinner => Pace::Steady,
            Self::Planner => Pace::Strong,
        }
    }

    pub fn style(self) -> &'static str {
        match self {
            Self::Greedy => "Waits for four lines until it is too late.",
            Self::Hasty => "Takes the lowest spot, and buries holes.",
            Self::Tidy => "Stays flat and safe, but seldom hits hard.",
            Self::Stacker => "Keeps a well, and clears four at a time.",
            Self::Spinner => "Builds slots for T-spins.",
            Self::Planner => "Plans for every piece in view.",
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// The one after the strongest that has been beaten, or the last again.
    pub fn due(wins: &Wins) -> Self {
        let strongest_beaten = Self::VARIANTS.iter().rfind(|&&opponent| wins[opponent as usize] > 0);
        strongest_beaten.map_or(Self::Greedy, |beaten| beaten.next().unwrap_or(*beaten))
    }
}
