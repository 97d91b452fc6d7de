//! The choices that decide an arena round or a person's game. Links and storage both hold them.

mod arena;
mod challenge;
mod play;

pub(crate) use arena::{ArenaSetup, MAX_PIECES, MAX_SEATS, RoundSetup, Speed};
pub(crate) use challenge::ChallengeSetup;
pub(crate) use play::{Hints, Mode, Pace, PlaySetup};
