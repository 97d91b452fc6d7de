//! A model is the data that an agent plays from: PageRank's rank table, Sub-state's learned table, or a network.
//!
//! A spec names the models that it needs, and its host builds each once or has it built in. `loaded` has those that a
//! visitor gives an agent instead. `formats::ranks` has the form of a rank table in a cache.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::learned::LearnedTable;
use crate::agents::network::{Network, NetworkId};
use crate::agents::pagerank::builder::Builder;
use crate::agents::pagerank::table::{RankTable, TableKey};
use crate::agents::substate::{Recipe, Trainer};
use crate::agents::table_picture::TablePicture;
use crate::error::{Error, Result};

/// A training of more pieces keeps a visitor waiting for seconds.
const QUICK_TRAINING: u64 = 500_000;

/// Which model.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ModelId {
    Ranks(TableKey),
    Learned(Recipe),
    /// One that is built in.
    Network(NetworkId),
}

impl ModelId {
    /// What to call it within a sentence, after "the".
    pub fn title(self) -> String {
        match self {
            Self::Ranks(key) => format!("range {} rank table", key.range),
            Self::Learned(_) => "learned table".to_owned(),
            Self::Network(id) => format!("network {id}"),
        }
    }

    /// What building it does, for a visitor who has to wait for that.
    pub fn activity(self) -> &'static str {
        match self {
            Self::Ranks(_) => "Ranking every surface that a stack can have",
            Self::Learned(_) => "Learning from nothing, with these rewards",
            Self::Network(_) => "Reading the network",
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
            Self::Network(_) => true,
        }
    }

    /// The key and value of a setting that needs far less memory, if this table is a large one.
    pub fn smaller_setting(self) -> Option<(&'static str, f64)> {
        self.is_large().then_some(("range", 3.0))
    }

    /// The label of a control that opens its [`TablePicture`], and a line of help, if it has one.
    pub fn table_picture_label(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Ranks(_) => Some(("Gallery of surfaces", "The best and worst surfaces in the table.")),
            Self::Learned(_) => Some(("Map of what it knows", "The learned value of each contour.")),
            Self::Network(_) => None,
        }
    }
}

/// A finished model. Its clones share it.
#[derive(Clone)]
pub enum Model {
    Ranks(Arc<RankTable>),
    Learned(LearnedTable),
    Network(Network),
}

impl Model {
    /// Builds a model in one go.
    pub fn build(id: ModelId) -> Result<Self> {
        let mut builder = ModelBuilder::new(id)?;
        while !builder.is_done() {
            builder.step();
        }
        Ok(builder.finish())
    }

    pub fn ranks(&self) -> Option<&RankTable> {
        match self {
            Self::Ranks(ranks) => Some(ranks),
            Self::Learned(_) | Self::Network(_) => None,
        }
    }

    /// `chosen` holds an option for each of the picture's selectors.
    pub fn table_picture(&self, chosen: &[usize]) -> Option<TablePicture> {
        match self {
            Self::Ranks(ranks) => Some(ranks.table_picture()),
            Self::Learned(learned) => Some(learned.table_picture(chosen)),
            Self::Network(_) => None,
        }
    }
}

/// The models that an agent is built from.
#[derive(Default)]
pub struct Models {
    pub ranks: Option<Arc<RankTable>>,
    pub learned: Option<LearnedTable>,
    pub network: Option<Network>,
}

impl Models {
    pub fn add(&mut self, model: Model) {
        match model {
            Model::Ranks(ranks) => self.ranks = Some(ranks),
            Model::Learned(learned) => self.learned = Some(learned),
            Model::Network(network) => self.network = Some(network),
        }
    }
}

/// Builds a model in steps of about a tenth of a second at most.
pub enum ModelBuilder {
    Ranks(TableKey, Box<Builder>),
    Learned(Recipe, Box<Trainer>),
}

impl ModelBuilder {
    /// Fails if there is not enough memory.
    pub fn new(id: ModelId) -> Result<Self> {
        Ok(match id {
            ModelId::Ranks(key) => Self::Ranks(key, Box::new(Builder::new(key, Builder::STEPS)?)),
            ModelId::Learned(recipe) => Self::Learned(recipe, Box::new(Trainer::new(recipe))),
            ModelId::Network(_) => return Err(Error::Failed(format!("the {} is read, not built", id.title()))),
        })
    }

    pub fn id(&self) -> ModelId {
        match self {
            Self::Ranks(key, _) => ModelId::Ranks(*key),
            Self::Learned(recipe, _) => ModelId::Learned(*recipe),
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

    pub fn finish(self) -> Model {
        match self {
            Self::Ranks(_, builder) => Model::Ranks(Arc::new(builder.finish())),
            Self::Learned(_, trainer) => Model::Learned(trainer.finish().into()),
        }
    }
}
