//! The visitor's items in IndexedDB, and word of changes to them from and to other tabs.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};
use yew::Callback;

use crate::session::app::Event;
use crate::session::storage::{Exchange, Id, Receipt, Resolution, Write};
use crate::wire;

/// Not that of the workers' cache, which earlier releases open at its first version.
const NAME: &str = "stacklab-items";
const STORE: &str = "items";
const DENIED: &str = "this browser denies storage to the page";
const REFUSED: &str = "the browser's storage is full or denied";

pub(super) struct Database {
    /// Opened at the first exchange, and again after one that failed.
    connection: RefCell<Option<idb::Database>>,
    other_tabs: Option<BroadcastChannel>,
    report: Callback<Event>,
}

impl Database {
    pub fn new(report: Callback<Event>) -> Rc<Self> {
        let other_tabs = BroadcastChannel::new(NAME).ok();
        if let Some(channel) = &other_tabs {
            let report = report.clone();
            let hear = move |event: &web_sys::Event| {
                let ids = wire::decode(event.unchecked_ref::<MessageEvent>().data());
                report.emit(Event::ItemsChanged(ids.unwrap_or_default()));
            };
            EventListener::new(channel, "message", hear).forget();
        }
        Rc::new(Self { connection: RefCell::default(), other_tabs, report })
    }

    pub fn carry_out(self: Rc<Self>, exchange: Exchange) {
        wasm_bindgen_futures::spawn_local(async move {
            let receipt = self.exchange(exchange).await;
            let written: Vec<&Id> =
                receipt.writes.iter().filter(|(_, outcome)| outcome.is_ok()).map(|(write, _)| &write.id).collect();
            if let (Some(channel), Ok(message), false) = (&self.other_tabs, wire::encode(&written), written.is_empty())
            {
                channel.post_message(&message).ok();
            }
            self.report.emit(Event::Stored(receipt));
        });
    }

    async fn exchange(&self, Exchange { writes, reads }: Exchange) -> Receipt {
        let connection = match self.connection.take() {
            Some(connection) => Some(connection),
            None => open().await,
        };
        let Some(connection) = connection else {
            let writes = writes.into_iter().map(|write| (write, Err(DENIED.to_owned()))).collect();
            return Receipt { writes, reads, found: Err(DENIED.to_owned()) };
        };

        let are_all_written = writes.is_empty() || write(&connection, &writes).await.is_some();
        let mut outcomes = Vec::new();
        for one in writes {
            // One that is too large must not hold up the others, least of all a deletion.
            let is_written = are_all_written || write(&connection, std::slice::from_ref(&one)).await.is_some();
            outcomes.push((one, if is_written { Ok(()) } else { Err(REFUSED.to_owned()) }));
        }
        let found = read(&connection, &reads).await.ok_or_else(|| "the browser's storage is damaged".to_owned());
        if found.is_ok() {
            self.connection.replace(Some(connection));
        }
        Receipt { writes: outcomes, reads, found }
    }
}

async fn open() -> Option<idb::Database> {
    let mut request = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            database.create_object_store(STORE, ObjectStoreParams::new()).ok();
        }
    });
    let mut connection = request.await.ok()?;
    // A later release, or the clearing of the site's data, must not have to wait for this tab.
    connection.on_version_change(|event| drop(event.database().map(|database| database.close())));
    Some(connection)
}

/// Whatever is not text is no record, and reads as a damaged one.
fn text_of(stored: JsValue) -> String {
    stored.as_string().unwrap_or_default()
}

async fn write(connection: &idb::Database, writes: &[Write]) -> Option<()> {
    let transaction = connection.transaction(&[STORE], TransactionMode::ReadWrite).ok()?;
    let store = transaction.object_store(STORE).ok()?;
    if write_all(&store, writes).await.is_none() {
        transaction.abort().ok();
        return None;
    }
    transaction.await.ok()?.is_committed().then_some(())
}

async fn write_all(store: &ObjectStore, writes: &[Write]) -> Option<()> {
    for write in writes {
        let mut next = Some(write.clone());
        while let Some(write) = next {
            let id = JsValue::from(&write.id);
            let stored = store.get(id.clone()).ok()?.await.ok()?;
            let Resolution { change, copy } = write.resolve(stored.map(text_of).as_deref());
            match change {
                Some(Some(text)) => drop(store.put(&text.into(), Some(&id)).ok()?),
                Some(None) => drop(store.delete(id).ok()?),
                None => {}
            }
            next = copy;
        }
    }
    // Requests are answered in order, and one that fails takes those after it along.
    store.get_key(JsValue::from("")).ok()?.await.ok().map(drop)
}

async fn read(connection: &idb::Database, prefixes: &[String]) -> Option<Vec<(Id, String)>> {
    let store = connection.transaction(&[STORE], TransactionMode::ReadOnly).ok()?.object_store(STORE).ok()?;
    let mut found = Vec::new();
    for prefix in prefixes {
        let range = KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None).ok()?;
        let ids = store.get_all_keys(Some(range.clone().into()), None).ok()?.into_future();
        let texts = store.get_all(Some(range.into()), None).ok()?.into_future();
        let (ids, texts) = (ids.await.ok()?, texts.await.ok()?);
        found.extend(ids.into_iter().map(text_of).zip(texts.into_iter().map(text_of)));
    }
    Some(found)
}
