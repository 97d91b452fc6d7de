//! Who plays in an experiment, and what turns that into an agent.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::host::Host;
use crate::agents::{Agent, AgentSpec, ComputedTableId, NamedTable, Network, Tables};
use crate::error::{Result, bad_input};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Player {
    /// A built-in agent. One that learns plays from the table that its settings give, unless it has its own.
    Agent(AgentSpec, Option<NamedTable>),
    /// A `network` agent, with the name of its file and the network in that.
    Network(AgentSpec, String, Network),
    /// What follows `tbp:`.
    Bot(String),
    /// What follows `python:`: the name of a function that scores moves.
    Function(String),
}

impl From<AgentSpec> for Player {
    fn from(spec: AgentSpec) -> Self {
        Self::Agent(spec, None)
    }
}

impl Player {
    pub fn spec(&self) -> Result<&AgentSpec> {
        match self {
            Self::Agent(spec, _) | Self::Network(spec, ..) => Ok(spec),
            Self::Bot(_) => Err(bad_input!("this needs a built-in agent, not an outside bot")),
            Self::Function(_) => Err(bad_input!("this needs a built-in agent, not a Python function")),
        }
    }

    /// What to call it in a table. Only a long text is left out.
    pub fn label(&self) -> String {
        match self {
            Self::Agent(spec, None) => spec.label(),
            _ => self.to_string(),
        }
    }

    /// The learned table that it was given.
    pub fn own_table(&self) -> Option<&NamedTable> {
        match self {
            Self::Agent(_, table) => table.as_ref(),
            Self::Network(..) | Self::Bot(_) | Self::Function(_) => None,
        }
    }

    /// The same player with other settings. It keeps its learned table if that still suits.
    pub fn with_spec(&self, spec: AgentSpec) -> Self {
        if let Self::Network(_, name, network) = self {
            return Self::Network(spec, name.clone(), network.clone());
        }
        let table = self.own_table().filter(|named| Some(named.table.kind()) == spec.learned_kind());
        Self::Agent(spec, table.cloned())
    }

    /// The same player, not learning, so that its games are independent.
    pub fn frozen(&self) -> Self {
        match self {
            Self::Agent(spec, table) => Self::Agent(spec.frozen(), table.clone()),
            Self::Network(..) | Self::Bot(_) | Self::Function(_) => self.clone(),
        }
    }

    /// The tables that follow from its settings. A table of its own takes the place of the learned one.
    pub fn computed_tables(&self) -> Vec<ComputedTableId> {
        let Self::Agent(spec, own_table) = self else { return Vec::new() };
        let mut ids = spec.computed_tables();
        ids.retain(|id| own_table.is_none() || !matches!(id, ComputedTableId::Learned(_)));
        ids
    }

    pub fn build(&self, host: &dyn Host) -> Result<Box<dyn Agent>> {
        let spec = match self {
            Self::Agent(spec, _) => spec,
            Self::Network(spec, _, network) => return network.agent(spec),
            Self::Bot(command) => return host.bot(command),
            Self::Function(name) => return host.function(name),
        };
        let mut tables = Tables { learned: self.own_table().map(|own| own.table.clone()), ..Tables::default() };
        for id in self.computed_tables() {
            tables.add(host.computed_table(id)?);
        }
        spec.build_with(tables)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(command) => write!(f, "tbp:{command}"),
            Self::Function(name) => write!(f, "python:{name}"),
            Self::Agent(spec, None) => spec.fmt(f),
            Self::Network(spec, name, network) => {
                let model = format!("model={}", crate::agents::NetworkId::of(network));
                f.write_str(&spec.to_string().replacen(&model, &format!("file={name}"), 1))
            }
            Self::Agent(spec, Some(named)) => {
                let separator = if spec.to_string().contains(':') { ',' } else { ':' };
                write!(f, "{spec}{separator}brain={}", named.name)
            }
        }
    }
}
