//! What a tuning aims for, and how hard it tries.

use crate::agents::AgentSpec;
use crate::engine::{Contest, Measure};
use crate::lab::defaults::{Pace, Purpose, Request};
use crate::lab::player::Player;
use crate::lab::setup::Setup;

/// What weights are judged by.
#[derive(Clone, Debug)]
pub enum Criterion {
    /// The mean of a measure over whole games.
    Mean(Measure),
    /// Battles won against this opponent.
    Wins(Player),
    /// A lifetime that is too long to play out: one repeat of splitting, with so many paths.
    Lifetime { paths: usize },
}

impl Criterion {
    /// Enough for a rough lifetime. Many rough ones teach the search more than a few exact ones.
    pub const PATHS: usize = 100;

    pub(super) fn label(&self) -> String {
        match self {
            Self::Mean(measure) => measure.to_string(),
            Self::Wins(_) => "share of battles won".to_owned(),
            Self::Lifetime { .. } => "lifetime, as log10 of lines".to_owned(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct TuneOptions {
    pub generations: u64,
    pub population: u64,
    /// The first standard deviation, relative to the size of the starting weights.
    pub spread: f64,
    /// The weights to tune: `all`, a list of keys, or empty for the main ones and all that are not zero.
    pub keys: String,
    pub criterion: Criterion,
    /// Of the final test, unless that is of a lifetime.
    pub test_games: u64,
}

impl Default for TuneOptions {
    fn default() -> Self {
        Self {
            generations: 15,
            population: 40,
            spread: 0.5,
            keys: String::new(),
            criterion: Criterion::Mean(Measure::Lines),
            test_games: 500,
        }
    }
}

impl TuneOptions {
    /// The games of a generation and the effort, for tuning by whole games.
    pub fn for_games(request: &Request, start: &AgentSpec) -> (Setup, Self) {
        let players = [start.clone().into()];
        let (setup, measure) = request.settle(Purpose::Tune, &players);
        let is_picked = request.contest_for(Purpose::Tune).is_some();
        let effort = if is_picked { Self::for_picked_rules(&players) } else { Self::default() };
        (setup, Self { criterion: Criterion::Mean(measure), ..effort })
    }

    /// The same for tuning by battles against an opponent.
    pub fn for_battles(request: &Request, start: &AgentSpec, opponent: Player) -> (Setup, Self) {
        let players = &[start.clone().into(), opponent.clone()];
        let (pace, effort) = match request.rules {
            Some(_) => (None, Self::default()),
            None => (Some(Pace::of(players)), Self::for_picked_rules(players)),
        };
        let setup = request.settle_contest(Contest::Battle, Purpose::Tune.default_games(pace));
        (setup, Self { criterion: Criterion::Wins(opponent), ..effort })
    }

    /// The rules that are picked have a preview and hold, under which moves take longer.
    fn for_picked_rules(players: &[Player]) -> Self {
        match Pace::of(players) {
            Pace::Quick => Self { generations: 12, population: 30, ..Self::default() },
            Pace::Slow => Self { generations: 3, population: 8, test_games: 12, ..Self::default() },
        }
    }
}
