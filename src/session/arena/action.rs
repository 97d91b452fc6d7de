//! All that a visitor can do in the arena.

use crate::engine::{Contest, Rules};
use crate::lab::challenge::Challenge;
use crate::session::agent_edit::AgentEdit;
use crate::session::history::Direction;
use crate::session::setups::Speed;
use crate::session::stage::SeatId;

#[derive(Clone, Debug)]
pub enum ArenaAction {
    SetPaused(bool),
    Step,
    SetSpeed(Speed),
    /// Start again on the same pieces.
    ReplaySeed,
    NewSeed,
    /// Keep a result on screen.
    HoldResult,
    NextRound,

    SetContest(Contest),
    SetRules(Rules),
    /// These three are as the visitor typed them.
    SetSeed(String),
    SetGame(String),
    SetPieces(String),

    AddSeat,
    RemoveSeat(SeatId),
    /// Show this seat's panel.
    Focus(SeatId),
    Edit(SeatId, AgentEdit),
    /// A slider was let go or the formula editor was closed, so the next edit begins a new change.
    EndGesture,
    History(Direction),

    /// Keep the baseline of the forecast for the changes to come, or stop doing so.
    SetPinned(bool),
    /// Move the slider in use to a value that its curve has found clearly better.
    TakeBest,
    OpenChallenge(&'static Challenge),
    /// Judge the first seat at the challenge on show.
    Judge,
    DismissAssignment,

    SetThinking(bool),
    ToggleTablePicture(SeatId),
    ChooseInTablePicture {
        seat: SeatId,
        selector: usize,
        option: usize,
    },
    Retry(SeatId),

    /// Take over an agent's board, or hand it back.
    SetHuman(SeatId, bool),
    /// Join the contest in a seat of one's own, or leave it.
    SetGuest(bool),

    /// A kept table by its id, or the one that the seat's settings give.
    ChooseTable(SeatId, Option<String>),
    /// A file's name and contents.
    ImportModel(SeatId, String, Vec<u8>),
    /// The files of networks or learned tables, each with its name. Each gets a seat.
    SeatModels(Vec<(String, Vec<u8>)>),

    Explain(SeatId),
    Replay(Vec<SeatId>),
    Review(SeatId),
    HoldTournament,

    /// Make the front page that of a first visit again. The arena on show stays among the items.
    StartAfresh,
}
