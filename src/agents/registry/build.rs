//! From a spec to its agent, where there is no cache of tables and no progress to show.

use super::computed::{ComputedTable, ComputedTableId};
use crate::agents::spec_text::preset;
use crate::agents::{Agent, AgentSpec, Network, NetworkId, Tables, substate};
use crate::error::Result;

/// The table, if the program carries a copy of it.
pub fn built_in(id: ComputedTableId) -> Option<ComputedTable> {
    let ComputedTableId::Learned(recipe) = id else { return None };
    let gives_it = |settings| preset(&substate::DESIGN, settings).recipe() == Some(recipe);
    let (_, file) = substate::BUILT_IN_TABLES.iter().find(|(settings, _)| gives_it(settings))?;
    Some(ComputedTable::Learned(recipe, substate::file::read(file).ok()?))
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
    /// If there is not enough memory for that table.
    pub fn build(&self) -> Result<Box<dyn Agent>> {
        let mut tables = Tables::default();
        for id in self.computed_tables() {
            tables.add(built_in(id).map_or_else(|| ComputedTable::build(id), Ok)?);
        }
        self.build_with(tables)
    }
}

impl Network {
    /// An agent that plays this network with the settings of a spec, such as `network` or `network:lookahead=1`.
    ///
    /// # Errors
    /// If the spec is of another agent, or looks further ahead than so large a network may.
    pub fn agent(&self, spec: &AgentSpec) -> Result<Box<dyn Agent>> {
        spec.with_network(NetworkId::of(self))?.build_with(Tables { network: Some(self.clone()), ..Tables::default() })
    }
}
