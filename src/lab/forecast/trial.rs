//! The contest on screen, and what is measured in it.

use super::quantity::Quantity;
use crate::engine::{Contest, Measure, Objective, Rules};
use crate::lab::player::Player;
use crate::lab::setup::Setup;

/// No setting is sampled more often than this.
pub(super) const MAX_SAMPLES: usize = 2000;

/// The contest on screen, and the seat in it whose settings are in question.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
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
    pub(super) fn is_battle(&self) -> bool {
        self.contest.info().sends_garbage
    }

    /// What the verdict is about.
    pub fn quantity(&self) -> Quantity {
        let has_opponents = self.seats.len() > 1 && self.contest.info().has_winner;
        if has_opponents || self.is_battle() { Quantity::Wins } else { self.figure() }
    }

    /// What the seat's own games come to, whoever wins.
    pub fn figure(&self) -> Quantity {
        match self.contest {
            Contest::Open => Quantity::Lifetime,
            Contest::Battle => Quantity::Mean(Objective::Most(Measure::Attack)),
            _ => Quantity::Mean(self.objective()),
        }
    }

    pub(super) fn objective(&self) -> Objective {
        self.contest.objective(self.limit)
    }

    /// Its games, from the index `first_game` on.
    pub(super) fn setup(&self, first_game: u64) -> Setup {
        Setup {
            aim: self.contest.info().aim,
            seed: self.seed,
            first_game,
            max_pieces: Some(self.limit),
            ..Setup::new(self.contest.rules(self.rules), MAX_SAMPLES as u64)
        }
    }

    /// Everyone in a battle in which `player` has the seat. A seat that is alone meets the player listed there.
    pub(super) fn battle_with(&self, player: &Player) -> Vec<Player> {
        let mut players: Vec<Player> = self.seats.iter().map(Player::frozen).collect();
        if players.len() == 1 {
            players.push(players[0].clone());
        }
        players[self.seat] = player.clone();
        players
    }
}

/// Where the games of each use begin. They are apart, so that a value that was picked from a curve for its luck on some
/// games is never judged on those.
pub(super) mod first_game {
    use crate::engine::Start;

    pub const FORECAST: u64 = 2 * Start::FIRST_TUNING_GAME;
    pub const CURVE: u64 = 3 * Start::FIRST_TUNING_GAME;
}
