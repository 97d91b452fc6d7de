//! What players compete for. Every contest counts time in pieces, so thinking for longer gains nothing.

use std::str::FromStr;

use strum::{Display, VariantArray, VariantNames};

use super::{Aim, Game, Measure, Objective, Rules, Start};
use crate::error::{Error, pick_variant};
use crate::text::serde_as_text;

/// The rows of a dig race whose length nobody has chosen.
const DEFAULT_DIG_ROWS: u16 = 18;
/// A long dig race allows this many pieces a row. A good digger needs two.
const PIECES_A_DIG_ROW: u64 = 10;

/// A way to rank games that are played on the same pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Contest {
    Race,
    Survival,
    Battle,
    Dig,
    Open,
}

/// How a contest is described and set up.
pub struct ContestInfo {
    pub title: &'static str,
    /// How it is won, in a sentence.
    pub goal: &'static str,
    /// The kind of play that does well in it.
    pub rewards: &'static str,
    /// What [`Contest::tally`] counts, in the plural.
    pub unit: &'static str,
    /// Each player's limit of pieces, unless another is chosen. [`Contest::default_limit`] allows more for a long dig race.
    pub default_pieces: u64,
    /// Games usually last until that limit, so it is part of the goal and the page counts up to it.
    pub is_played_to_limit: bool,
    /// What its players are told to try for.
    pub aim: Aim,
    /// Garbage rises by itself.
    pub rising_garbage: bool,
    /// Clears send garbage to the next player, and the match ends when one is left.
    pub sends_garbage: bool,
    /// Open play has no winner: it is for watching, and learners may go on learning in it.
    pub has_winner: bool,
}

impl Contest {
    /// The contests that a tournament can be played in.
    pub fn with_a_winner() -> impl Iterator<Item = Self> {
        <Self as VariantArray>::VARIANTS.iter().copied().filter(|contest| contest.info().has_winner)
    }

    pub const fn info(self) -> ContestInfo {
        match self {
            Self::Race => ContestInfo {
                title: "Score race",
                goal: "The most points wins.",
                rewards: "Big clears: four lines at once pay twice as much a line.",
                unit: "points",
                default_pieces: 150,
                is_played_to_limit: true,
                aim: Aim::Points,
                rising_garbage: false,
                sends_garbage: false,
                has_winner: true,
            },
            Self::Survival => ContestInfo {
                title: "Survival",
                goal: "Garbage rises faster and faster. The last one standing wins.",
                rewards: "Digging: keep the stack low and the holes open.",
                unit: "pieces",
                default_pieces: 10_000,
                is_played_to_limit: false,
                aim: Aim::Survival,
                rising_garbage: true,
                sends_garbage: false,
                has_winner: true,
            },
            Self::Battle => ContestInfo {
                title: "Battle",
                goal: "Clears send garbage to the next board. The last one standing wins.",
                rewards: "Attack and defence: send garbage, and dig out of what comes back.",
                unit: "attack",
                default_pieces: 1000,
                is_played_to_limit: false,
                aim: Aim::Battle,
                rising_garbage: false,
                sends_garbage: true,
                has_winner: true,
            },
            Self::Dig => ContestInfo {
                title: "Dig race",
                goal: "Clearing all the garbage in the fewest pieces wins.",
                rewards: "Clean digging: never cover the holes that come next.",
                unit: "rows",
                default_pieces: 200,
                is_played_to_limit: false,
                aim: Aim::Dig,
                rising_garbage: false,
                sends_garbage: false,
                has_winner: true,
            },
            Self::Open => ContestInfo {
                title: "Open play",
                goal: "Each plays on for as long as it can.",
                rewards: "A long life: never take a risk.",
                unit: "lines",
                default_pieces: 250_000,
                is_played_to_limit: false,
                aim: Aim::Survival,
                rising_garbage: false,
                sends_garbage: false,
                has_winner: false,
            },
        }
    }

    /// Each player's limit of pieces under these rules, unless another is chosen.
    pub fn default_limit(self, rules: Rules) -> u64 {
        self.info().default_pieces.max(PIECES_A_DIG_ROW * u64::from(self.rules(rules).dig))
    }

    /// The figure that stands beside a player's name.
    pub fn tally(self, game: &Game) -> u64 {
        match self {
            Self::Race => game.score(),
            Self::Survival => game.pieces(),
            Self::Battle => game.attack,
            Self::Dig => u64::from(game.rules.dig) - u64::from(game.view().dig.left()),
            Self::Open => game.lines(),
        }
    }

    /// What is better in it, with this limit of pieces.
    pub fn objective(self, limit: u64) -> Objective {
        match self {
            Self::Race => Objective::Most(Measure::Score),
            Self::Survival => Objective::Most(Measure::Pieces),
            Self::Battle => Objective::Battle { limit },
            Self::Dig => Objective::Dig { measure: Measure::Pieces, limit },
            Self::Open => Objective::Most(Measure::Lines),
        }
    }

    /// A visitor's rules, made fit for this contest: a dig race has rows to dig and no other garbage, and no other
    /// contest has such rows.
    pub fn fit(self, rules: Rules) -> Rules {
        match self {
            Self::Dig if rules.dig == 0 => Rules { dig: DEFAULT_DIG_ROWS, rising: false, ..rules },
            Self::Dig => rules,
            _ => Rules { dig: 0, ..rules },
        }
    }

    /// The rules of the games in this contest.
    pub fn rules(self, rules: Rules) -> Rules {
        let rules = self.fit(rules);
        Rules { rising: rules.rising || self.info().rising_garbage, ..rules }
    }

    /// A game's start, made into that of a game in this contest.
    pub fn start(self, start: &Start) -> Start {
        Start { rules: self.rules(start.rules), aim: self.info().aim, ..start.clone() }
    }
}

impl FromStr for Contest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(pick_variant("contest", text)?)
    }
}

serde_as_text!(Contest);
