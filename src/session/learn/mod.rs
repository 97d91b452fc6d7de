//! Learn: the three designs and the statistics, explained a section at a time. Each section has one figure, whose
//! numbers come from the agents and the lab. Nothing here is given the visitor's storage.

mod action;
mod boards;
mod comparison;
mod contents;
mod figure;
mod model;
mod rule_trial;

// The figures, by chapter.
pub(crate) mod luck;
pub(crate) mod moves;
pub(crate) mod rewards;
pub(crate) mod surfaces;

pub(crate) use action::{Guess, Input, LearnAction};
pub(crate) use comparison::Comparison;
pub(crate) use contents::{Chapter, Section};
pub(crate) use figure::Question;
pub(crate) use model::LearnView;
pub(crate) use rule_trial::RuleTrial;
