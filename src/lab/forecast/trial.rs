//! The contest on screen, and what is measured in it.

use strum::Display;

use crate::engine::{Contest, Rules};
use crate::lab::player::Player;

/// The rows of the short board, on which even a good agent's games end soon.
const SHORT_HEIGHT: u8 = 8;
const SHORT_LIMIT: u64 = 2500;

/// What a forecast measures. More is better, but for the pieces of a dig race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Quantity {
    Score,
    Pieces,
    /// The pieces that a dig race takes. One that is not finished counts as the limit, and one more for each row left.
    #[strum(serialize = "pieces")]
    PiecesToDig,
    /// The percentage of the other seats that a player finishes before. A draw counts half.
    Wins,
    /// Lines a game with no limit, by splitting. Two lifetimes are compared by their ratio.
    Lifetime,
    /// Lines on the short board, where a game that reaches the limit gives only a lower bound.
    #[strum(serialize = "lines")]
    ShortBoardLines,
}

impl Quantity {
    pub fn is_fewer_better(self) -> bool {
        self == Self::PiecesToDig
    }

    /// A heading for a reading or a curve.
    pub fn label(self) -> &'static str {
        match self {
            Self::Score => "Points in this race",
            Self::Pieces => "Pieces survived",
            Self::PiecesToDig => "Pieces to clear the garbage",
            Self::Wins => "Wins against the other seats",
            Self::Lifetime => "Lifetime",
            Self::ShortBoardLines => "Lines on a short board (8 rows, research rules)",
        }
    }

    /// What follows a number of it.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Score => "points a race",
            Self::Pieces => "pieces a game",
            Self::PiecesToDig => "pieces a race",
            Self::Wins => "wins in 100",
            Self::Lifetime | Self::ShortBoardLines => "lines a game",
        }
    }

    /// What each sample of it comes from, in the plural.
    pub fn samples(self) -> &'static str {
        match self {
            Self::Score | Self::PiecesToDig => "races",
            Self::Pieces | Self::ShortBoardLines => "games",
            Self::Wins => "battles",
            Self::Lifetime => "estimates",
        }
    }
}

/// The contest on screen, and the seat in it whose settings are in question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    pub contest: Contest,
    pub rules: Rules,
    /// Each player's limit of pieces.
    pub limit: u64,
    pub seed: u64,
    /// Everyone, in order. The seat in question is played by each setting in turn, whoever is listed there.
    pub seats: Vec<Player>,
    pub seat: usize,
}

impl Trial {
    pub fn quantity(&self) -> Quantity {
        match self.contest {
            Contest::Survival => Quantity::Pieces,
            Contest::Battle => Quantity::Wins,
            Contest::Dig => Quantity::PiecesToDig,
            Contest::Open => Quantity::Lifetime,
            Contest::Race => Quantity::Score,
        }
    }

    /// How to sample the contest, on games from `first_game` on. A seat that is alone in a battle meets `stand_in`.
    pub(super) fn method(&self, first_game: u64, stand_in: &Player) -> Method {
        let mut seats: Vec<Player> = self.seats.iter().map(Player::frozen).collect();
        while seats.len() < 2.max(self.seat + 1) {
            seats.push(stand_in.frozen());
        }
        let trial = Self { rules: self.contest.rules(self.rules), seats, ..self.clone() };
        Method { quantity: self.quantity(), trial, first_game }
    }

    /// The short board has uniform pieces, with the arena's own preview and move budget.
    pub(super) fn short_board_method(&self, first_game: u64) -> Method {
        let Rules { preview, budget, .. } = self.rules;
        let rules = Rules { height: SHORT_HEIGHT, preview, budget, ..Rules::RESEARCH };
        let trial =
            Self { contest: Contest::Open, rules, limit: SHORT_LIMIT, seed: self.seed, seats: Vec::new(), seat: 0 };
        Method { quantity: Quantity::ShortBoardLines, trial, first_game }
    }
}

/// All that decides a player's samples.
#[derive(Clone, Debug)]
pub(super) struct Method {
    pub quantity: Quantity,
    pub trial: Trial,
    pub first_game: u64,
}

/// Where the games of each use begin. They are apart, so that a value that was picked for its luck on some games is
/// never judged on those.
pub(super) mod first_game {
    use crate::lab::setup::FIRST_TUNING_GAME;

    pub const FORECAST: u64 = 2 * FIRST_TUNING_GAME;
    pub const CURVE: u64 = 3 * FIRST_TUNING_GAME;
    pub const CONFIRMATION: u64 = 4 * FIRST_TUNING_GAME;
}
