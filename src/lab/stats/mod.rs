//! Statistics that know nothing of the game.

pub(super) mod histogram;
pub(super) mod lead;
pub(super) mod moments;
pub(super) mod rating;
pub(super) mod wins;

pub use moments::Moments;
