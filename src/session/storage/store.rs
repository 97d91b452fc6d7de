//! The browser's storage, used so that nothing is lost: what cannot be read is never overwritten, and what cannot be
//! saved is reported.

use std::collections::BTreeSet;

use crate::formats::CRC;
use crate::formats::document::{self, Document};

const PREFIX: &str = "stacklab.";

/// What the session needs from the browser.
pub(crate) trait Platform {
    fn get(&self, key: &str) -> Option<String>;
    /// The error is the cause, in words for the visitor.
    fn set(&self, key: &str, value: &str) -> Result<(), String>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn fresh_seed(&self) -> u64;
    /// Milliseconds since 1970.
    fn date(&self) -> u64;
}

/// Tells one stored text from another, which shows whether another tab has written since this one looked.
pub(super) type Revision = u32;

fn revision_of(text: &str) -> Revision {
    CRC.checksum(text.as_bytes())
}

pub(crate) struct Store {
    platform: Box<dyn Platform>,
    /// An embedded view neither reads nor writes.
    is_enabled: bool,
    /// What the visitor has yet to be told.
    problems: Vec<String>,
    told: BTreeSet<String>,
}

impl Store {
    pub fn new(platform: Box<dyn Platform>, is_enabled: bool) -> Self {
        Self { platform, is_enabled, problems: Vec::new(), told: BTreeSet::new() }
    }

    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    /// Each problem is told once, or a full storage would complain at every move.
    fn report(&mut self, problem: String) {
        if self.told.insert(problem.clone()) {
            self.problems.push(problem);
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        if self.is_enabled { self.platform.get(&format!("{PREFIX}{key}")) } else { None }
    }

    pub(super) fn revision(&self, key: &str) -> Option<Revision> {
        self.text(key).as_deref().map(revision_of)
    }

    /// The rest of every key that begins with `start`.
    pub(super) fn names(&self, start: &str) -> Vec<String> {
        let keys = if self.is_enabled { self.platform.keys() } else { Vec::new() };
        keys.iter().filter_map(|key| own_key(key)?.strip_prefix(start)).map(str::to_owned).collect()
    }

    pub(super) fn remove(&self, key: &str) {
        if self.is_enabled {
            self.platform.remove(&format!("{PREFIX}{key}"));
        }
    }

    /// Reads a document. If it is there but unreadable, a copy is kept and the visitor is told.
    pub(super) fn load<T: Document>(&mut self, key: &str) -> Option<T> {
        let text = self.text(key)?;
        match document::read(&text) {
            Ok(value) => Some(value),
            Err(error) => {
                self.copy_unreadable(key, &text);
                self.report(format!("Your saved {} could not be read, and has been kept as it is ({error}).", T::KIND));
                None
            }
        }
    }

    /// Returns whether there was room for the copy.
    fn copy_unreadable(&self, key: &str, text: &str) -> bool {
        self.platform.set(&format!("{PREFIX}unreadable.{key}.{:08x}", revision_of(text)), text).is_ok()
    }

    /// Writes a document's text over what this tab has `seen` there. Returns whether it was saved.
    pub(super) fn save<T: Document>(&mut self, key: &str, text: &str, seen: Seen) -> bool {
        if !self.is_enabled {
            return true;
        }
        let unreadable = match seen {
            Seen::Readable => None,
            Seen::Unknown => self.text(key).filter(|old| document::read::<T>(old).is_err()),
        };
        let outcome = match unreadable {
            Some(old) if document::is_newer::<T>(&old) => {
                Err("a newer version of Stacklab has saved its own there".to_owned())
            }
            Some(old) if !self.copy_unreadable(key, &old) => {
                Err("there is no room to keep the unreadable one".to_owned())
            }
            _ => self.platform.set(&format!("{PREFIX}{key}"), text),
        };
        if let Err(cause) = &outcome {
            self.report(format!("Your {} cannot be saved, and will last only until you leave: {cause}.", T::KIND));
        }
        outcome.is_ok()
    }
}

/// What a writer knows of the text that it is about to replace.
#[derive(Clone, Copy)]
pub(super) enum Seen {
    /// There is none, or it is the writer's own. That spares reading a long game again at every move.
    Readable,
    Unknown,
}

/// A key of the browser's storage without Stacklab's prefix, if it has it.
pub(super) fn own_key(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)
}
