//! Who plays in an experiment, and what turns that into an agent.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::agents::pagerank::{RankTable, TableKey};
use crate::agents::substate::{Brain, BrainKind};
use crate::agents::{self, Agent, AgentSpec, Choice, Tables};
use crate::engine::Game;
use crate::error::{Result, bad_input};
use crate::formats;

/// What the place where a task runs provides to it.
pub(crate) trait Workshop {
    fn ranks(&self, key: TableKey) -> Result<Arc<RankTable>>;

    /// Starts an outside bot.
    fn bot(&self, _command: &str) -> Result<Box<dyn Agent>> {
        Err(bad_input!("outside bots work only on the command line"))
    }

    /// A clock in seconds. It decides when a task pauses and what speed is reported, never a move.
    fn now(&self) -> f64;
}

/// A learned table other than the built-in one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedBrain {
    pub name: String,
    pub brain: Arc<Brain>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Player {
    Agent(AgentSpec, Option<NamedBrain>),
    /// What follows `tbp:`.
    Bot(String),
}

impl From<AgentSpec> for Player {
    fn from(spec: AgentSpec) -> Self {
        Self::Agent(spec, None)
    }
}

impl Player {
    pub fn spec(&self) -> Result<&AgentSpec> {
        match self {
            Self::Agent(spec, _) => Ok(spec),
            Self::Bot(_) => Err(bad_input!("this needs a built-in agent, not an outside bot")),
        }
    }

    /// The same player with other settings. It keeps its learned table if that still suits.
    pub fn with_spec(&self, spec: AgentSpec) -> Self {
        let brain = match self {
            Self::Agent(_, brain) => brain.clone().filter(|named| Some(named.brain.kind) == BrainKind::of(&spec)),
            Self::Bot(_) => None,
        };
        Self::Agent(spec, brain)
    }

    /// The same player, not learning, so that its games are independent.
    pub fn frozen(&self) -> Self {
        self.spec().and_then(|spec| spec.with("learn", 0.0)).map_or_else(|_| self.clone(), |spec| self.with_spec(spec))
    }

    pub fn table_key(&self) -> Option<TableKey> {
        TableKey::of(self.spec().ok()?)
    }

    pub fn build(&self, shop: &dyn Workshop) -> Result<Box<dyn Agent>> {
        match self {
            Self::Bot(command) => shop.bot(command),
            Self::Agent(spec, own) => {
                let brain = |kind| {
                    own.as_ref().map_or_else(|| formats::brain::built_in(kind), |named| Ok(Brain::clone(&named.brain)))
                };
                let ranks = self.table_key().map(|key| shop.ranks(key)).transpose()?;
                agents::build(spec, Tables { ranks, brain: BrainKind::of(spec).map(brain).transpose()? })
            }
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(command) => write!(f, "tbp:{command}"),
            Self::Agent(spec, None) => spec.fmt(f),
            Self::Agent(spec, Some(named)) => {
                write!(f, "{spec}{}brain={}", if spec.to_string().contains(':') { ',' } else { ':' }, named.name)
            }
        }
    }
}

/// Asks an agent for its move. Test builds also check a sample of moves for being reachable.
#[inline]
pub(super) fn ask(agent: &mut dyn Agent, game: &Game) -> Result<Choice> {
    let choice = agent.choose(&game.view())?;
    debug_assert!(!game.pieces().is_multiple_of(61) || game.check(choice.mv).is_ok(), "unreachable move {}", choice.mv);
    Ok(choice)
}

impl AgentSpec {
    /// Makes the agent. For `pagerank` this computes the rank table, which takes a few seconds at range 4.
    ///
    /// # Errors
    /// If there is not enough memory for that table.
    pub fn build(&self) -> Result<Box<dyn Agent>> {
        Player::from(self.clone()).build(&Uncached)
    }
}

/// A workshop with no cache and no clock.
pub(super) struct Uncached;

impl Workshop for Uncached {
    fn ranks(&self, key: TableKey) -> Result<Arc<RankTable>> {
        let mut builder = agents::pagerank::Builder::new(key, agents::pagerank::Builder::STEPS)?;
        while !builder.is_done() {
            builder.step();
        }
        Ok(Arc::new(builder.finish()))
    }

    fn now(&self) -> f64 {
        0.0
    }
}
