//! Stored documents of which there are many, such as presets. Each has a key of its own, and none is ever written over
//! one that this tab has not seen, so two tabs cannot undo each other's work.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::documents::Dated;
use super::part::Part;
use super::store::{Revision, Seen, Store};
use crate::formats::document::{self, Document};

/// The right to update an item in place. It lapses when anyone else changes or removes the item.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Claim {
    pub name: String,
    edition: u64,
}

struct Item<T> {
    value: T,
    /// Tells it from every other value that this tab has held under any name, stored or not.
    edition: u64,
    /// What was stored under its key when this tab last read or wrote it.
    revision: Option<Revision>,
    is_unsaved: bool,
    bytes: usize,
}

pub(crate) struct Collection<T> {
    prefix: &'static str,
    items: BTreeMap<String, Item<T>>,
    last_edition: u64,
}

impl<T: Document> Collection<T> {
    pub(super) fn load(store: &mut Store, prefix: &'static str) -> Self {
        let mut collection = Self { prefix, items: BTreeMap::new(), last_edition: 0 };
        collection.refresh(store, None);
        collection
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.items.get(name).map(|item| &item.value)
    }

    /// By name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.items.iter().map(|(name, item)| (name.as_str(), &item.value))
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// The length of all their texts.
    pub(super) fn bytes(&self) -> usize {
        self.items.values().map(|item| item.bytes).sum()
    }

    pub fn is_unsaved(&self, name: &str) -> bool {
        self.items.get(name).is_some_and(|item| item.is_unsaved)
    }

    pub fn claim(&self, name: &str) -> Option<Claim> {
        self.items.get(name).map(|item| Claim { name: name.to_owned(), edition: item.edition })
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(super) fn is_free(&self, store: &Store, name: &str) -> bool {
        !self.items.contains_key(name) && store.revision(&self.key(name)).is_none()
    }

    /// Whether the item is still as the claim's holder left it.
    pub(super) fn honours(&self, store: &Store, claim: &Claim) -> bool {
        let Some(item) = self.items.get(&claim.name) else { return false };
        item.edition == claim.edition && store.revision(&self.key(&claim.name)) == item.revision
    }

    /// Takes in what another tab has done to one item.
    pub(super) fn refresh_item(&mut self, store: &mut Store, name: &str) {
        let key = self.key(name);
        let revision = store.revision(&key);
        if self.items.get(name).is_some_and(|item| item.revision == revision) {
            return;
        }
        self.items.remove(name);
        if let Some(value) = store.load::<T>(&key) {
            let bytes = document::write(&value).len();
            let item = Item { value, edition: self.next_edition(), revision, is_unsaved: false, bytes };
            self.items.insert(name.to_owned(), item);
        }
    }

    fn next_edition(&mut self) -> u64 {
        self.last_edition += 1;
        self.last_edition
    }

    /// Saves under a name that is free or claimed.
    pub(super) fn put(&mut self, store: &mut Store, name: String, value: T) -> Claim {
        let key = self.key(&name);
        let text = document::write(&value);
        let is_unsaved = !store.save::<T>(&key, &text, Seen::Readable);
        let revision = store.revision(&key);
        let edition = self.next_edition();
        self.items.insert(name.clone(), Item { value, edition, revision, is_unsaved, bytes: text.len() });
        Claim { name, edition }
    }

    /// Updates the claimed item. With no valid claim it adds one, whose name is a random number, because two tabs may
    /// look for a free name at the same moment.
    pub(super) fn save(&mut self, store: &mut Store, claim: Option<&Claim>, value: T) -> Claim {
        self.save_named(store, claim, value, |number| number.to_string())
    }

    /// Like [`Collection::save`], but `name_from` makes a new item's name out of the number.
    pub(super) fn save_named(
        &mut self,
        store: &mut Store,
        claim: Option<&Claim>,
        value: T,
        name_from: impl Fn(u64) -> String,
    ) -> Claim {
        if let Some(claim) = claim.filter(|claim| self.honours(store, claim)) {
            return self.put(store, claim.name.clone(), value);
        }
        loop {
            let name = name_from(store.platform().fresh_seed());
            if self.is_free(store, &name) {
                return self.put(store, name, value);
            }
        }
    }

    pub(super) fn remove(&mut self, store: &Store, name: &str) {
        if self.items.remove(name).is_some() {
            store.remove(&self.key(name));
        }
    }

    /// Whether one more item would leave the quota whole.
    pub(super) fn has_room_for(&self, item: &T, quota: Quota) -> bool {
        self.len() < quota.items && self.bytes() + document::write(item).len() <= quota.bytes
    }

    /// Removes the items of least `worth`, but never `kept`, until the quota holds.
    pub(super) fn trim(&mut self, store: &Store, quota: Quota, kept: &str, worth: impl Fn(&T) -> u64) {
        while self.len() > quota.items || self.bytes() > quota.bytes {
            let others = self.iter().filter(|(name, _)| *name != kept);
            let Some((least, _)) = others.min_by_key(|(_, value)| worth(value)) else { return };
            let least = least.to_owned();
            self.remove(store, &least);
        }
    }
}

impl<T: Document + Dated> Collection<T> {
    pub fn latest_first(&self) -> Vec<(&str, &T)> {
        let mut items: Vec<_> = self.iter().collect();
        items.sort_by_key(|(_, value)| Reverse(value.date()));
        items
    }
}

impl<T: Document> Part for Collection<T> {
    fn refresh(&mut self, store: &mut Store, key: Option<&str>) {
        match key {
            Some(key) => {
                if let Some(name) = key.strip_prefix(self.prefix) {
                    self.refresh_item(store, name);
                }
            }
            None => {
                // Those that this tab holds are looked at too, since they may have been removed.
                let mut names = store.names(self.prefix);
                names.extend(self.items.keys().cloned());
                for name in names {
                    self.refresh_item(store, &name);
                }
            }
        }
    }

    fn unsaved(&self) -> usize {
        self.items.values().filter(|item| item.is_unsaved).count()
    }

    fn save_refused(&mut self, store: &mut Store) {
        for (name, item) in self.items.iter_mut().filter(|(_, item)| item.is_unsaved) {
            let key = format!("{}{name}", self.prefix);
            if store.revision(&key) == item.revision {
                item.is_unsaved = !store.save::<T>(&key, &document::write(&item.value), Seen::Readable);
                item.revision = store.revision(&key);
            }
        }
    }
}

/// How much of a collection is kept.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub items: usize,
    pub bytes: usize,
}
