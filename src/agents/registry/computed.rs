//! Computed tables: those that follow from an agent's settings alone, take a while to build, and are shared by all
//! who need them. Outside the agents they are opaque. `formats::ranks` has their form in a cache.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::agents::exhibit::Exhibit;
use crate::agents::pagerank::builder::Builder;
use crate::agents::pagerank::table::{RankTable, TableKey};
use crate::error::Result;

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ComputedTableId(pub TableKey);

impl ComputedTableId {
    /// The name of its file or database entry. Caches that exist depend on it.
    pub fn cache_name(self) -> String {
        format!("ranks-{}-{}", self.0.range, self.0.ranking)
    }

    /// What to call it within a sentence, after "the".
    pub fn title(self) -> String {
        format!("range {} rank table", self.0.range)
    }

    /// What building it does, for a visitor who has to wait for that.
    pub fn activity(self) -> &'static str {
        "Ranking every surface that a stack can have"
    }

    /// Whether building it takes clearly longer than reading it back.
    pub fn is_worth_caching(self) -> bool {
        self.0.range > 2
    }

    /// The key and value of a setting that needs far less memory, if this table is a large one.
    pub fn smaller_setting(self) -> Option<(&'static str, f64)> {
        (self.0.range > 3).then_some(("range", 3.0))
    }

    /// The label of a control that opens its [`Exhibit`], and a line of help.
    pub fn exhibit_label(self) -> (&'static str, &'static str) {
        ("Gallery of surfaces", "The best and worst surfaces in the table.")
    }
}

/// A finished table. Its clones share it.
#[derive(Clone)]
pub(crate) struct ComputedTable(Arc<RankTable>);

impl ComputedTable {
    /// Builds a table in one go.
    pub fn build(id: ComputedTableId) -> Result<Self> {
        let mut builder = TableBuilder::new(id)?;
        while !builder.is_done() {
            builder.step();
        }
        Ok(builder.finish())
    }

    pub fn id(&self) -> ComputedTableId {
        ComputedTableId(self.0.key)
    }

    /// The bulk of the table, for a cache.
    pub fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    pub fn exhibit(&self) -> Exhibit {
        self.0.exhibit()
    }

    /// The table as its agent knows it.
    pub fn ranks(&self) -> &Arc<RankTable> {
        &self.0
    }
}

impl From<RankTable> for ComputedTable {
    fn from(table: RankTable) -> Self {
        Self(Arc::new(table))
    }
}

/// Builds a table in steps of about a tenth of a second at most.
pub(crate) struct TableBuilder {
    id: ComputedTableId,
    builder: Builder,
}

impl TableBuilder {
    /// Fails if there is not enough memory.
    pub fn new(id: ComputedTableId) -> Result<Self> {
        Ok(Self { id, builder: Builder::new(id.0, Builder::STEPS)? })
    }

    pub fn id(&self) -> ComputedTableId {
        self.id
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.builder.progress()
    }

    pub fn is_done(&self) -> bool {
        self.builder.is_done()
    }

    pub fn step(&mut self) {
        self.builder.step();
    }

    pub fn finish(self) -> ComputedTable {
        self.builder.finish().into()
    }
}
