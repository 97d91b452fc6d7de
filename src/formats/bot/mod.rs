//! The messages of the Tetris Bot Protocol: JSON, a message a line. The *host* runs the game, and the *bot* suggests
//! moves for it.

mod legal_moves;
mod messages;
mod situation;

#[cfg(test)]
mod tests;

pub use legal_moves::{LEGAL_MOVES_FEATURE, LegalMove};
pub use messages::{FromBot, FromHost, lines};
pub use situation::{PieceOrder, RandomizerState, Situation};
