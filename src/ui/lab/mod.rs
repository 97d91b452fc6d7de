//! The lab: the form of an experiment, and what it finds.

mod fields;
mod follow_up;
mod form;
mod results;
mod roster;
mod view;

pub(super) use view::LabView;
