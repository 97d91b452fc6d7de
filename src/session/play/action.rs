//! All that a visitor can do in the play view, besides moving their piece.

use crate::agents::AgentSpec;
use crate::session::agent_edit::AgentEdit;
use crate::session::history::Direction;
use crate::session::setups::{Hints, Mode, Pace};

/// Help that costs a game its chance of a personal best, and so is confirmed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Show the best move.
    Hint,
    /// Let the agent play on.
    HandOver,
    /// Open the board in the position view.
    Explain,
}

#[derive(Clone, Debug)]
pub enum PlayAction {
    /// Begin a game, or resume the paused one.
    Start,
    Pause,
    /// Begin a new game. The present one can be resumed later. Practice goes back to its start.
    Restart,
    GiveUp,

    SetMode(Mode),
    /// Get ready for a game of Versus against this agent.
    Challenge(AgentSpec, Pace),
    /// The length of a dig race.
    SetRows(u16),
    EditAgent(AgentEdit),
    /// Undo or redo a change to the agent.
    AgentHistory(Direction),
    SetPace(Pace),
    /// As the visitor typed it. Empty for new pieces in every game.
    SetSeed(String),

    AskFor(Help),
    AcceptHelp,
    DeclineHelp,
    TakeBack,

    /// These are for practice alone.
    History(Direction),
    SetGravity(u8),
    SetHints(Hints),
    NewPractice,
    /// A board or a fumen to practise from.
    Load(String),
    /// From another try at a move, to the review that offered it.
    BackToReview,

    WatchReplay,
    Review,
    MakeTwin,
    SeatInArena(AgentSpec),
}
