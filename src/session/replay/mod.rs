//! The replay view: recent games, and a scrubber through one of them or its review.

mod action;
mod address;
mod continuation;
mod loading;
mod model;
mod reviewer;
mod viewer;

pub use action::ReplayAction;
pub use model::ReplayView;
pub use reviewer::{Reviewer, Side};
pub use viewer::Viewer;
