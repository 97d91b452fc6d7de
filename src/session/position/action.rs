//! All that a visitor can do in the position view.

use crate::engine::{Cell, Piece, Rules};
use crate::session::agent_edit::AgentEdit;
use crate::session::brush::BoardInput;
use crate::session::history::Direction;

#[derive(Clone, Debug)]
pub enum PositionAction {
    SetColour(Cell),
    Paint(BoardInput),
    /// The keyboard has left the board.
    HideCursor,
    Clear,
    /// As the visitor typed it.
    SetQueue(String),
    SetHeld(Option<Piece>),
    SetRules(Rules),
    /// A board or a fumen.
    Load(String),
    LoadFile(Vec<u8>),
    /// Of the fumen that was loaded, from 1.
    TurnToPage(usize),
    History(Direction),

    AddAgent,
    /// These name an agent by its id.
    RemoveAgent(u32),
    EditAgent(u32, AgentEdit),
    /// A slider was let go, so the next edit begins a new change.
    ReleaseSlider,
    FocusCandidate {
        agent: u32,
        rank: usize,
    },
    SetThinking(u32, bool),
    PlayCandidate(u32),
    LetAgentPlayOn(u32),
    PlayFromHere,
    PractiseFromHere,
}
