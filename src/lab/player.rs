//! Who plays in an experiment, and what turns that into an agent.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::host::Host;
use crate::agents::{Agent, AgentSpec, LoadedModel, ModelId, Models, NetworkId, OwnModel};
use crate::error::{Result, bad_input};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Player {
    /// A built-in agent. It plays from the models that its spec needs, unless it has been given its own.
    Agent(AgentSpec, Option<OwnModel>),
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
            Self::Agent(spec, _) => Ok(spec),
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

    /// The model that it was given.
    pub fn own_model(&self) -> Option<&OwnModel> {
        match self {
            Self::Agent(_, own) => own.as_ref(),
            Self::Bot(_) | Self::Function(_) => None,
        }
    }

    /// The same player with other settings. It keeps its own model if that still suits.
    pub fn with_spec(&self, spec: AgentSpec) -> Self {
        let own = self.own_model().filter(|own| spec.suits(&own.model)).cloned();
        Self::Agent(spec, own)
    }

    /// Gives it the visitor's network that its spec names, unless it has that already or `find` does not.
    pub fn load_network(&mut self, find: impl FnOnce(NetworkId) -> Option<OwnModel>) {
        if let Self::Agent(spec, own @ None) = self {
            *own = spec.own_network().and_then(find).filter(|found| spec.suits(&found.model));
        }
    }

    /// Fails as [`Player::build`] would, if it has not been given the network that its spec names.
    pub fn check_network(&self) -> Result<()> {
        let Self::Agent(spec, None) = self else { return Ok(()) };
        spec.own_network().map_or(Ok(()), |id| Err(spec.missing_network(id)))
    }

    /// The same player, not learning, so that its games are independent.
    pub fn frozen(&self) -> Self {
        match self {
            Self::Agent(spec, own) => Self::Agent(spec.frozen(), own.clone()),
            Self::Bot(_) | Self::Function(_) => self.clone(),
        }
    }

    /// The models that its host must supply. A table of its own takes the place of the learned one.
    pub fn needed_models(&self) -> Vec<ModelId> {
        let Self::Agent(spec, own) = self else { return Vec::new() };
        let mut ids = spec.needed_models();
        ids.retain(|id| own.is_none() || !matches!(id, ModelId::Learned(_)));
        ids
    }

    pub fn build(&self, host: &dyn Host) -> Result<Box<dyn Agent>> {
        let spec = match self {
            Self::Agent(spec, _) => spec,
            Self::Bot(command) => return host.bot(command),
            Self::Function(name) => return host.function(name),
        };
        let mut models = Models::default();
        if let Some(own) = self.own_model() {
            models.add(own.model.clone().into());
        }

        for id in self.needed_models() {
            models.add(host.model(id)?);
        }
        spec.build_with(models)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(command) => write!(f, "tbp:{command}"),
            Self::Function(name) => write!(f, "python:{name}"),
            Self::Agent(spec, None) => spec.fmt(f),
            Self::Agent(spec, Some(OwnModel { name, model })) => {
                let (key, settings) = match model {
                    LoadedModel::Learned(_) => ("brain", spec.to_string()),
                    // The file takes the place of `model=`.
                    LoadedModel::Network(_) => {
                        ("file", spec.with_network(NetworkId::DEFAULT).map_err(|_| fmt::Error)?.to_string())
                    }
                };
                let separator = if settings.contains(':') { ',' } else { ':' };
                write!(f, "{settings}{separator}{key}={name}")
            }
        }
    }
}
