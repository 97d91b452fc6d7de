//! Which games an experiment plays.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::command::CommandLine;
use crate::engine::{Aim, Contest, Measure, Objective, Piece, Rules, Start};

pub const FIRST_TUNING_GAME: u64 = Start::FIRST_TUNING_GAME;

/// The pieces of one game, after the name of their file.
pub type Sequence = (String, Arc<Vec<Piece>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    #[serde(default)]
    pub aim: Aim,
    pub seed: u64,
    pub first_game: u64,
    pub games: u64,
    pub max_pieces: Option<u64>,
    /// If there are any, each is one game.
    pub sequences: Vec<Sequence>,
}

impl Setup {
    pub const DEFAULT_SEED: u64 = 1;
    pub const MAX_GAMES: u64 = 10_000_000;
    pub const DEFAULT_CAP: u64 = 10_000;

    /// Games have the default cap, or more in a long dig race. On a short board under `research` rules they all end,
    /// and have none.
    pub fn new(rules: Rules, games: u64) -> Self {
        let max_pieces = if rules.dig > 0 {
            Some(Self::DEFAULT_CAP.max(Contest::Dig.default_limit(rules)))
        } else if rules.set.drops_from_above() && rules.height <= 10 {
            None
        } else {
            Some(Self::DEFAULT_CAP)
        };
        Self {
            rules,
            aim: Aim::default(),
            seed: Self::DEFAULT_SEED,
            first_game: 0,
            games,
            max_pieces,
            sequences: Vec::new(),
        }
    }

    /// For an experiment that plays no whole games, and so has no number of them and no cap.
    pub fn open_ended(rules: Rules, seed: u64) -> Self {
        Self { seed, max_pieces: None, ..Self::new(rules, 0) }
    }

    /// The games of a generation of tuning, which no other generation plays.
    pub(super) fn of_generation(&self, generation: u64) -> Self {
        Self { first_game: FIRST_TUNING_GAME + generation * self.games, ..self.clone() }
    }

    /// The most pieces that a game may have.
    pub fn limit(&self) -> u64 {
        self.max_pieces.unwrap_or(u64::MAX)
    }

    /// What is better in these games, by this measure.
    pub fn objective(&self, measure: Measure) -> Objective {
        Objective::new(measure, self.rules, self.limit())
    }

    /// The start of the experiment's `nth` game.
    pub fn start(&self, nth: u64) -> Start {
        let start = Start { aim: self.aim, ..Start::new(self.rules, self.seed, self.first_game + nth) };
        match usize::try_from(nth).ok().and_then(|nth| self.sequences.get(nth)) {
            Some((_, pieces)) => Start { script: pieces.clone(), script_only: true, ..start },
            None => start,
        }
    }

    /// Its game with this index, alone.
    pub(super) fn of_one_game(&self, index: u64) -> Self {
        let sequence = self.sequences.get((index - self.first_game) as usize);
        Self { first_game: index, games: 1, sequences: sequence.into_iter().cloned().collect(), ..self.clone() }
    }

    /// Adds the options that choose these games.
    pub(super) fn add_options(&self, command: CommandLine) -> CommandLine {
        command
            .option("rules", self.rules)
            .option("seed", self.seed)
            .options("sequence", self.sequences.iter().map(|(name, _)| name))
            .options("games", self.sequences.is_empty().then_some(self.games))
            .options("first-game", (self.first_game > 0).then_some(self.first_game))
            .option("max-pieces", self.max_pieces.unwrap_or(0))
    }

    /// The fields that every JSON result starts with, joined with `more`.
    pub(super) fn json(&self, mut more: Value) -> Value {
        more["rules"] = self.rules.to_string().into();
        more["seed"] = self.seed.into();
        more["first_game"] = self.first_game.into();
        more["max_pieces"] = self.max_pieces.into();
        more
    }
}
