//! A browser's storage in memory, with its calendar and its source of seeds. Any number of tabs may share it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::Serialize;
use serde_json::Value;

use crate::session::storage::Platform;

/// A stored value as a line for each of its leaves. Fractions are rounded, since JSON may change their last digit.
pub(super) fn leaves(value: &impl Serialize) -> Vec<String> {
    fn collect(path: &str, value: &Value, lines: &mut Vec<String>) {
        match value {
            Value::Object(fields) => {
                for (key, field) in fields {
                    collect(&format!("{path}.{key}"), field, lines);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    collect(&format!("{path}.{index}"), item, lines);
                }
            }
            Value::Number(number) if number.is_f64() => {
                lines.push(format!("{path} {}", number.as_f64().unwrap() as f32))
            }
            leaf => lines.push(format!("{path} {leaf}")),
        }
    }
    let mut lines = Vec::new();
    collect("", &serde_json::to_value(value).unwrap(), &mut lines);
    lines
}

#[derive(Default)]
struct Contents {
    items: BTreeMap<String, String>,
    is_full: bool,
    seeds_dealt: u64,
    seconds: f64,
    /// For each tab, the keys that others have changed and that it has not heard of yet.
    unheard: Vec<Vec<String>>,
}

#[derive(Clone, Default)]
pub(super) struct Disk(Rc<RefCell<Contents>>);

impl Disk {
    /// `sample` is a JSON object of keys and their texts.
    pub fn holding(sample: &str) -> Self {
        let disk = Self::default();
        disk.0.borrow_mut().items = serde_json::from_str(sample).unwrap();
        disk
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().items.insert(key.to_owned(), text.to_owned());
    }

    /// A full disk refuses every write.
    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    pub fn is_full(&self) -> bool {
        self.0.borrow().is_full
    }

    pub fn pass(&self, seconds: f64) {
        self.0.borrow_mut().seconds += seconds;
    }

    pub fn connect(&self) -> Connection {
        let unheard = &mut self.0.borrow_mut().unheard;
        unheard.push(Vec::new());
        Connection { disk: self.clone(), tab: unheard.len() - 1, refused: Rc::default() }
    }
}

/// One tab's way to the disk.
#[derive(Clone)]
pub(super) struct Connection {
    pub disk: Disk,
    tab: usize,
    /// The keys whose last write from this tab failed.
    refused: Rc<RefCell<BTreeSet<String>>>,
}

impl Connection {
    pub fn take_unheard_keys(&self) -> Vec<String> {
        std::mem::take(&mut self.disk.0.borrow_mut().unheard[self.tab])
    }

    pub fn was_refused(&self, key: &str) -> bool {
        self.refused.borrow().contains(key)
    }

    fn tell_other_tabs(&self, key: &str) {
        for (tab, keys) in self.disk.0.borrow_mut().unheard.iter_mut().enumerate() {
            if tab != self.tab {
                keys.push(key.to_owned());
            }
        }
    }
}

impl Platform for Connection {
    fn get(&self, key: &str) -> Option<String> {
        self.disk.0.borrow().items.get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), String> {
        if self.disk.is_full() {
            self.refused.borrow_mut().insert(key.to_owned());
            return Err("it is full".to_owned());
        }
        self.refused.borrow_mut().remove(key);
        self.disk.put(key, value);
        self.tell_other_tabs(key);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.disk.0.borrow_mut().items.remove(key);
        self.tell_other_tabs(key);
    }

    fn keys(&self) -> Vec<String> {
        self.disk.0.borrow().items.keys().cloned().collect()
    }

    fn fresh_seed(&self) -> u64 {
        let mut contents = self.disk.0.borrow_mut();
        contents.seeds_dealt += 1;
        100 + contents.seeds_dealt
    }

    fn date(&self) -> u64 {
        const FIRST_DATE: u64 = 1_800_000_000_000;
        FIRST_DATE + (self.disk.0.borrow().seconds * 1e3) as u64
    }
}
