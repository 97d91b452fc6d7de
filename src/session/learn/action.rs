//! What a reader can do.

use crate::agents::pagerank::Ranking;
use crate::agents::pagerank::thumb::Rule;
use crate::engine::Piece;
use crate::session::brush::BoardInput;

#[derive(Clone, Copy, Debug)]
pub enum LearnAction {
    /// Answer the section's question, which opens its figure.
    Guess(Guess),
    Handle(Input),
    /// Start a figure afresh after its worker has failed. The guess stands.
    TryAgain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    /// One of the question's options.
    Option(usize),
    Skipped,
}

/// A way to handle a figure. Each figure takes those that mean something to it, and ignores the rest.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Board(BoardInput),
    /// The figure's main button.
    Press,
    /// Go on to another board, or to other pieces.
    Another,
    Restart,
    /// Choose one of the things that the figure lists.
    Choose(usize),
    ChoosePiece(Piece),
    ChooseRanking(Ranking),
    ChooseRule(Rule),
    /// Move the figure's own slider to this notch.
    Slide(usize),
    /// Set a parameter of the figure's agent.
    Tune(&'static str, f64),
}
