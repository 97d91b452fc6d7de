//! Chapter 3, "Learn from rewards".

pub(super) mod one_move;
pub(super) mod pupils;
pub(super) mod text;
pub(super) mod window;
