//! Chapter 4, "Was it luck?".

mod common;
pub(super) mod matches;
pub(super) mod narrowing;
pub(super) mod pairing;
pub(super) mod text;
