//! The values that more than one view makes or reads.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::item::{Id, Item, Kind, Label, Value, fingerprint};
use crate::agents::{AgentSpec, LoadedModel, Network, NetworkId};
use crate::engine::Placement;
use crate::error::{Error, Result, bad_input};
use crate::formats::replay::{MatchReplay, Replay};
use crate::lab::twin::Likeness;
use crate::session::stage::{FallingPiece, Figures, KeyCounts};
use crate::session::wording::{counted, listed, shortened};

/// An agent that the visitor has saved. Its name is the item's title, and its specs have none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedAgent {
    pub agent: AgentSpec,
    /// What it was before each time that it was saved again, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<AgentSpec>,
    /// Present if its latest version is a twin of the visitor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub likeness: Option<Likeness>,
}

impl NamedAgent {
    /// The tag of a twin. Any other agent has its design as its tag.
    pub const TWIN: &str = "twin";

    /// Oldest first, and so ending with the latest.
    pub fn versions(&self) -> impl Iterator<Item = &AgentSpec> {
        self.earlier.iter().chain([&self.agent])
    }
}

impl Value for NamedAgent {
    fn label(&self) -> Label {
        let (mut detail, tag) = match &self.likeness {
            Some(likeness) => (format!("Predicts {:.0}% of your moves", 100.0 * likeness.agreement()), Self::TWIN),
            None => (self.agent.label(), self.agent.design.name),
        };
        if !self.earlier.is_empty() {
            detail = format!("{detail}, version {}", self.earlier.len() + 1);
        }
        Label { kind: Kind::Agent, title: String::new(), detail, tag: tag.to_owned() }
    }
}

/// A text that the visitor has typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    pub text: String,
    /// The agent that plays it or, if it is not valid, the last text that was.
    pub agent: AgentSpec,
}

impl Formula {
    pub fn is_valid(&self) -> bool {
        self.agent.source() == Some(&self.text)
    }
}

impl Value for Formula {
    fn label(&self) -> Label {
        let last_line = shortened(self.text.trim_end().lines().last().unwrap_or_default());
        let detail = if self.is_valid() { last_line } else { format!("Unfinished: {last_line}") };
        Label { kind: Kind::Formula, title: formula_title(&self.text), detail, tag: String::new() }
    }
}

