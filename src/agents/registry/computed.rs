//! Computed tables: those that follow from an agent's settings alone, take a while to build, and are shared by all
//! who need them. `formats::ranks` has the form of a rank table in a cache.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::learned::LearnedTable;
use crate::agents::pagerank::builder::Builder;
use crate::agents::pagerank::table::{RankTable, TableKey};
use crate::agents::substate::{Recipe, Trainer};
use crate::agents::table_picture::TablePicture;
use crate::error::Result;

/// A training of more pieces keeps a visitor waiting for seconds.
const QUICK_TRAINING: u64 = 500_000;

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ComputedTableId {
    Ranks(TableKey),
    Learned(Recipe),
}

impl ComputedTableId {
    /// What to call it within a sentence, after "the".
    pub fn title(self) -> String {
        match self {
            Self::Ranks(key) => format!("range {} rank table", key.range),
            Self::Learned(_) => "learned table".to_owned(),
        }
    }

    /// What building it does, for a visitor who has to wait for that.
    pub fn activity(self) -> &'static str {
        match self {
            Self::Ranks(_) => "Ranking every surface that a stack can have",
            Self::Learned(_) => "Learning from nothing, with these rewards",
        }
    }

    /// Whether it takes so much memory that only one worker should hold it.
    pub fn is_large(self) -> bool {
        matches!(self, Self::Ranks(key) if key.range > 3)
    }

    /// Whether it is a rank table that takes clearly longer to build than to read back.
    pub fn is_worth_caching(self) -> bool {
        matches!(self, Self::Ranks(key) if key.range > 2)
    }

    /// Whether it is built within a second or so.
    pub fn is_quick(self) -> bool {
        match self {
            Self::Ranks(_) => !self.is_large(),
            Self::Learned(recipe) => recipe.pieces() <= QUICK_TRAINING,
        }
    }

    /// The key and value of a setting that needs far less memory, if this table is a large one.
    pub fn smaller_setting(self) -> Option<(&'static str, f64)> {
        self.is_large().then_some(("range", 3.0))
    }

    /// The label of a control that opens its [`TablePicture`], and a line of help.
    pub fn table_picture_label(self) -> (&'static str, &'static str) {
        match self {
            Self::Ranks(_) => ("Gallery of surfaces", "The best and worst surfaces in the table."),
            Self::Learned(_) => ("Map of what it knows", "The learned value of each contour."),
        }
    }
}

/// A finished table. Its clones share it.
#[derive(Clone)]
pub enum ComputedTable {
    Ranks(Arc<RankTable>),
    Learned(Recipe, LearnedTable),
}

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
        match self {
            Self::Ranks(ranks) => ComputedTableId::Ranks(ranks.key),
            Self::Learned(recipe, _) => ComputedTableId::Learned(*recipe),
        }
    }

    pub fn ranks(&self) -> Option<&RankTable> {
        match self {
            Self::Ranks(ranks) => Some(ranks),
            Self::Learned(..) => None,
        }
    }

    /// `chosen` holds an option for each of the picture's selectors.
    pub fn table_picture(&self, chosen: &[usize]) -> TablePicture {
        match self {
            Self::Ranks(ranks) => ranks.table_picture(),
            Self::Learned(_, learned) => learned.table_picture(chosen),
        }
    }
}

/// Builds a table in steps of about a tenth of a second at most.
pub enum TableBuilder {
    Ranks(TableKey, Box<Builder>),
    Learned(Recipe, Box<Trainer>),
}

impl TableBuilder {
    /// Fails if there is not enough memory.
    pub fn new(id: ComputedTableId) -> Result<Self> {
        Ok(match id {
            ComputedTableId::Ranks(key) => Self::Ranks(key, Box::new(Builder::new(key, Builder::STEPS)?)),
            ComputedTableId::Learned(recipe) => Self::Learned(recipe, Box::new(Trainer::new(recipe))),
        })
    }

    pub fn id(&self) -> ComputedTableId {
        match self {
            Self::Ranks(key, _) => ComputedTableId::Ranks(*key),
            Self::Learned(recipe, _) => ComputedTableId::Learned(*recipe),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match self {
            Self::Ranks(_, builder) => builder.progress(),
            Self::Learned(_, trainer) => trainer.progress(),
        }
    }

    pub fn is_done(&self) -> bool {
        match self {
            Self::Ranks(_, builder) => builder.is_done(),
            Self::Learned(_, trainer) => trainer.is_done(),
        }
    }

    pub fn step(&mut self) {
        match self {
            Self::Ranks(_, builder) => builder.step(),
            Self::Learned(_, trainer) => trainer.step(),
        }
    }

    pub fn finish(self) -> ComputedTable {
        match self {
            Self::Ranks(_, builder) => ComputedTable::Ranks(Arc::new(builder.finish())),
            Self::Learned(recipe, trainer) => ComputedTable::Learned(recipe, trainer.finish().into()),
        }
    }
}
