//! The agents, and the one interface that they share.

mod design;
pub(crate) mod eval;
mod explanation;
pub(crate) mod heuristic;
pub(crate) mod linear;
pub(crate) mod pagerank;
mod search;
mod spec;
pub(crate) mod substate;
mod vectors;

#[cfg(test)]
mod tests;

use std::any::Any;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use design::{Design, Domain, Param};
pub use explanation::{Candidate, Explanation};
pub(crate) use explanation::{Insight, Mark, Tone};
pub use spec::AgentSpec;

use crate::engine::{Move, View};
use crate::error::Error;

type Build = fn(&AgentSpec, Tables) -> Result<Box<dyn Agent>, Error>;

/// Every built-in agent. Sliders, specs, links and sweeps all derive from its design.
const AGENTS: [(&Design, Build); 4] = [
    (&heuristic::DESIGN, heuristic::build),
    (&pagerank::DESIGN, pagerank::build),
    (&substate::DESIGN, substate::build),
    (&linear::DESIGN, linear::build),
];

/// The designs alone, split off at compile time so that the page does not link the agents themselves.
pub(crate) const DESIGNS: [&Design; AGENTS.len()] = {
    let mut designs = [AGENTS[0].0; AGENTS.len()];
    let mut i = 0;
    while i < designs.len() {
        designs[i] = AGENTS[i].0;
        i += 1;
    }
    designs
};

/// A player that is a program. `examples/flat_stacker.rs` is a whole one.
pub trait Agent: Any {
    /// Picks one of [`View::moves`].
    ///
    /// # Errors
    /// If the agent cannot go on. That stops the experiment; it does not count as a lost game.
    fn choose(&mut self, view: &View<'_>) -> Result<Choice, Error>;

    /// The candidates, best first, with the terms behind each score. Changes nothing that affects play.
    fn explain(&mut self, _view: &View<'_>) -> Explanation {
        Explanation::default()
    }
}

/// An agent's move, and how it came by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub(crate) mv: Move,
    pub(crate) method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Method {
    Own,
    Fallback,
    Explored,
}

impl Choice {
    /// A move found by the agent's own method.
    pub const fn own(mv: Move) -> Self {
        Self { mv, method: Method::Own }
    }

    /// A move played because the agent's own method did not apply. Results count these apart.
    pub const fn fallback(mv: Move) -> Self {
        Self { mv, method: Method::Fallback }
    }

    /// The move.
    pub const fn chosen(self) -> Move {
        self.mv
    }
}

/// The computed or learned tables that an agent plays from.
#[derive(Default)]
pub(crate) struct Tables {
    pub ranks: Option<Arc<pagerank::RankTable>>,
    pub brain: Option<substate::Brain>,
}

pub(crate) fn build(spec: &AgentSpec, tables: Tables) -> Result<Box<dyn Agent>, Error> {
    let (_, build) = AGENTS.iter().find(|(design, _)| spec.is(design)).ok_or_else(|| missing("the agent"))?;
    build(spec, tables)
}

fn missing(what: &str) -> Error {
    Error::Failed(format!("{what} is not available"))
}
