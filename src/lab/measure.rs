//! What games are judged by.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::stats::histogram::Observation;
use super::tasks::games::GameResult;
use crate::error::{Error, pick_variant};

/// What a game is judged by. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Measure {
    /// Lines cleared.
    #[default]
    Lines,
    /// Points scored.
    Score,
    /// Garbage lines earned.
    Attack,
    /// Pieces placed.
    Pieces,
}

impl Measure {
    /// What it counts, in the plural.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Score => "points",
            Self::Attack => "lines of attack",
            Self::Pieces => "pieces",
        }
    }

    /// Whether it stands for how long a game lasts, of which a capped game gives only a lower bound. For the others, the
    /// cap is a part of the task.
    pub(crate) fn is_length(self) -> bool {
        matches!(self, Self::Lines | Self::Pieces)
    }

    pub(crate) fn observe(self, result: &GameResult) -> Observation {
        let value = match self {
            Self::Lines => result.lines,
            Self::Score => result.score,
            Self::Attack => result.attack,
            Self::Pieces => result.pieces,
        };
        Observation { value, is_censored: self.is_length() && result.is_censored() }
    }

    pub(crate) fn of(self, result: &GameResult) -> f64 {
        self.observe(result).value as f64
    }

    /// The command-line option that chooses it, unless it is the default.
    pub(super) fn option(self) -> Option<(&'static str, String)> {
        (self != Self::default()).then(|| ("measure", self.to_string()))
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        pick_variant("measure", text)
    }
}
