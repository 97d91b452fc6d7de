//! An agent without a rule and with it, on one move and over many games.

use super::action::Input;
use super::boards::game_on;
use super::comparison::Comparison;
use super::figure::{Figure, Question};
use crate::agents::AgentSpec;
use crate::engine::{Board, Piece, Placement, Rules, WIDTH};
use crate::error::Result;
use crate::lab::Setup;
use crate::lab::yokota::Yokota;
use crate::protocol::Work;
use crate::session::scene::stack;
use crate::session::workers::{Client, Query};

pub(super) struct Rule {
    question: Question,
    /// The agent without it.
    agent: &'static str,
    /// The parameter that turns it on, and the value that the question is about.
    key: &'static str,
    value: f64,
    /// The one move.
    heights: [u8; WIDTH],
    piece: Piece,
    games: fn() -> Setup,
}

/// Yokota's term against holes.
pub(super) static COVER_UP: Rule = Rule {
    question: Comparison::question(
        "With the rule against holes at a weight of 20, will the program clear more lines a game, or fewer?",
        "The games are being played.",
    ),
    agent: "heuristic:search=original",
    key: "v",
    value: 20.0,
    heights: [1, 0, 1, 0, 0, 1, 1, 0, 1, 1],
    piece: Piece::I,
    games: || Yokota::setup(30),
};

/// Sarjant's rule against high windows. The learner's own liking for low ones is off, so that only this keeps it down.
pub(super) static SKYSCRAPER: Rule = Rule {
    question: Comparison::question(
        "Give the rule, with his limit of four rows, to a learner that has finished its practice. \
            Will it clear more lines a game, or fewer?",
        "The games are being played.",
    ),
    agent: "substate:floor=0",
    key: "cull",
    value: 4.0,
    heights: [7, 7, 6, 6, 7, 7, 1, 0, 0, 0],
    piece: Piece::O,
    games: || Setup::new(Rules::RESEARCH, 100),
};

impl Rule {
    /// Without it, and with it as the question has it.
    pub fn agents(&self) -> Result<[AgentSpec; 2]> {
        let without: AgentSpec = self.agent.parse()?;
        Ok([without.clone(), without.with(self.key, self.value)?])
    }

    fn explaining(&self, agent: AgentSpec) -> Work {
        let game = game_on(&stack(&self.heights), (self.games)().rules, &[self.piece]);
        Work::Explain { game: Box::new(game), player: agent.into() }
    }
}

pub struct RuleTrial {
    rule: &'static Rule,
    pub value: f64,
    opinions: [Query; 2],
    pub comparison: Comparison,
    /// Once the slider has moved: the games at the question's value, which play on to settle it.
    asked: Option<Comparison>,
}

impl RuleTrial {
    pub(super) fn new(rule: &'static Rule) -> Result<Self> {
        let agents = rule.agents()?;
        let comparison = Comparison::between((rule.games)(), &agents);
        let opinions = agents.map(|agent| Query::new(rule.explaining(agent)));
        Ok(Self { rule, value: rule.value, opinions, comparison, asked: None })
    }

    pub fn board(&self) -> Board {
        stack(&self.rule.heights)
    }

    /// The move without the rule (0) or with it (1), once a worker has found it.
    pub fn choice(&self, agent: usize) -> Option<Placement> {
        Some(self.opinions[agent].explanation()?.candidates.first()?.mv.placement)
    }
}

impl Figure for RuleTrial {
    fn handle(&mut self, input: Input) -> Result<()> {
        let Input::Tune(key, value) = input else { return Ok(()) };
        let [without, with] = self.rule.agents()?;
        let with = with.with(key, value)?;
        self.value = value;
        self.opinions[1].ask(self.rule.explaining(with.clone()));
        let games = Comparison::between((self.rule.games)(), &[without, with]);
        self.asked.get_or_insert(std::mem::replace(&mut self.comparison, games));
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&self.rule.question)
    }

    fn answer(&self) -> Option<usize> {
        self.asked.as_ref().unwrap_or(&self.comparison).answer()
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        let opinions = self.opinions.iter_mut().map(|query| query as &mut dyn Client);
        opinions.chain(self.asked.iter_mut().chain([&mut self.comparison]).map(Comparison::client)).collect()
    }
}
