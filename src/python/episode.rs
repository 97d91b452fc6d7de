//! One board's game in an environment, and the options that it is played by.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Measure, Move, Rules, Start};

/// What an environment is made with. docs/python.md describes each.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    /// The rules of every game.
    pub rules: Rules,
    /// What describes a move.
    pub features: Vec<String>,
    /// What the reward counts.
    pub measure: Measure,
    /// Where a game is truncated; 0 for never.
    pub max_pieces: u64,
    /// How many moves the arrays have room for, unless the rules decide.
    pub max_moves: Option<usize>,
    /// Whether a masked action is an error.
    pub strict: bool,
    /// Whether observations hold the board after each move.
    pub boards: bool,
    /// Whether the step after a game's last deals the next game.
    pub autoreset: bool,
}

/// One board's game.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Episode {
    pub seed: u64,
    pub index: u64,
    pub game: Game,
    /// What the actions stand for.
    pub moves: Vec<Move>,
    /// Whether the last action was masked.
    pub was_illegal: bool,
}

impl Episode {
    pub fn new(rules: Rules, seed: u64, index: u64) -> Self {
        let game = Game::from_start(&Start::new(rules, seed, index));
        Self { seed, index, game, moves: Vec::new(), was_illegal: false }
    }

    pub fn next(&self) -> Self {
        Self::new(self.game.rules, self.seed, self.index.wrapping_add(1))
    }

    pub fn is_terminated(&self) -> bool {
        self.game.end().is_some()
    }

    /// The game itself goes on, so that its last observation still has the moves from which a learner can value it.
    pub fn is_truncated(&self, max_pieces: u64) -> bool {
        !self.is_terminated() && max_pieces > 0 && self.game.pieces() >= max_pieces
    }

    pub fn is_due_for_reset(&self, options: &Options) -> bool {
        options.autoreset && (self.is_terminated() || self.is_truncated(options.max_pieces))
    }

    pub fn play(&mut self, action: usize) {
        self.was_illegal = action >= self.moves.len();
        match self.moves.get(action) {
            Some(&mv) => drop(self.game.apply(mv)),
            None => self.game.forfeit(),
        }
        self.moves.clear();
    }
}
