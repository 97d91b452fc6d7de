//! Yokota's experiment: his program without the cover-up term and with it, on one move and over many games.

use crate::agents::AgentSpec;
use crate::engine::{Board, Piece, Placement, Rules};
use crate::error::{Error, Result};
use crate::lab::yokota::Yokota;
use crate::session::learn::action::Input;
use crate::session::learn::boards::{explain, game_on, stack};
use crate::session::learn::comparison::Comparison;
use crate::session::learn::figure::{Figure, Question};
use crate::session::workers::Client;

const GAMES: u64 = 30;
const QUESTION: Question = Question {
    text: "With the rule against holes at a weight of 20, will the program clear more lines a game, or fewer?",
    options: Comparison::OPTIONS,
    until_known: "The games are being played.",
};

pub(crate) struct CoverUp {
    weight: f64,
    board: Board,
    /// Without the term, and with it.
    choices: [Option<Placement>; 2],
    comparison: Comparison,
    /// Once the slider has moved: the games at the question's weight, which play on to settle it.
    asked: Option<Comparison>,
}

/// His program without the term, and with this weight on it.
pub(super) fn programs(weight: f64) -> Result<[AgentSpec; 2]> {
    let without: AgentSpec = "heuristic:search=original".parse()?;
    let with = without.with("v", weight)?;
    Ok([without, with])
}

impl CoverUp {
    pub const FIRST_WEIGHT: f64 = 20.0;

    pub(in crate::session::learn) fn new(weight: f64) -> Result<Self> {
        let specs = programs(weight)?;
        let board = stack(&[1, 0, 1, 0, 0, 1, 1, 0, 1, 1]);
        let game = game_on(&board, Rules::TETRIX, &[Piece::I]);
        let mut choices = [None; 2];
        for (choice, spec) in choices.iter_mut().zip(&specs) {
            *choice = explain(spec, &game)?.candidates.first().map(|best| best.mv.placement);
        }
        Ok(Self { weight, board, choices, comparison: Comparison::between(Yokota::setup(GAMES), &specs), asked: None })
    }

    pub fn weight(&self) -> f64 {
        self.weight
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn choices(&self) -> [Option<Placement>; 2] {
        self.choices
    }

    pub fn comparison(&self) -> &Comparison {
        &self.comparison
    }
}

impl Figure for CoverUp {
    fn handle(&mut self, input: Input) -> Result<()> {
        if let Input::Tune("v", weight) = input {
            let before = std::mem::replace(self, Self::new(weight)?);
            self.asked = before.asked.or(Some(before.comparison));
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        self.asked.as_ref().unwrap_or(&self.comparison).answer()
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        self.asked.iter_mut().chain([&mut self.comparison]).map(Comparison::client).collect()
    }

    fn error(&self) -> Option<&Error> {
        self.comparison.error().or_else(|| self.asked.as_ref()?.error())
    }
}
