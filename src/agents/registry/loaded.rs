//! The models that can be files, and so can be the visitor's own: learned tables and networks.

use serde::{Deserialize, Serialize};

use super::learned::LearnedTable;
use super::model::Model;
use crate::agents::network::Network;
use crate::agents::substate;
use crate::error::{Result, bad_input};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LoadedModel {
    Learned(LearnedTable),
    Network(Network),
}

impl LoadedModel {
    /// Whether a file is meant as a model, though it may be damaged.
    pub fn is_like_file(bytes: &[u8]) -> bool {
        substate::file::is_like_file(bytes) || Network::is_like_file(bytes)
    }

    pub fn read(bytes: &[u8]) -> Result<Self> {
        if substate::file::is_like_file(bytes) {
            substate::file::read(bytes).map(Self::Learned)
        } else if Network::is_like_file(bytes) {
            Network::read(bytes).map(Self::Network)
        } else {
            Err(bad_input!("this is not a Stacklab learned table, nor a network in a safetensors file"))
        }
    }

    pub fn to_file(&self) -> Vec<u8> {
        match self {
            Self::Learned(table) => substate::file::write(table),
            Self::Network(network) => network.bytes().to_vec(),
        }
    }

    /// A name for its file, from a title that may have the ending already.
    pub fn file_name(&self, title: &str) -> String {
        let ending = match self {
            Self::Learned(_) => ".brain",
            Self::Network(_) => Network::FILE_ENDING,
        };
        format!("{}{ending}", title.trim_end_matches(ending))
    }

    pub fn table(&self) -> Option<&LearnedTable> {
        match self {
            Self::Learned(table) => Some(table),
            Self::Network(_) => None,
        }
    }
}

impl From<LearnedTable> for LoadedModel {
    fn from(table: LearnedTable) -> Self {
        Self::Learned(table)
    }
}

impl From<LoadedModel> for Model {
    fn from(loaded: LoadedModel) -> Self {
        match loaded {
            LoadedModel::Learned(table) => Self::Learned(table),
            LoadedModel::Network(network) => Self::Network(network),
        }
    }
}

/// A model that the visitor gave an agent. A table takes the place of the one that follows from the agent's settings,
/// and a network is the one that its spec names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnModel {
    /// The path of its file, or in the page the id of its item.
    pub name: String,
    pub model: LoadedModel,
}
