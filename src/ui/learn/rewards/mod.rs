//! Chapter 3, "Learn from rewards".

mod one_move;
mod pupils;
mod skyscraper;
mod text;
mod window;

pub(super) use text::{CREDIT, additions, ending, reward, skyscraper, training, window};
