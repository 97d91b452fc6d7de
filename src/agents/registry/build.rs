//! From a spec to its agent, where there is no cache of models and no progress to show.

use super::model::{Model, ModelId, Models};
use crate::agents::spec_text::preset;
use crate::agents::{Agent, AgentSpec, Network, NetworkId, network, substate};
use crate::error::Result;

/// The model, if the program carries a copy of it. Only a host calls this, which keeps the files out of the page.
pub fn built_in_model(id: ModelId) -> Option<Model> {
    match id {
        ModelId::Ranks(_) => None,
        ModelId::Learned(recipe) => {
            let gives_it = |settings| preset(&substate::DESIGN, settings).recipe() == Some(recipe);
            let (_, file) = substate::BUILT_IN_TABLES.iter().find(|(settings, _)| gives_it(settings))?;
            substate::file::read(file).ok().map(Model::Learned)
        }
        ModelId::Network(id) => network::built_in(id).map(Model::Network),
    }
}

impl AgentSpec {
    /// Makes the agent. This computes the tables that it needs, which takes a few seconds for `pagerank`.
    ///
    /// ```
    /// use stacklab::{AgentSpec, Game, Rules};
    ///
    /// let spec: AgentSpec = "linear:preset=dt10".parse()?;
    /// let mut agent = spec.build()?;
    /// let mut game = Game::new(Rules::RESEARCH, 1);
    /// let choice = agent.choose(&game.view())?;
    /// game.play(choice.chosen())?;
    /// assert_eq!(game.view().board().holes(), 0);
    /// # Ok::<(), stacklab::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is not enough memory for that table, or the spec names a network that is not built in.
    pub fn build(&self) -> Result<Box<dyn Agent>> {
        let mut models = Models::default();
        for id in self.needed_models() {
            models.add(built_in_model(id).map_or_else(|| Model::build(id), Ok)?);
        }
        self.build_with(models)
    }
}

impl Network {
    /// An agent that plays this network with the settings of a spec, such as `network` or `network:lookahead=1`.
    ///
    /// # Errors
    /// If the spec is of another agent, or looks further ahead than so large a network may.
    pub fn agent(&self, spec: &AgentSpec) -> Result<Box<dyn Agent>> {
        spec.with_network(NetworkId::of(self))?.build_with(Models { network: Some(self.clone()), ..Models::default() })
    }
}