/// Each agent by its name, its formula's opening comment or its design.
pub fn agent_titles<'a>(agents: impl IntoIterator<Item = &'a AgentSpec>) -> String {
    let title = |agent: &AgentSpec| match agent.source() {
        Some(text) if agent.name().is_none() => formula_title(text),
        _ => agent.title().to_owned(),
    };
    let titles: Vec<String> = agents.into_iter().map(title).collect();
    listed(&titles.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Its opening comment, if it has one. The text need not be valid.
fn formula_title(text: &str) -> String {
    let comment = text.trim_start().lines().next().and_then(|line| line.strip_prefix('#')).map(str::trim);
    shortened(comment.filter(|comment| !comment.is_empty()).unwrap_or("Formula"))
}

/// A learned table or a network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenModel", into = "WrittenModel")]
pub struct SavedModel {
    pub model: LoadedModel,
    /// It is a copy that a seat made in order to keep learning, so it may go on changing.
    pub is_working_copy: bool,
}

impl SavedModel {
    /// One that will not change.
    pub fn fixed(model: impl Into<LoadedModel>) -> Self {
        Self { model: model.into(), is_working_copy: false }
    }

    /// The item that keeps the model of a file, under that file's name.
    pub fn item_of_file(file_name: &str, model: LoadedModel, date: u64) -> Item {
        let (id, title) = match &model {
            LoadedModel::Learned(_) => (file_name.to_owned(), file_name.to_owned()),
            LoadedModel::Network(network) => {
                // Its title names its agent.
                let stem = file_name.strip_suffix(Network::FILE_ENDING).filter(|stem| !stem.trim().is_empty());
                let title = stem.unwrap_or(file_name).trim().chars().take(AgentSpec::MAX_NAME_LENGTH).collect();
                (network_item_id(NetworkId::of(network)), title)
            }
        };
        Item::new(id, date, &Self::fixed(model)).named(&title)
    }
}

/// A spec names a network by its checksum, so that decides its item's id.
pub fn network_item_id(id: NetworkId) -> Id {
    format!("network-{id}")
}

impl Value for SavedModel {
    fn label(&self) -> Label {
        match &self.model {
            LoadedModel::Learned(table) => {
                let detail = format!("{}, learned from {}", table.kind(), counted(table.pieces(), "piece"));
                Label { kind: Kind::Table, title: String::new(), detail, tag: String::new() }
            }
            LoadedModel::Network(network) => {
                let id = NetworkId::of(network);
                let detail = shortened(&format!("{id}: layers {network}, from {}", network.features().join(", ")));
                Label { kind: Kind::Network, title: String::new(), detail, tag: id.to_string() }
            }
        }
    }

    /// A table's id stands in commands as the name of its file.
    fn new_id(&self, unique: String) -> Id {
        match self.model.table() {
            Some(table) => format!("{}-{}.brain", table.kind().stem(), &fingerprint(&unique)[..6]),
            None => unique,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenModel {
    /// The model's file in base 64.
    data: String,
    #[serde(default)]
    working_copy: bool,
}

impl From<SavedModel> for WrittenModel {
    fn from(kept: SavedModel) -> Self {
        Self { data: BASE64_STANDARD.encode(kept.model.to_file()), working_copy: kept.is_working_copy }
    }
}

impl TryFrom<WrittenModel> for SavedModel {
    type Error = Error;

    fn try_from(written: WrittenModel) -> Result<Self> {
        let bytes = BASE64_STANDARD.decode(written.data).map_err(|_| bad_input!("its data is not base 64"))?;
        Ok(Self { model: LoadedModel::read(&bytes)?, is_working_copy: written.working_copy })
    }
}

/// A game from its first move on. A practice can be resumed even after its end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub title: String,
    /// How it stands or how it went, in a few words.
    pub summary: String,
    pub paused: Option<PausedGame>,
    pub replay: Option<MatchReplay>,
    /// Present if the visitor played it to its end without help.
    pub result: Option<PastGame>,
    /// It was kept because the visitor watched it, so a person in it may be someone else.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_only_watched: bool,
}

impl SavedGame {
    /// The tag of a game that can be resumed. One with a result has its mode as its tag.
    pub const RESUMABLE: &str = "resumable";
}

impl Value for SavedGame {
    fn label(&self) -> Label {
        let mode = self.result.as_ref().map_or("", |result| &result.mode);
        let tag = if self.paused.is_some() { Self::RESUMABLE } else { mode };
        Label { kind: Kind::Game, title: self.title.clone(), detail: self.summary.clone(), tag: tag.to_owned() }
    }
}

/// A person's game that can be resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PausedGame {
    /// The link of its setup.
    pub setup: String,
    pub milliseconds: u64,
    pub assisted: bool,
    /// The piece in play, with the spin and the points that it has earned on its way.
    #[serde(default)]
    pub falling: Option<FallingPiece>,
    /// Only where that piece was. It is read where `falling` is missing.
    #[serde(default)]
    pub piece: Option<Placement>,
    pub boards: Vec<Replay>,
    /// Its pieces come from a seed that the person chose.
    #[serde(default, rename = "is_rehearsed")]
    pub has_fixed_seed: bool,
    #[serde(default)]
    pub keys: KeyCounts,
    /// In practice, how many of the game's events came before the practice began.
    #[serde(default)]
    pub practice_from: usize,
    /// In practice, the game with the moves that were taken back, if Redo can make them again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub redo: Option<Replay>,
}

/// A result in the history of a mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastGame {
    pub date: u64,
    /// The mode, with the length of a dig race: `sprint` or `dig-18`.
    pub mode: String,
    /// How it went, in a few words.
    pub summary: String,
    pub reached_goal: bool,
    pub figures: Figures,
    /// That of a dig race, if it was known by the end.
    pub par: Option<u64>,
}
