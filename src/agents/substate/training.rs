//! How a table follows from a sub-state agent's settings.

use serde::{Deserialize, Serialize};

use super::agent::Substate;
use super::brain::{Brain, BrainKind, Learner};
use super::config::{Config, DEFAULT_FLOOR, Overlap};
use crate::agents::Agent;
use crate::engine::{Game, Randomizer, Rules, Start};

/// Pieces in one step of a [`Trainer`].
const STEP_PIECES: u64 = 2048;

/// All the settings that decide a table. Equal recipes give equal tables on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe(Config);

impl Recipe {
    pub const SEED: u64 = 1;

    pub(super) fn of(config: &Config) -> Self {
        // The skyscraper rule and the liking for low windows change only how a table is played.
        let mut config = Config { learn: true, cull: 0, floor: DEFAULT_FLOOR as f32, ..*config };
        if config.learner == Learner::Td {
            // It scores whole boards, so windows never disagree.
            config.overlap = Overlap::Worst;
        }
        Self(config)
    }

    pub fn kind(self) -> BrainKind {
        self.0.brain_kind()
    }

    pub fn pieces(self) -> u64 {
        self.0.training_pieces()
    }

    /// The rules of its games. A learner that holds must see the next piece, and is dealt the bags that go with hold.
    pub fn rules(self) -> Rules {
        if self.0.hold {
            Rules { hold: true, preview: 1, randomizer: Randomizer::Bag, ..Rules::RESEARCH }
        } else {
            Rules::RESEARCH
        }
    }
}

/// Training plays games that no measurement does.
pub fn training_game(rules: Rules, seed: u64, nth: u64) -> Game {
    Game::from_start(&Start::new(rules, seed, Start::FIRST_TUNING_GAME + nth))
}

/// Learns a recipe's table from nothing, a step at a time.
pub struct Trainer {
    recipe: Recipe,
    agent: Substate,
    game: Game,
    games_begun: u64,
    pieces: u64,
}

impl Trainer {
    pub fn new(recipe: Recipe) -> Self {
        let agent = Substate::new(&recipe.0, Brain::untrained(recipe.kind()));
        Self { recipe, agent, game: training_game(recipe.rules(), Recipe::SEED, 0), games_begun: 1, pieces: 0 }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.pieces as f64 / self.recipe.pieces() as f64
    }

    pub fn is_done(&self) -> bool {
        self.pieces >= self.recipe.pieces()
    }

    pub fn step(&mut self) {
        let until = self.recipe.pieces().min(self.pieces + STEP_PIECES);
        while self.pieces < until {
            match self.agent.choose(&self.game.view()) {
                Ok(choice) => _ = self.game.apply(choice.mv),
                Err(_) => self.game.forfeit(),
            }
            self.pieces += 1;
            if self.game.end().is_some() {
                self.game = training_game(self.recipe.rules(), Recipe::SEED, self.games_begun);
                self.games_begun += 1;
            }
        }
    }

    pub fn finish(self) -> Brain {
        let mut brain = self.agent.into_brain();
        brain.round();
        brain
    }
}
