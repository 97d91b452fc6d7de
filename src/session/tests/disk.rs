//! A browser's two storages in memory, with its calendar and its source of seeds. Any number of tabs may share it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde_json::Value;

use crate::session::storage::{Exchange, Id, JOURNAL_PREFIX, Platform, Receipt, Resolution};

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

type Texts = BTreeMap<String, String>;

#[derive(Default)]
struct Contents {
    /// As `localStorage`: the journal, and what earlier releases left.
    keys: Texts,
    /// As IndexedDB.
    records: Texts,
    is_full: bool,
    is_denied: bool,
    seeds_dealt: u64,
    seconds: f64,
    /// For each tab, the items that others have changed and that it has not heard of yet.
    unheard: Vec<Vec<Id>>,
}

#[derive(Clone, Default)]
pub(super) struct Disk(Rc<RefCell<Contents>>);

impl Disk {
    /// `sample` is a JSON object of the small storage's keys and their texts.
    pub fn holding(sample: &str) -> Self {
        let disk = Self::default();
        disk.0.borrow_mut().keys = serde_json::from_str(sample).unwrap();
        disk
    }

    pub fn keys(&self) -> Texts {
        self.0.borrow().keys.clone()
    }

    pub fn put_key(&self, key: &str, text: &str) {
        self.0.borrow_mut().keys.insert(key.to_owned(), text.to_owned());
    }

    pub fn clear_journal(&self) {
        self.0.borrow_mut().keys.retain(|key, _| !key.starts_with(JOURNAL_PREFIX));
    }

    pub fn records(&self) -> Texts {
        self.0.borrow().records.clone()
    }

    pub fn put_record(&self, id: &str, text: &str) {
        self.0.borrow_mut().records.insert(id.to_owned(), text.to_owned());
    }

    /// A full database takes only deletions. The journal still has room.
    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    /// Nothing can be read or written, in either storage.
    pub fn set_denied(&self, is_denied: bool) {
        self.0.borrow_mut().is_denied = is_denied;
    }

    pub fn pass(&self, seconds: f64) {
        self.0.borrow_mut().seconds += seconds;
    }

    pub fn connect(&self) -> Connection {
        // No two tabs open in the same moment.
        self.pass(0.05);
        let unheard = &mut self.0.borrow_mut().unheard;
        unheard.push(Vec::new());
        Connection { disk: self.clone(), tab: unheard.len() - 1 }
    }
}

/// One tab's way to the disk.
#[derive(Clone)]
pub(super) struct Connection {
    pub disk: Disk,
    tab: usize,
}

impl Connection {
    pub fn take_unheard(&self) -> Vec<Id> {
        std::mem::take(&mut self.disk.0.borrow_mut().unheard[self.tab])
    }

    pub fn exchange(&self, Exchange { writes, reads }: Exchange) -> Receipt {
        let mut contents = self.disk.0.borrow_mut();
        let mut outcomes = Vec::new();
        for write in writes {
            if contents.is_denied || contents.is_full && write.resolve(None).change != Some(None) {
                outcomes.push((write, Err("it is full".to_owned())));
                continue;
            }
            let mut next = Some(write.clone());
            while let Some(write) = next {
                let Resolution { change, copy } = write.resolve(contents.records.get(&write.id).map(String::as_str));
                match change {
                    Some(Some(text)) => _ = contents.records.insert(write.id, text),
                    Some(None) => _ = contents.records.remove(&write.id),
                    None => {}
                }
                next = copy;
            }
            for (_, ids) in contents.unheard.iter_mut().enumerate().filter(|(tab, _)| *tab != self.tab) {
                ids.push(write.id.clone());
            }
            outcomes.push((write, Ok(())));
        }
        let is_asked_for = |id: &str| reads.iter().any(|prefix| id.starts_with(prefix));
        let found =
            contents.records.iter().filter(|(id, _)| is_asked_for(id)).map(|(id, text)| (id.clone(), text.clone()));
        let found = if contents.is_denied { Err("it is denied".to_owned()) } else { Ok(found.collect()) };
        Receipt { writes: outcomes, reads, found }
    }
}

impl Platform for Connection {
    fn get(&self, key: &str) -> Option<String> {
        let contents = self.disk.0.borrow();
        contents.keys.get(key).filter(|_| !contents.is_denied).cloned()
    }

    fn set(&self, key: &str, text: &str) {
        if !self.disk.0.borrow().is_denied {
            self.disk.put_key(key, text);
        }
    }

    fn remove(&self, key: &str) {
        self.disk.0.borrow_mut().keys.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.disk.0.borrow().keys.keys().cloned().collect()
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
