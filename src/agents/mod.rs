//! The agents, and the one interface that they share.

// What every agent is made of.
mod agent;
mod appraisal;
mod beam;
mod config;
mod design;
pub(crate) mod eval;
mod explanation;
mod features;
mod param;
mod path;
mod search;
mod settings;
pub(crate) mod source;
mod spec;
mod table_picture;

// The agents. Each has a line in `registry::DESIGNS`.
pub(crate) mod formula;
pub(crate) mod heuristic;
pub(crate) mod linear;
pub(crate) mod network;
pub(crate) mod pagerank;
pub(crate) mod planner;
pub(crate) mod substate;

mod registry;
pub(crate) mod spec_text;

#[cfg(test)]
mod tests;

pub use agent::{Agent, Choice};
pub use explanation::{Candidate, Explanation};
pub use features::Features;
pub use network::{Layer, Network};
pub use spec::AgentSpec;

pub(crate) use agent::Method;
use agent::missing;
pub(crate) use appraisal::{Appraisal, Grade};
use config::config;
pub(crate) use design::{Design, Needs, Tables};
pub(crate) use explanation::{Insight, Mark, Tone};
pub(crate) use network::NetworkId;
pub(crate) use param::{Choices, Domain, Param, ParamValue};
pub(crate) use registry::computed::{ComputedTable, ComputedTableId, TableBuilder};
pub(crate) use registry::learned::{LearnedKind, LearnedTable, NamedTable};
pub(crate) use registry::{DESIGNS, roles};
pub(crate) use settings::Settings;
pub(crate) use substate::file::CRC;
pub(crate) use table_picture::{TablePicture, Tile};

/// The files of learned tables, for those who need not know whose they are.
pub(crate) mod brain {
    pub(crate) use super::registry::build::built_in;
    pub(crate) use super::substate::file::{read, write};
}
