//! Tuning an agent's weights, then measuring the result on games that the tuner never saw.

mod cross_entropy;
mod job;
mod options;
mod round;
mod search;

pub use job::Tune;
pub use options::{Criterion, TuneOptions};
