//! The Tetris Bot Protocol, both ways: JSON, a message a line, over standard input and output.

mod guest;
mod messages;
mod process;
mod serve;

pub(super) use guest::Guest;
pub(super) use process::Launch;
pub(super) use serve::serve;
