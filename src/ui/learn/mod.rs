//! Learn: a contents page, and a folder a chapter with its text and a file for each figure.

mod parts;

mod luck;
mod moves;
mod rewards;
mod rule_trial;
mod surfaces;

mod contents;
mod prediction;
mod section;
mod view;

pub(super) use view::LearnView;
