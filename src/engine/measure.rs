//! What can be counted in a game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::{Aim, End, Game, Rules};
use crate::error::{Error, pick_variant};

/// All that a game is judged by, once it has ended or as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub lines: u64,
    pub pieces: u64,
    pub score: u64,
    pub attack: u64,
    /// Of a dig race's garbage.
    pub rows_left: u32,
    pub end: Option<End>,
}

impl Outcome {
    pub fn is_lost(self) -> bool {
        self.end.is_some_and(End::is_loss)
    }
}

impl From<&Game> for Outcome {
    fn from(game: &Game) -> Self {
        Self {
            lines: game.lines(),
            pieces: game.pieces(),
            score: game.score(),
            attack: game.attack,
            rows_left: game.view().dig.left(),
            end: game.end(),
        }
    }
}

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

    /// What it counts, in the plural.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Score => "points",
            Self::Attack => "lines of attack",
            Self::Pieces => "pieces",
        }
    }

    /// Whether it grows for as long as a game lasts, whatever is played.
    pub(crate) fn is_length(self) -> bool {
        matches!(self, Self::Lines | Self::Pieces)
    }

    /// The plain count. To rank games, use an [`Objective`](super::Objective).
    pub(crate) fn count(self, game: impl Into<Outcome>) -> u64 {
        let game = game.into();
        match self {
            Self::Lines => game.lines,
            Self::Score => game.score,
            Self::Attack => game.attack,
            Self::Pieces => game.pieces,
        }
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(pick_variant("measure", text)?)
    }
}
