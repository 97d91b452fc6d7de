//! An item: one thing that the visitor has made.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::agents::CRC;
use crate::error::{Result, bad_input};

pub type Id = String;

/// Half the limit on a file, so that any item fits in a backup that can be imported.
pub const MAX_ITEM_BYTES: usize = 30_000_000;

/// A new kind needs a [`Value`], and an arm in `App::open_item`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Arena,
    Agent,
    Formula,
    Game,
    Experiment,
    Roster,
    Result,
    Pass,
    Position,
    Table,
    Network,
    /// One field of the settings. It is in no list.
    Setting,
}

impl Kind {
    /// What the visitor knows it as.
    pub fn group(self) -> &'static str {
        match self {
            Self::Arena => "arena",
            Self::Agent | Self::Formula => "agent",
            Self::Game => "game",
            Self::Experiment => "experiment",
            Self::Roster => "roster",
            Self::Result | Self::Pass => "result",
            Self::Position => "position",
            Self::Table => "table",
            Self::Network => "network",
            Self::Setting => "setting",
        }
    }
}

/// What an item can hold. Each is a released format: add fields with defaults, and keep a sample in `tests/samples`.
pub trait Value: Serialize + DeserializeOwned {
    fn label(&self) -> Label;

    /// The id of a new item, given a text that no other item has had.
    fn new_id(&self, unique: String) -> Id {
        unique
    }
}

/// What lists and searches know of a value, so that they need not read it.
pub struct Label {
    pub kind: Kind,
    /// If it is empty, the item's id serves.
    pub title: String,
    pub detail: String,
    /// What a view finds the item by, such as the mode of a game.
    pub tag: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: Id,
    pub kind: Kind,
    pub title: String,
    pub detail: String,
    pub tag: String,
    /// When its value last changed, in milliseconds since 1970.
    pub date: u64,
    /// The visitor gave it its title, which then no longer follows its value.
    pub is_named: bool,
    pub is_starred: bool,
    pub value: Json,
}

impl Item {
    pub fn new(id: Id, date: u64, value: &impl Value) -> Self {
        let Label { kind, title, detail, tag } = value.label();
        let title = if title.is_empty() { id.clone() } else { title };
        Self { id, kind, title, detail, tag, date, is_named: false, is_starred: false, value: Json::of(value) }
    }

    pub fn named(self, name: &str) -> Self {
        Self { title: name.to_owned(), is_named: true, ..self }
    }

    /// This item in the place of an earlier version, whose id, name and star it keeps.
    pub fn succeeding(self, earlier: &Self) -> Self {
        let item = Self { id: earlier.id.clone(), is_starred: earlier.is_starred, ..self };
        if earlier.is_named { item.named(&earlier.title) } else { item }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(self.value.text()).map_err(|error| bad_input!("“{}” cannot be read: {error}", self.title))
    }
}

/// A value as text. It is parsed only when it is needed, which keeps thousands of items quick to load.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Rc<RawValue>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(value).expect("values hold only strings, numbers and lists").into())
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }

    /// With one string changed into another wherever it stands.
    pub fn replacing(self, old: &Self, new: &Self) -> Self {
        RawValue::from_string(self.text().replace(old.text(), new.text())).map_or(self, |json| Self(json.into()))
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.text() == other.text()
    }
}

/// The item that a view shows, as this tab last read or wrote it. By default, what it shows is no item yet.
#[derive(Clone, Default)]
pub struct OpenItem(Option<Item>);

impl OpenItem {
    pub fn of(item: Option<&Item>) -> Self {
        Self(item.cloned())
    }

    pub fn item(&self) -> Option<&Item> {
        self.0.as_ref()
    }

    pub fn id(&self) -> Option<&str> {
        self.item().map(|item| item.id.as_str())
    }
}

/// A short stand-in for a long text.
pub fn fingerprint(text: &str) -> String {
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}
