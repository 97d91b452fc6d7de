//! Experiments: many games, cut into resumable tasks and merged in game order, so that the result is the same on any
//! number of threads or workers.

pub(crate) mod compare;
pub(crate) mod forecast;
pub(crate) mod grid;
mod host;
mod job;
mod live_agents;
mod player;
mod rating;
mod report;
mod setup;
pub(crate) mod speed;
pub(crate) mod stats;
pub(crate) mod summary;
pub(crate) mod sweep;
mod tasks;
pub(crate) mod tournament;
pub(crate) mod training;
pub(crate) mod tune;
mod tuner;
pub(crate) mod yokota;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use host::{Deadline, Host};
pub(crate) use job::{Job, Schedule};
pub(crate) use live_agents::LiveAgents;
pub(crate) use player::Player;
pub(crate) use report::{Figure, Point, Report, Series};
pub(crate) use setup::{FIRST_TUNING_GAME, Setup};
pub(crate) use tasks::Task;
pub(crate) use tasks::bout::Bout;
pub(crate) use tasks::games::GameResult;
