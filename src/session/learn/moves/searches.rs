//! Yokota's search against the full one: where each tries an upright I, and how their games go.

use crate::agents::{AgentSpec, Explanation};
use crate::engine::{Board, Piece, Rules, WIDTH};
use crate::error::Result;
use crate::lab::yokota::Yokota;
use crate::session::brush::BoardInput;
use crate::session::learn::action::Input;
use crate::session::learn::boards::{explain, game_on};
use crate::session::learn::comparison::Comparison;
use crate::session::learn::figure::{Figure, Question, nearest, option_for};
use crate::session::scene::stack;
use crate::session::workers::Client;

const GAMES: u64 = 20;
const QUESTION: Question = Question {
    text: "Mend both slips, and leave the scoring exactly as it is. How many lines will it clear?",
    options: &["About the same", "Two or three times as many", "Over ten times as many"],
    until_known: "The games are being played.",
};

pub struct Searches {
    /// The original search, and the full one.
    specs: [AgentSpec; 2],
    gap: usize,
    pub board: Board,
    pub opinions: [Explanation; 2],
    pub comparison: Comparison,
}

impl Searches {
    pub(in crate::session::learn) fn new() -> Result<Self> {
        let specs = ["heuristic:search=original".parse()?, "heuristic".parse()?];
        let comparison = Comparison::between(Yokota::setup(GAMES), &specs);
        let mut figure = Self { specs, gap: 0, board: Board::default(), opinions: Default::default(), comparison };
        figure.move_gap(WIDTH - 1)?;
        Ok(figure)
    }

    /// The columns in which a search tried the I upright.
    pub fn columns_tried(&self, search: usize) -> Vec<usize> {
        let tried = self.opinions[search].candidates.iter().map(|candidate| candidate.mv.placement);
        tried.filter(|placement| placement.shape().width == 1).map(|placement| placement.left() as usize).collect()
    }

    fn move_gap(&mut self, gap: usize) -> Result<()> {
        let mut heights = [4; WIDTH];
        heights[gap] = 0;
        self.gap = gap;
        self.board = stack(&heights);
        let game = game_on(&self.board, Rules::TETRIX, &[Piece::I, Piece::O]);
        self.opinions = [explain(&self.specs[0], &game)?, explain(&self.specs[1], &game)?];
        Ok(())
    }
}

impl Figure for Searches {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Board(BoardInput::Point { x, .. }) => self.move_gap(nearest(x, WIDTH)),
            Input::Board(BoardInput::Nudge { dx, .. }) => self.move_gap(nearest(self.gap as i32 + dx, WIDTH)),
            _ => Ok(()),
        }
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        if !self.comparison.is_done() {
            return None;
        }
        let ratio = self.comparison.summary(1)?.mean / self.comparison.summary(0)?.mean;
        Some(option_for(ratio, &[1.5, 10.0]))
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        vec![self.comparison.client()]
    }
}
