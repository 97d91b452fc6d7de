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

    fn entry(&self) -> (Id, Option<String>) {
        (self.item.id.clone(), serde_json::to_string(self).ok())
    }

    /// Its new id begins with the old one, so whoever reads the one finds the other too.
    fn copy(mut self) -> Self {
        self.item.id = format!("{}~{}-{}", self.item.id, self.revision.tab, self.revision.at);
        self
    }
}

/// A change to one item.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Write {
    pub(super) version: u64,
    pub id: Id,
    pub(super) revision: Revision,
    /// What the writer saw there.
    pub(super) base: Option<Revision>,
    /// `None` deletes it.
    pub(super) item: Option<Item>,
}

impl Write {
    pub(super) fn record(&self) -> Option<Record> {
        Some(Record { version: VERSION, revision: self.revision.clone(), item: self.item.clone()? })
    }

    /// The keys to set or delete, given the text that is `stored` under its id. Doing it twice changes nothing more.
    pub fn resolve(&self, stored: Option<&str>) -> Vec<(Id, Option<String>)> {
        let own = self.record();
        let as_asked = vec![own.as_ref().map_or((self.id.clone(), None), Record::entry)];
        let Some(text) = stored else { return as_asked };
        let Some(stored) = Record::read(text) else { return Vec::from_iter(own.map(|own| own.copy().entry())) };
        if stored.revision.tab == self.revision.tab {
            return if stored.revision.at < self.revision.at { as_asked } else { Vec::new() };
        }
        if Some(&stored.revision) == self.base.as_ref() {
            return as_asked;
        }

        // Another tab has been there. The later version gets the id, and the other stays as a copy.
        let Some(own) = own else { return Vec::new() };
        let (earlier, later) = if own.revision.at < stored.revision.at { (own, stored) } else { (stored, own) };
        if later.item.kind == Kind::Setting || later.item.value == earlier.item.value {
            vec![later.entry()]
        } else {
            vec![later.entry(), earlier.copy().entry()]
        }
    }
}
