//! Tuning an agent's weights, then measuring the result on games that the tuner never saw.

mod by_games;
mod by_lifetime;
mod by_wins;
mod search;
mod tuner;

pub(crate) use by_games::Tune;
pub(crate) use by_lifetime::TuneLifetime;
pub(crate) use by_wins::TuneWins;
pub(crate) use search::TuneOptions;
