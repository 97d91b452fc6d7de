//! Chapter 3, "Learn from rewards".

mod one_move;
mod pupils;
mod skyscraper;
mod text;
mod window;

pub(super) use text::{CREDIT, additions, reward, skyscraper, training, window};
