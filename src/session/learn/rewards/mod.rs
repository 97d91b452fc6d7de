//! The figures of "Learn from rewards", on Sarjant's learner.

mod one_move;
mod plain;
mod pupils;
mod skyscraper;
mod window;

pub(crate) use one_move::OneMove;
pub(crate) use plain::KIND;
pub(crate) use pupils::Pupils;
pub(crate) use skyscraper::Skyscraper;
pub(crate) use window::Window;
