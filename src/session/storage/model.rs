//! The items as this tab knows them. A change shows here at once, and reaches the database in the next exchange.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::item::{Id, Item, Json, Kind, Value};
use super::outbox::{Outbox, Platform};
use super::record::{Record, Revision, VERSION, Write};
use super::settings::{Settings, StoredSetting};
use super::values::{SavedModel, network_item_id};
use crate::agents::{NetworkId, OwnModel};

const SETTING_PREFIX: &str = "setting:";
/// A change to more items than this is an import. It skips the journal, and is read back in one go.
const MAX_SMALL_CHANGE: usize = 50;

/// What the browser must do with the database: the writes, and then the reads. There is one at a time.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub writes: Vec<Write>,
    /// Each asks for every record whose id begins with it.
    pub reads: Vec<String>,
}

/// How an exchange went. An error is its cause, in words for the visitor.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub writes: Vec<(Write, Result<(), String>)>,
    pub reads: Vec<String>,
    pub found: Result<Vec<(Id, String)>, String>,
}

/// The front page needs only a few items, and does not wait for the rest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Loaded {
    Nothing,
    Settings,
    FrontPage,
    Everything,
}

pub struct Storage {
    platform: Box<dyn Platform>,
    /// An embedded view keeps everything in memory alone.
    is_enabled: bool,
    /// Unlike that of any other tab, now or later.
    tab: String,
    last_date: Cell<u64>,
    last_id: Cell<u64>,
    records: BTreeMap<Id, Record>,
    unreadable: BTreeMap<Id, String>,
    /// Those that have been read from their items. Workers are sent one with every request for its moves.
    networks: RefCell<BTreeMap<Id, OwnModel>>,
    settings: Settings,
    outbox: Outbox,
    reads: BTreeSet<String>,
    is_exchanging: bool,
    loaded: Loaded,
    read_error: Option<String>,
    write_error: Option<String>,
}

/// What views may see.
impl Storage {
    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// Milliseconds since 1970, and later at every call.
    pub fn date(&self) -> u64 {
        self.last_date.set(self.platform.date().max(self.last_date.get() + 1));
        self.last_date.get()
    }

    pub fn unique_text(&self) -> String {
        self.last_id.set(self.last_id.get() + 1);
        format!("{}-{:05}", self.tab, self.last_id.get())
    }

    pub fn new_id(&self, value: &impl Value) -> Id {
        let mut ids = std::iter::repeat_with(|| value.new_id(self.unique_text()));
        ids.find(|id| self.is_free(id)).unwrap_or_default()
    }

    pub fn is_free(&self, id: &str) -> bool {
        !id.is_empty() && !id.starts_with(SETTING_PREFIX) && self.get(id).is_none()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn get(&self, id: &str) -> Option<&Item> {
        self.records.get(id).map(|record| &record.item)
    }

    /// The items that are wanted, the latest first. Settings are never among them.
    pub fn list(&self, is_wanted: impl Fn(&Item) -> bool) -> Vec<&Item> {
        let all = self.records.values().map(|record| &record.item);
        let mut items: Vec<&Item> = all.filter(|item| item.kind != Kind::Setting && is_wanted(item)).collect();
        items.sort_by_key(|item| Reverse(item.date));
        items
    }

    pub fn of_kind(&self, kind: Kind) -> Vec<&Item> {
        self.list(|item| item.kind == kind)
    }

    pub fn tagged(&self, kind: Kind, tag: &str) -> Vec<&Item> {
        self.list(|item| item.kind == kind && item.tag == tag)
    }

    /// The latest item that holds this very value.
    pub fn holding(&self, value: &impl Value) -> Option<&Item> {
        let json = Json::of(value);
        self.list(|item| item.value == json).first().copied()
    }

    /// Players and reports know a model by its id.
    pub fn model(&self, id: &str) -> Option<OwnModel> {
        Some(OwnModel { name: id.to_owned(), model: self.get(id)?.read::<SavedModel>().ok()?.model })
    }

    /// The network that a spec names, unless this browser lacks it.
    pub fn network(&self, id: NetworkId) -> Option<OwnModel> {
        let item = self.get(&network_item_id(id))?;
        let mut networks = self.networks.borrow_mut();
        if !networks.contains_key(&item.id) {
            networks.insert(item.id.clone(), self.model(&item.id)?);
        }
        networks.get(&item.id).cloned()
    }

    pub fn loaded(&self) -> Loaded {
        self.loaded
    }

    /// The texts that are damaged or from a later release.
    pub fn unreadable(&self) -> Vec<&str> {
        self.unreadable.values().map(String::as_str).collect()
    }

    pub fn read_error(&self) -> Option<&str> {
        self.read_error.as_deref()
    }

    pub fn is_all_stored(&self) -> bool {
        self.outbox.is_empty()
    }

    /// What the database has refused, and why.
    pub fn refused(&self) -> Option<(Vec<&Item>, &str)> {
        let items: Vec<&Item> = self.outbox.refused().collect();
        Some((items, self.write_error.as_deref()?)).filter(|(items, _)| !items.is_empty())
    }

    /// A field has more than one record only if it was once unreadable. The latest comes last.
    fn setting_items(&self) -> Vec<&Item> {
        let mut items: Vec<&Item> = self.starting_with(SETTING_PREFIX).map(|record| &record.item).collect();
        items.sort_by_key(|item| item.date);
        items
    }

    fn starting_with<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a Record> {
        self.records
            .range(prefix.to_owned()..)
            .take_while(move |(id, _)| id.starts_with(prefix))
            .map(|(_, record)| record)
    }
}

/// What only the app does.
impl Storage {
    pub fn open(platform: Box<dyn Platform>, is_enabled: bool) -> Self {
        let mut storage = Self {
            tab: format!("{:x}{:08x}", platform.date(), platform.fresh_seed()),
            platform,
            is_enabled,
            last_date: Cell::new(0),
            last_id: Cell::new(0),
            records: BTreeMap::new(),
            unreadable: BTreeMap::new(),
            networks: RefCell::default(),
            settings: Settings::default(),
            outbox: Outbox::default(),
            reads: BTreeSet::from([SETTING_PREFIX.to_owned()]),
            is_exchanging: false,
            loaded: if is_enabled { Loaded::Nothing } else { Loaded::Everything },
            read_error: None,
            write_error: None,
        };
        storage.recover();
        storage
    }

