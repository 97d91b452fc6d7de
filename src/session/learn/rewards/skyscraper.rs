//! The trained learner without the skyscraper rule and with it, on one move and over many games.

use crate::agents::{AgentSpec, Explanation};
use crate::engine::{Board, Piece, Rules};
use crate::error::{Error, Result};
use crate::lab::Setup;
use crate::protocol::Work;
use crate::session::learn::action::Input;
use crate::session::learn::boards::{game_on, stack};
use crate::session::learn::comparison::Comparison;
use crate::session::learn::figure::{Figure, Question};
use crate::session::workers::{Client, Query};

const GAMES: u64 = 100;
const QUESTION: Question = Question {
    text: "Give the rule, with his limit of four rows, to a learner that has finished its practice. \
           Will it clear more lines a game, or fewer?",
    options: Comparison::OPTIONS,
    until_known: "The games are being played.",
};

pub(crate) struct Skyscraper {
    /// A window this far above the lowest is ignored.
    limit: f64,
    board: Board,
    /// Without the rule, and with it.
    opinions: [Query; 2],
    comparison: Comparison,
    /// Once the slider has moved: the games at the question's limit, which play on to settle it.
    asked: Option<Comparison>,
}

impl Skyscraper {
    pub const SARJANTS_LIMIT: f64 = 4.0;

    pub(in crate::session::learn) fn new(limit: f64) -> Result<Self> {
        // Its own liking for low windows is off, so that only the rule keeps it down.
        let without: AgentSpec = "substate:floor=0".parse()?;
        let specs = [without.clone(), without.with("cull", limit)?];
        let board = stack(&[7, 7, 6, 6, 7, 7, 1, 0, 0, 0]);
        let game = Box::new(game_on(&board, Rules::RESEARCH, &[Piece::O]));
        let opinions = specs.clone().map(|spec| Query::new(Work::Explain { game: game.clone(), player: spec.into() }));
        let comparison = Comparison::between(Setup::new(Rules::RESEARCH, GAMES), &specs);
        Ok(Self { limit, board, opinions, comparison, asked: None })
    }

    pub fn limit(&self) -> f64 {
        self.limit
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn comparison(&self) -> &Comparison {
        &self.comparison
    }

    pub fn opinion(&self, learner: usize) -> Option<&Explanation> {
        self.opinions[learner].explanation()
    }
}

impl Figure for Skyscraper {
    fn handle(&mut self, input: Input) -> Result<()> {
        if let Input::Tune("cull", limit) = input {
            let before = std::mem::replace(self, Self::new(limit)?);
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
        let [without, with] = &mut self.opinions;
        let mut clients: Vec<&mut dyn Client> = vec![without, with];
        clients.extend(self.asked.iter_mut().chain([&mut self.comparison]).map(Comparison::client));
        clients
    }

    fn error(&self) -> Option<&Error> {
        self.opinions.iter().find_map(Query::error).or(self.comparison.error()).or_else(|| self.asked.as_ref()?.error())
    }
}
