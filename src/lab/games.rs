//! One player's run of games: the task behind most experiments.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::player::ask;
use super::{Player, Workshop};
use crate::agents::Method;
use crate::engine::{End, Game, Move, Piece, RuleSet, Rules, Start};
use crate::error::Result;

/// How many moves pass between looks at the clock.
pub(super) const MOVES_A_GLANCE: u64 = 16;

/// Which games an experiment plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub seed: u64,
    pub first_game: u64,
    pub games: u64,
    pub max_pieces: Option<u64>,
    /// If there are any, each is one game, and has its file's name.
    pub sequences: Vec<(String, Arc<Vec<Piece>>)>,
}

impl Setup {
    pub const DEFAULT_SEED: u64 = 1;
    pub const MAX_GAMES: u64 = 10_000_000;

    pub fn new(rules: Rules, games: u64) -> Self {
        let is_short = rules.set == RuleSet::Research && rules.height <= 10;
        let max_pieces = (!is_short).then_some(10_000);
        Self { rules, seed: Self::DEFAULT_SEED, first_game: 0, games, max_pieces, sequences: Vec::new() }
    }

    pub fn on_sequences(self, sequences: Vec<(String, Arc<Vec<Piece>>)>) -> Self {
        if sequences.is_empty() { self } else { Self { games: sequences.len() as u64, sequences, ..self } }
    }

    /// The start of the experiment's `nth` game.
    pub fn start(&self, nth: u64) -> Start {
        let start = Start::new(self.rules, self.seed, self.first_game + nth);
        match usize::try_from(nth).ok().and_then(|nth| self.sequences.get(nth)) {
            Some((_, pieces)) => Start { script: pieces.clone(), script_only: true, ..start },
            None => start,
        }
    }

    pub(super) fn options(&self) -> Vec<(&'static str, String)> {
        let mut options = vec![("rules", self.rules.to_string()), ("seed", self.seed.to_string())];
        options.extend(self.sequences.iter().map(|(name, _)| ("sequence", name.clone())));
        options.extend(self.sequences.is_empty().then(|| ("games", self.games.to_string())));
        options.extend((self.first_game > 0).then(|| ("first-game", self.first_game.to_string())));
        options.push(("max-pieces", self.max_pieces.unwrap_or(0).to_string()));
        options
    }

    /// The fields that every JSON result starts with, joined with `more`.
    pub(super) fn json(&self, mut more: serde_json::Value) -> serde_json::Value {
        more["rules"] = self.rules.to_string().into();
        more["seed"] = self.seed.into();
        more["first_game"] = self.first_game.into();
        more["max_pieces"] = self.max_pieces.into();
        more
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub game: u64,
    pub lines: u64,
    pub pieces: u64,
    pub score: u64,
    pub tetrises: u64,
    pub attack: u64,
    pub fallback_moves: u64,
    pub end: End,
}

impl GameResult {
    /// Whether the game was stopped while alive, so that its lines are only a lower bound.
    pub fn is_censored(&self) -> bool {
        self.end != End::ToppedOut
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Games {
    pub player: Player,
    setup: Setup,
    /// The games still to finish.
    left: Range<u64>,
    /// A game that was paused, with its fallback moves so far.
    paused: Option<(Game, u64)>,
    pub results: Vec<GameResult>,
    /// Every move, if they are to be kept.
    pub moves: Option<Vec<Move>>,
    pub seconds: f64,
}

impl Games {
    pub fn new(player: Player, setup: Setup, games: Range<u64>) -> Self {
        Self { player, setup, left: games, paused: None, results: Vec::new(), moves: None, seconds: 0.0 }
    }

    pub fn is_done(&self) -> bool {
        self.left.is_empty()
    }

    pub fn advance(&mut self, shop: &dyn Workshop, until: f64) -> Result<()> {
        let mut agent = self.player.build(shop)?;
        let (began, limit) = (shop.now(), self.setup.max_pieces.unwrap_or(u64::MAX));
        let mut played: u64 = 0;
        'games: while !self.is_done() {
            let fresh = || (Game::from_start(&self.setup.start(self.left.start)), 0);
            let (mut game, mut fallback_moves) = self.paused.take().unwrap_or_else(fresh);
            let end = loop {
                game.cap_at(limit);
                if let Some(end) = game.end() {
                    break end;
                }
                played += 1;
                if played.is_multiple_of(MOVES_A_GLANCE) && until.is_finite() && shop.now() > until {
                    self.paused = Some((game, fallback_moves));
                    break 'games;
                }
                let choice = ask(&mut *agent, &game)?;
                fallback_moves += u64::from(choice.method == Method::Fallback);
                self.moves.iter_mut().for_each(|moves| moves.push(choice.mv));
                game.apply(choice.mv);
            };
            self.results.push(GameResult {
                game: self.setup.first_game + self.left.start,
                lines: game.lines(),
                pieces: game.pieces(),
                score: game.score(),
                tetrises: game.tetrises,
                attack: game.attack,
                fallback_moves,
                end,
            });
            self.left.start += 1;
        }
        self.seconds += shop.now() - began;
        Ok(())
    }
}
