//! Experiments: many games, cut into resumable tasks and merged in game order, so that the result is the same on any
//! number of threads or workers. docs/lab.md explains the methods.

// Who plays, where, and in which pieces of work.
mod command;
mod forfeit;
mod host;
mod live_agents;
mod player;
mod setup;
mod shared_models;
mod tasks;

// What is made of the games.
mod estimate;
mod finding;
mod paired;
mod standing;
pub mod stats;
mod summary;

// What the experiments share.
mod battles;
pub mod defaults;
pub mod grid;
mod in_order;
mod job;
mod report;

// The experiments.
pub mod challenge;
pub mod compare;
mod comparison;
pub mod forecast;
pub mod lifetime;
pub mod review;
pub mod speed;
pub mod sweep;
pub mod tournament;
pub mod training;
pub mod tune;
pub mod twin;
pub mod yokota;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use comparison::{Comparison, ComparisonError, Difference};

pub use crate::engine::Measure;
pub use finding::Finding;
pub use host::{Deadline, Host};
pub use job::{Job, Schedule};
pub use live_agents::{LiveAgent, LiveAgents};
pub use player::Player;
pub use report::{Figure, Lineup, Point, Report, SeatSpec, Series};
pub use setup::{FIRST_TUNING_GAME, Sequence, Setup};
pub use shared_models::SharedModels;
pub use stats::lead::{Lead, lead};
pub use summary::Summary;
pub use tasks::Task;
#[cfg(test)]
pub use tasks::bout::Bout;
pub use tasks::bout::name_in_replay;
pub use tasks::training::Training;
