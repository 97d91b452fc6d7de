//! Items as the database holds them, and the one rule by which it is written: nothing unseen is written over.

use serde::{Deserialize, Serialize};

use super::item::{Id, Item, Kind};

pub(super) const VERSION: u64 = 1;

/// Which tab wrote a record, and when. A tab never uses a moment twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Revision {
    pub tab: String,
    pub at: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Record {
    version: u64,
    pub revision: Revision,
    pub item: Item,
}

impl Record {
    /// `None` if it is damaged or from a later release.
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|record: &Self| record.version == VERSION)
    }

    fn text(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// The copy's id begins with the record's, so whoever reads the one finds the other too.
    fn into_copy(self) -> Write {
        let Self { version, revision, item } = self;
        let id = format!("{}~{}-{}", item.id, revision.tab, revision.at);
        Write { version, id: id.clone(), revision, base: None, item: Some(Item { id, ..item }) }
    }
}

/// A change to one item.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Write {
    pub(super) version: u64,
    pub id: Id,
    pub(super) revision: Revision,
    /// What the writer saw there.
    pub(super) base: Option<Revision>,
    /// `None` deletes it.
    pub(super) item: Option<Item>,
}

#[derive(Default)]
pub struct Resolution {
    /// The new text under the write's id, or `Some(None)` to delete that.
    pub change: Option<Option<String>>,
    /// One more write for the same transaction.
    pub copy: Option<Write>,
}

impl Write {
    pub(super) fn record(&self) -> Option<Record> {
        Some(Record { version: VERSION, revision: self.revision.clone(), item: self.item.clone()? })
    }

    /// Whether its writer had seen this revision.
    pub(super) fn follows(&self, earlier: &Revision) -> bool {
        self.base.as_ref() == Some(earlier) || earlier.tab == self.revision.tab && earlier.at < self.revision.at
    }

    /// What to do, given the text that is `stored` under its id. A write that is done twice loses nothing.
    pub fn resolve(&self, stored: Option<&str>) -> Resolution {
        let own = self.record();
        let stored = match stored.map(Record::read) {
            Some(None) => return Resolution { change: None, copy: own.map(Record::into_copy) },
            Some(Some(stored)) if !self.follows(&stored.revision) => stored,
            _ => return Resolution { change: Some(own.and_then(|own| own.text())), copy: None },
        };
        let Some(own) = own.filter(|own| own.revision.tab != stored.revision.tab) else { return Resolution::default() };

        // Another tab has been there. The later version gets the id, and the other stays as a copy.
        let needs_copy = own.item.kind != Kind::Setting && own.item.value != stored.item.value;
        let (change, earlier) =
            if own.revision.at < stored.revision.at { (None, own) } else { (Some(own.text()), stored) };
        Resolution { change, copy: needs_copy.then(|| earlier.into_copy()) }
    }
}
