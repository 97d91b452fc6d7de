//! Experiments: many games, cut into resumable tasks and merged in game order, so that the result is the same on any
//! number of threads or workers. docs/lab.md explains the methods.

// Who plays, where, and in which pieces of work.
mod command;
mod forfeit;
mod host;
mod live_agents;
mod player;
mod setup;
mod shared_tables;
mod tasks;

// What is made of the games.
mod estimate;
mod finding;
mod paired;
mod standing;
pub(crate) mod stats;
mod summary;

// What the experiments share.
mod battles;
pub(crate) mod defaults;
pub(crate) mod grid;
mod in_order;
mod job;
mod report;

// The experiments.
pub(crate) mod challenge;
pub(crate) mod compare;
mod comparison;
pub(crate) mod forecast;
pub(crate) mod lifetime;
pub(crate) mod review;
pub(crate) mod speed;
pub(crate) mod sweep;
pub(crate) mod tournament;
pub(crate) mod training;
pub(crate) mod tune;
pub(crate) mod yokota;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use comparison::{Comparison, ComparisonError, Difference};

pub(crate) use crate::engine::Measure;
pub(crate) use finding::Finding;
pub(crate) use host::{Deadline, Host};
pub(crate) use job::{Job, Schedule};
pub(crate) use live_agents::{LiveAgent, LiveAgents};
pub(crate) use player::Player;
pub(crate) use report::{Figure, Lineup, Point, Report, SeatSpec, Series};
pub(crate) use setup::{FIRST_TUNING_GAME, Sequence, Setup};
pub(crate) use shared_tables::SharedTables;
pub(crate) use stats::lead::{Lead, lead};
pub(crate) use summary::Summary;
pub(crate) use tasks::Task;
#[cfg(test)]
pub(crate) use tasks::bout::Bout;
pub(crate) use tasks::bout::name_in_replay;
pub(crate) use tasks::training::Training;
