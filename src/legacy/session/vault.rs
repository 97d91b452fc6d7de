//! The browser's storage, used so that nothing is lost: what cannot be read is never overwritten, and what cannot
//! be saved is reported.

use crate::error::Result;
use crate::formats::CRC;
use crate::formats::document::{self, Document};

const PREFIX: &str = "stacklab.";

/// What the session needs from the browser. Errors are the browser's own words.
pub(crate) trait Platform {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> std::result::Result<(), String>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn fresh_seed(&self) -> u64;
}

pub(crate) struct Vault {
    pub platform: Box<dyn Platform>,
    pub notices: Vec<String>,
    /// What the visitor has been told already.
    told: Vec<String>,
}

impl Vault {
    pub fn new(platform: Box<dyn Platform>) -> Self {
        Self { platform, notices: Vec::new(), told: Vec::new() }
    }

    fn tell(&mut self, notice: String) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.notices.push(notice);
        }
    }

    pub fn raw(&self, key: &str) -> Option<String> {
        self.platform.get(&format!("{PREFIX}{key}"))
    }

    /// The rest of every key that starts with `start`.
    pub fn names(&self, start: &str) -> Vec<String> {
        self.platform
            .keys()
            .iter()
            .filter_map(|key| Some(key.strip_prefix(PREFIX)?.strip_prefix(start)?.to_owned()))
            .collect()
    }

    /// Removes a document, unless it cannot be read.
    pub fn discard<T: Document>(&self, key: &str) {
        if self.raw(key).is_some_and(|raw| document::read::<T>(&raw).is_ok()) {
            self.remove(key);
        }
    }

    pub fn remove(&self, key: &str) {
        self.platform.remove(&format!("{PREFIX}{key}"));
    }

    /// Reads a document and passes it through `open`. If either fails, a copy is set aside and the visitor is told.
    pub fn load<T: Document, U>(&mut self, key: &str, open: impl FnOnce(T) -> Result<U>) -> Option<U> {
        let raw = self.raw(key)?;
        let error = match document::read(&raw).and_then(open) {
            Ok(opened) => return Some(opened),
            Err(error) => error,
        };
        self.set_aside(key, &raw);
        self.tell(format!("Your saved {} could not be read, and has been kept as it is ({error}).", T::KIND));
        None
    }

    fn set_aside(&self, key: &str, raw: &str) -> bool {
        self.platform.set(&format!("{PREFIX}unreadable.{key}.{:08x}", CRC.checksum(raw.as_bytes())), raw).is_ok()
    }

    /// Returns whether it was saved.
    pub fn save<T: Document>(&mut self, key: &str, body: &T) -> bool {
        // Another tab may have written since this one loaded, so look again.
        let unreadable = self.raw(key).filter(|raw| document::read::<T>(raw).is_err());
        let outcome = match unreadable {
            Some(raw) if document::is_newer::<T>(&raw) => {
                Err("a newer version of Stacklab has saved its own there".to_owned())
            }
            Some(raw) if !self.set_aside(key, &raw) => Err("there is no room to keep the unreadable one".to_owned()),
            _ => self.platform.set(&format!("{PREFIX}{key}"), &document::write(body)),
        };
        outcome
            .map_err(|cause| {
                self.tell(format!("Your {} cannot be saved, and will last only until you leave: {cause}.", T::KIND))
            })
            .is_ok()
    }
}
