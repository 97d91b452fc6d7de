//! A position as an item.

use serde::{Deserialize, Serialize};

use super::study::Study;
use crate::error::{Error, Result};
use crate::formats::link::Link;
use crate::formats::sequence;
use crate::session::storage::{Kind, Label, Value, agent_titles};
use crate::session::wording::{counted, shortened};

/// It is stored as its link.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct SavedStudy(pub Study);

impl From<SavedStudy> for String {
    fn from(saved: SavedStudy) -> Self {
        saved.0.link().to_string()
    }
}

impl TryFrom<String> for SavedStudy {
    type Error = Error;

    fn try_from(link: String) -> Result<Self> {
        Ok(Self(Study::from_link(&Link::parse_kept(&link)?)?))
    }
}

impl Value for SavedStudy {
    fn label(&self) -> Label {
        let Self(Study { position, agents, .. }) = self;
        let rows = counted(position.field.height() as u64, "row");
        Label {
            kind: Kind::Position,
            title: shortened(&format!("Position: {rows}, with {} to play", sequence::write(&position.queue))),
            detail: agent_titles(agents.values().map(|agent| agent.spec())),
            tag: String::new(),
        }
    }
}
