//! The replay view: recent games, and a scrubber through one of them or its review.

mod player;
mod review;
mod reviewed_move;
mod view;

pub(super) use view::ReplayView;
