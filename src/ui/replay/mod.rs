//! The replay view: recent games, and a scrubber through one of them or its review.

mod review;
mod reviewed_move;
mod view;
mod viewer;

pub(super) use view::ReplayView;
