//! Replays: how games began and what happened in them. Reading one plays it again and checks every move.
//!
//! Format 1 holds one game. Format 2 holds a match: one or more games, with names, places and times.

mod events;
mod file;
mod game;
mod lines;
mod reader;

#[cfg(test)]
mod tests;

pub use file::{MAX_MOVES, Match, MatchBoard, MatchReplay, write, write_match};
pub use game::Replay;
#[cfg(test)]
pub use reader::read;
pub use reader::{Reader, read_match};
