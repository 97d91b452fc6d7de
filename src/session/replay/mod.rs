//! The replay view: recent games, and a scrubber through one of them or its review.

mod action;
mod address;
mod continuation;
mod loading;
mod model;
mod reviewer;
mod viewer;

pub(crate) use action::ReplayAction;
pub(crate) use model::ReplayView;
pub(crate) use reviewer::{Reviewer, Side};
pub(crate) use viewer::Viewer;