    /// Sets each id to its item, or deletes it.
    pub fn commit(&mut self, mut changes: BTreeMap<Id, Option<Item>>, settings: Option<Settings>) {
        if let Some(settings) = settings {
            for (name, value) in settings.fields_unlike(&self.settings) {
                let earlier = self.setting_items().into_iter().rfind(|item| item.title == name);
                let id = earlier.map_or(format!("{SETTING_PREFIX}{name}"), |item| item.id.clone());
                changes.insert(id.clone(), Some(Item::new(id, self.date(), &StoredSetting(value)).named(&name)));
            }
            self.settings = settings;
        }
        if changes.is_empty() {
            return;
        }
        if changes.values().any(Option::is_none) {
            // A deletion may make room.
            self.outbox.retry();
        }
        let revision = Revision { tab: self.tab.clone(), at: self.date() };
        let journal = (changes.len() <= MAX_SMALL_CHANGE).then_some(&*self.platform);
        for (id, item) in changes {
            let base = self.records.remove(&id).map(|record| record.revision);
            let write = Write { version: VERSION, id: id.clone(), revision: revision.clone(), base, item };
            self.records.extend(write.record().map(|record| (id, record)));
            if self.is_enabled {
                self.outbox.add(write, journal);
            }
        }
    }

    /// Finishes the writes of tabs that have closed.
    pub fn recover(&mut self) {
        if self.is_enabled {
            self.outbox.recover(&*self.platform);
        }
    }

    pub fn retry(&mut self) {
        self.outbox.retry();
    }

    /// Reads these items again, since another tab has written them.
    pub fn refresh(&mut self, ids: Vec<Id>) {
        self.reads.extend(ids);
    }

    pub fn load_everything(&mut self) {
        if self.loaded < Loaded::Everything && !self.is_exchanging {
            self.reads.insert(String::new());
        }
    }

    pub fn take_exchange(&mut self) -> Option<Exchange> {
        if self.is_exchanging || !self.is_enabled {
            return None;
        }
        let writes = self.outbox.take_due();
        // A write that meets another tab's makes a copy, which this finds.
        self.reads.extend(writes.iter().map(|write| write.id.clone()));
        let mut reads = Vec::from_iter(std::mem::take(&mut self.reads));
        if reads.len() > MAX_SMALL_CHANGE || reads.contains(&String::new()) {
            reads = vec![String::new()];
        }
        self.is_exchanging = !reads.is_empty();
        self.is_exchanging.then_some(Exchange { writes, reads })
    }

    pub fn receive(&mut self, receipt: Receipt) {
        self.is_exchanging = false;
        for (write, outcome) in receipt.writes {
            match outcome {
                Ok(()) => self.outbox.confirm(&write, &*self.platform),
                Err(cause) => self.keep_refused(&write, cause),
            }
        }
        match receipt.found {
            Ok(found) => self.take_in(&receipt.reads, found),
            Err(cause) if self.loaded < Loaded::Everything => self.read_error = Some(cause),
            Err(_) => {}
        }
        if receipt.reads.iter().any(|read| read.is_empty() || read.starts_with(SETTING_PREFIX)) {
            let read = |item: &Item| Some((item.title.clone(), item.read::<StoredSetting>().ok()?.0));
            self.settings =
                Settings::default().with_readable(self.setting_items().into_iter().filter_map(read).collect());
        }
        self.loaded = match self.loaded {
            _ if self.read_error.is_some() || receipt.reads == [""] => Loaded::Everything,
            Loaded::Nothing if !self.settings.front.is_empty() => {
                self.reads.extend(self.settings.front.clone());
                Loaded::Settings
            }
            Loaded::Nothing | Loaded::Settings => Loaded::FrontPage,
            loaded => loaded,
        };
    }

    /// It stays in use here, even if it came from the journal of another tab.
    fn keep_refused(&mut self, write: &Write, cause: String) {
        self.outbox.refuse(write);
        self.write_error = Some(cause);
        let is_latest = self.records.get(&write.id).is_none_or(|known| write.follows(&known.revision));
        if let Some(record) = write.record().filter(|_| is_latest && write.revision.tab != self.tab) {
            self.records.insert(write.id.clone(), record);
        }
    }

    /// Takes the database's word for what was read, apart from items whose writes are still on their way.
    fn take_in(&mut self, reads: &[String], found: Vec<(Id, String)>) {
        let unstored: BTreeSet<&Id> = self.outbox.ids().collect();
        let known = reads.iter().flat_map(|prefix| self.starting_with(prefix)).map(|record| record.item.id.clone());
        let outdated: Vec<Id> = known.filter(|id| !unstored.contains(id)).collect();
        let found: Vec<(Id, String)> = found.into_iter().filter(|(id, _)| !unstored.contains(id)).collect();
        for id in outdated {
            self.records.remove(&id);
        }
        for (id, text) in found {
            match Record::read(&text).filter(|record| record.item.id == id) {
                Some(record) => _ = self.records.insert(id, record),
                None => _ = self.unreadable.insert(id, text),
            }
        }
    }
}
