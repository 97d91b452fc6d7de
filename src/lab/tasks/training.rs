//! A learner playing game after game.

use serde::{Deserialize, Serialize};

use super::turn::take_turn;
use crate::agents::substate::training_game;
use crate::agents::{AgentSpec, LearnedTable, OwnModel};
use crate::engine::{Game, Rules};
use crate::error::Result;
use crate::lab::host::Host;
use crate::lab::player::Player;

/// Each slice copies the table in and out, so it should not be shorter than this.
const MOVES_BETWEEN_LOOKS: u64 = 1024;

/// Some of the training's games, exploring moves and all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    /// The games that ended in it.
    pub games: u64,
    pub lines: u64,
}

impl Stretch {
    pub fn mean_lines(&self) -> f64 {
        self.lines as f64 / self.games.max(1) as f64
    }
}

/// The learner's whole state. As a task, it learns until `goal` pieces.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Training {
    pub spec: AgentSpec,
    pub rules: Rules,
    pub seed: u64,
    pub table: LearnedTable,
    /// What has been played since this was last taken.
    pub stretch: Stretch,
    pub pieces: u64,
    pub goal: u64,
    game: Game,
    games_begun: u64,
}

impl Training {
    pub fn new(spec: AgentSpec, table: LearnedTable, rules: Rules, seed: u64) -> Self {
        let game = training_game(rules, seed, 0);
        Self { spec, rules, seed, table, stretch: Stretch::default(), pieces: 0, goal: 0, game, games_begun: 1 }
    }

    /// The game that it is playing.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_done(&self) -> bool {
        self.pieces >= self.goal
    }

    pub fn advance(&mut self, host: &dyn Host, until: f64) -> Result<()> {
        let table = OwnModel { name: String::new(), model: self.table.clone().into() };
        let mut agent = Player::Agent(self.spec.learning(), Some(table)).build(host)?;
        while !self.is_done() {
            let lines_before = self.game.lines();
            take_turn(&mut *agent, &mut self.game)?;
            self.stretch.lines += self.game.lines() - lines_before;
            self.pieces += 1;
            if self.game.end().is_some() {
                self.game = training_game(self.rules, self.seed, self.games_begun);
                self.games_begun += 1;
                self.stretch.games += 1;
            }
            if self.pieces.is_multiple_of(MOVES_BETWEEN_LOOKS) && host.now() > until {
                break;
            }
        }
        if let Some(learned) = self.spec.learned_table_of(&*agent) {
            self.table = learned;
        }
        Ok(())
    }
}
