//! The writes that the database has not confirmed. The database answers later, and a tab may close first, so each
//! also lies in a journal that is written at once. Any tab finishes what it finds there.

use std::collections::BTreeMap;

use super::item::{Id, Item};
use super::record::{VERSION, Write};

pub const JOURNAL_PREFIX: &str = "stacklab-journal.";

/// What the session needs from the browser at once: its small storage of keys and texts, chance, and the date.
pub trait Platform {
    fn get(&self, key: &str) -> Option<String>;
    /// It may be full or denied, and then nothing happens.
    fn set(&self, key: &str, text: &str);
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn fresh_seed(&self) -> u64;
    /// Milliseconds since 1970.
    fn date(&self) -> u64;
}

#[derive(Clone, Copy, PartialEq)]
enum WriteState {
    Due,
    Sent,
    Refused,
}

/// By their keys in the journal.
#[derive(Default)]
pub(super) struct Outbox(BTreeMap<String, (Write, WriteState)>);

fn journal_key(write: &Write) -> String {
    format!("{JOURNAL_PREFIX}{}.{}", write.revision.tab, write.id)
}

fn read_journal(key: &str, platform: &dyn Platform) -> Option<Write> {
    serde_json::from_str(&platform.get(key)?).ok().filter(|write: &Write| write.version == VERSION)
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = &Id> {
        self.0.values().map(|(write, _)| &write.id)
    }

    pub fn refused(&self) -> impl Iterator<Item = &Item> {
        self.0.values().filter(|(_, state)| *state == WriteState::Refused).filter_map(|(write, _)| write.item.as_ref())
    }

    /// It takes the place of this tab's earlier write to the same item, and starts from what that one saw.
    pub fn add(&mut self, mut write: Write, journal: Option<&dyn Platform>) {
        let key = journal_key(&write);
        if let Some((earlier, _)) = self.0.remove(&key) {
            write.base = earlier.base;
        }
        if let (Some(journal), Ok(text)) = (journal, serde_json::to_string(&write)) {
            journal.set(&key, &text);
        }
        self.0.insert(key, (write, WriteState::Due));
    }

    /// Takes on what other tabs have left in the journal.
    pub fn recover(&mut self, platform: &dyn Platform) {
        for key in platform.keys().into_iter().filter(|key| key.starts_with(JOURNAL_PREFIX)) {
            let Some(write) = read_journal(&key, platform) else { continue };
            if self.0.get(&key).is_none_or(|(known, _)| known.revision.at < write.revision.at) {
                self.0.insert(key, (write, WriteState::Due));
            }
        }
    }

    pub fn retry(&mut self) {
        for (_, state) in self.0.values_mut().filter(|(_, state)| *state == WriteState::Refused) {
            *state = WriteState::Due;
        }
    }

    /// The earliest first.
    pub fn take_due(&mut self) -> Vec<Write> {
        let mut writes = Vec::new();
        for (write, state) in self.0.values_mut().filter(|(_, state)| *state == WriteState::Due) {
            *state = WriteState::Sent;
            writes.push(write.clone());
        }
        writes.sort_by_key(|write| write.revision.at);
        writes
    }

    pub fn confirm(&mut self, write: &Write, platform: &dyn Platform) {
        let key = journal_key(write);
        if self.0.get(&key).is_some_and(|(latest, _)| latest.revision == write.revision) {
            self.0.remove(&key);
        }
        if read_journal(&key, platform).is_some_and(|noted| noted.revision.at <= write.revision.at) {
            platform.remove(&key);
        }
    }

    pub fn refuse(&mut self, write: &Write) {
        if let Some((_, state @ WriteState::Sent)) = self.0.get_mut(&journal_key(write)) {
            *state = WriteState::Refused;
        }
    }
}
