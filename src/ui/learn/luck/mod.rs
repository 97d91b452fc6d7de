//! Chapter 4, "Was it luck?".

mod common;
mod matches;
mod narrowing;
mod pairing;
mod text;

pub(super) use text::{CREDIT, five_games, interval, same_pieces};
