//! All that a visitor can do with replays. A kept game is opened by its address.

#[derive(Clone, Debug)]
pub(crate) enum ReplayAction {
    /// One replay, or two to compare, by name and contents.
    OpenFiles(Vec<(String, Vec<u8>)>),
    SetPlaying(bool),
    /// To a moment: a number of moves, or of milliseconds in a timed match.
    Seek(u64),
    PreviousMove,
    NextMove,
    /// A board, by its position in the match.
    Explain(usize),
    Practise(usize),
}
