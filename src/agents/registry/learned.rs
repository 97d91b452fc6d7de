//! Learned tables: those that come from training, and that a visitor may own. Outside the agents they are opaque.
//! `substate::file` has their files.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::agents::substate::brain::{Brain, BrainKind};
use crate::agents::substate::map;
use crate::agents::table_picture::TablePicture;

/// Which agents a table suits. It is shown as the settings that go with it, such as `learner=td,range=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LearnedKind(pub BrainKind);

impl LearnedKind {
    /// A short name for files, such as `td-3`.
    pub fn stem(self) -> String {
        format!("{}-{}", self.0.learner, self.0.range)
    }

    /// The keys and values that make an agent need this kind.
    pub fn settings(self) -> [(&'static str, f64); 2] {
        [("learner", f64::from(self.0.learner as u8)), ("range", f64::from(self.0.range))]
    }
}

impl fmt::Display for LearnedKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "learner={},range={}", self.0.learner, self.0.range)
    }
}

/// What an agent has learned. It never changes, and its clones share it.
#[derive(Clone, Debug, PartialEq)]
pub struct LearnedTable(Arc<Brain>);

impl LearnedTable {
    /// A table that has learned nothing.
    pub fn blank(kind: LearnedKind) -> Self {
        Brain::untrained(kind.0).into()
    }

    pub fn kind(&self) -> LearnedKind {
        LearnedKind(self.0.kind)
    }

    /// How many pieces it has learned from.
    pub fn pieces(&self) -> u64 {
        self.0.pieces
    }

    /// How many values it holds.
    pub fn entries(&self) -> usize {
        self.0.values.len()
    }

    /// The table without the digits that are only noise, which lets its file compress well.
    pub fn rounded(&self) -> Self {
        let mut brain = Brain::clone(&self.0);
        brain.round();
        brain.into()
    }

    /// `chosen` holds an option for each of the picture's selectors. Where it has none, a usual one is taken.
    pub fn table_picture(&self, chosen: &[usize]) -> TablePicture {
        map::table_picture(&self.0, chosen)
    }

    /// The table as its agent knows it.
    pub fn brain(&self) -> &Brain {
        &self.0
    }
}

impl From<Brain> for LearnedTable {
    fn from(brain: Brain) -> Self {
        Self(Arc::new(brain))
    }
}
