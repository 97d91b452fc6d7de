//! A browser's storage in memory, with its calendar and its source of seeds. Any number of tabs may share it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::session::storage::Platform;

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

    pub fn pass(&self, seconds: f64) {
        self.0.borrow_mut().seconds += seconds;
    }

    pub fn connect(&self) -> Connection {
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
    pub fn take_unheard_keys(&self) -> Vec<String> {
        std::mem::take(&mut self.disk.0.borrow_mut().unheard[self.tab])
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
        if self.disk.0.borrow().is_full {
            return Err("it is full".to_owned());
        }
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
