//! A game's moves, each graded against the best that the planner finds from the same view. docs/review.md explains it.

mod grading;
mod reason;
mod subject;

#[cfg(test)]
mod tests;

pub(crate) use grading::{Judgement, Review};
pub(crate) use subject::{Subject, Turn};
