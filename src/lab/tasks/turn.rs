//! One agent's move in one game.

use crate::agents::{Agent, Choice};
use crate::engine::Game;
use crate::error::{Error, Result};

/// What came of asking an agent to move.
pub(in crate::lab) enum MoveOutcome {
    Played {
        choice: Choice,
        /// Garbage for an opponent.
        sent: u32,
    },
    Forfeited {
        reason: String,
    },
}

/// Plays a move that is trusted to be legal, or ends the game as lost if the agent forfeits. Test builds check a
/// sample of the moves.
#[inline]
pub(in crate::lab) fn take_turn(agent: &mut dyn Agent, game: &mut Game) -> Result<MoveOutcome> {
    let choice = match agent.choose(&game.view()) {
        Ok(choice) => choice,
        Err(Error::Forfeit(reason)) => {
            game.forfeit();
            return Ok(MoveOutcome::Forfeited { reason });
        }
        Err(error) => return Err(error),
    };
    debug_assert!(!game.pieces().is_multiple_of(61) || game.check(choice.mv).is_ok(), "unreachable move {}", choice.mv);
    Ok(MoveOutcome::Played { choice, sent: game.apply(choice.mv).sent })
}
