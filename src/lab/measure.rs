//! What games are judged by.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::stats::histogram::Observation;
use super::tasks::games::GameResult;
use crate::engine::{Aim, Rules};
use crate::error::{Error, pick_variant};

/// What a dig race that is not finished is charged for each row that is left: five times what good play spends.
pub(super) const PIECES_FOR_A_ROW_LEFT: u64 = 10;

/// What a game is judged by. More is better, but for the pieces of a dig race.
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
    /// What games under these rules are judged by, unless something else is chosen.
    pub(crate) fn usual(rules: Rules) -> Self {
        if rules.dig > 0 { Self::Pieces } else { Self::Lines }
    }

    /// What the players are told to try for. Under plain `guideline` rules any good agent clears all the lines that
    /// its pieces allow, so it may as well score.
    pub(crate) fn aim(self, rules: Rules) -> Aim {
        match self {
            Self::Lines if rules == Rules::GUIDELINE => Aim::Points,
            Self::Lines | Self::Pieces => Aim::Survival,
            Self::Score => Aim::Points,
            Self::Attack => Aim::Battle,
        }
    }

    pub(crate) fn is_fewer_better(self, is_dig_race: bool) -> bool {
        is_dig_race && self == Self::Pieces
    }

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
            Self::Pieces => result.pieces + PIECES_FOR_A_ROW_LEFT * u64::from(result.rows_left.unwrap_or(0)),
        };
        Observation { value, is_censored: self.is_length() && result.is_censored() && !result.is_dig_race() }
    }

    pub(crate) fn of(self, result: &GameResult) -> f64 {
        self.observe(result).value as f64
    }

    /// The command-line option that chooses it, unless it is the usual one.
    pub(super) fn option(self, rules: Rules) -> Option<(&'static str, String)> {
        (self != Self::usual(rules)).then(|| ("measure", self.to_string()))
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        pick_variant("measure", text)
    }
}
