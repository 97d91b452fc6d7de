//! All that a visitor can do in the play view, besides moving their piece.

use crate::session::agent_edit::AgentEdit;
use crate::session::setups::{Hints, Mode, Pace};

/// Help that costs a game its chance of a personal best, and so is confirmed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    /// Let the agent play on.
    HandOver,
    /// Open the board in the position view.
    Explain,
}

#[derive(Clone, Debug)]
pub(crate) enum PlayAction {
    /// Begin a game, or resume the paused one.
    Start,
    Pause,
    /// Begin a new game. The present one can be resumed later. Practice goes back to its start.
    Restart,
    GiveUp,
    /// Take up an unfinished game by its name in storage.
    Resume(String),

    SetMode(Mode),
    /// The length of a dig race.
    SetRows(u16),
    EditAgent(AgentEdit),
    SetPace(Pace),
    /// As the visitor typed it. Empty for new pieces in every game.
    SetSeed(String),
    /// Make a link's choices the visitor's own, or go back to their own.
    Adopt,
    GoHome,

    Hint,
    AskFor(Help),
    AcceptHelp,
    DeclineHelp,
    TakeBack,

    /// These are for practice alone.
    Undo,
    Redo,
    SetGravity(u8),
    SetHints(Hints),
    NewPractice,
    /// A board or a fumen to practise from.
    Load(String),
    /// From another try at a move, to the review that offered it.
    BackToReview,

    WatchReplay,
    Review,
}
