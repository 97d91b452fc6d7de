//! The agents, and the one interface that they share.

// What every agent is made of.
mod agent;
mod appraisal;
mod beam;
mod config;
mod design;
pub mod eval;
mod explanation;
mod features;
mod param;
mod path;
mod search;
mod settings;
pub mod source;
mod spec;
mod table_picture;

// The agents. Each has a line in `registry::DESIGNS`.
pub mod formula;
pub mod heuristic;
pub mod linear;
pub mod network;
pub mod pagerank;
pub mod planner;
pub mod substate;

mod registry;
pub mod spec_text;

#[cfg(test)]
mod tests;

pub use agent::{Agent, Choice};
pub use explanation::{Candidate, Explanation};
pub use features::Features;
pub use network::{Layer, Network};
pub use spec::AgentSpec;

pub use agent::Method;
use agent::missing;
pub use appraisal::{Appraisal, Grade};
use config::config;
pub use design::Design;
pub use explanation::{Insight, Mark, Tone};
pub use network::NetworkId;
pub use param::{Choices, Domain, Param, ParamValue};
pub use registry::build::built_in_model;
pub use registry::learned::{LearnedKind, LearnedTable};
pub use registry::loaded::{LoadedModel, OwnModel};
pub use registry::model::{Model, ModelBuilder, ModelId, Models};
pub use registry::{DESIGNS, roles};
pub use settings::Settings;
pub use substate::file::CRC;
pub use table_picture::{TablePicture, Tile};

/// The files of learned tables, for those who need not know whose they are.
pub mod brain {

    pub use super::substate::file::{read, write};
}
