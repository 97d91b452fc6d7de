//! The replay view: recent games, and a scrubber through one of them.

mod player;
mod view;

pub(super) use view::ReplayView;
