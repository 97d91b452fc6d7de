//! All that a visitor can do with replays. A kept game is opened by its address.

use crate::engine::Aim;

#[derive(Clone, Debug)]
pub enum ReplayAction {
    /// One replay, two to compare or a fumen to review, by name and contents.
    OpenFiles(Vec<(String, Vec<u8>)>),
    SetPlaying(bool),
    /// To a moment: a number of moves, or of milliseconds in a timed match.
    Seek(u64),
    PreviousMove,
    NextMove,
    /// A board, by its position in the match.
    Explain(usize),

    /// Likewise.
    Review(usize),
    ReviewFumen(String),
    CloseReview,
    JudgeBy(Aim),
    /// The stretch that begins with the move of this number.
    ReviewFrom(usize),
    /// By its index among the review's turns.
    ShowTurn(usize),
    /// Play so many moves of the continuations.
    ShowStep(usize),
    /// Practise from the turn on show.
    TryAgain,
    Practise(usize),
}
