//! The replay view: recent games, and a scrubber through one of them.

mod action;
mod model;
mod viewer;

pub(crate) use action::ReplayAction;
pub(crate) use model::ReplayView;
pub(crate) use viewer::Viewer;
