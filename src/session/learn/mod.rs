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
pub mod luck;
pub mod moves;
pub mod rewards;
pub mod surfaces;

pub use action::{Guess, Input, LearnAction};
pub use comparison::Comparison;
pub use contents::{Chapter, Section};
pub use figure::Question;
pub use model::LearnView;
pub use rule_trial::RuleTrial;
