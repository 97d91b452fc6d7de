//! Experiments: many games, cut into resumable tasks and merged in game order, so that the result is the same on any
//! number of threads or workers.

pub(crate) mod compare;
pub(crate) mod contest;
pub(crate) mod forecast;
pub(crate) mod games;
pub(crate) mod grid;
mod job;
mod player;
mod rating;
pub(crate) mod speed;
pub(crate) mod stats;
pub(crate) mod summary;
pub(crate) mod sweep;
pub(crate) mod tournament;
pub(crate) mod training;
pub(crate) mod tune;
mod tuner;
pub(crate) mod yokota;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use job::{Figure, Job, Point, Report, Schedule, Series, Task};
pub(crate) use player::{NamedBrain, Player, Workshop};
