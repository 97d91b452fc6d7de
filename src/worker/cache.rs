//! Rank tables in IndexedDB. They go in and out in parts, since each copy in flight costs memory.

use std::fmt::Display;

use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStoreParams, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

use crate::agents::Model;
use crate::agents::pagerank::{RankTable, TableKey};
use crate::formats::ranks::{BlankTable, Header};
use crate::wire;

const STORE: &str = "ranks";
const PART_BYTES: usize = 2 << 20;

/// The cached table, unless it is missing, damaged or outdated.
pub(super) async fn load(id: TableKey) -> Option<Model> {
    let database = open().await?;
    let table = read(&database, id).await;
    database.close();
    table
}

/// Gives `None` if the browser refused.
pub(super) async fn store(table: &RankTable) -> Option<()> {
    let database = open().await?;
    let stored = write(&database, table).await;
    database.close();
    stored
}

async fn open() -> Option<Database> {
    let mut request = Factory::new().ok()?.open("stacklab", Some(1)).ok()?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            database.create_object_store(STORE, ObjectStoreParams::new()).ok();
        }
    });
    request.await.ok()
}

async fn read(database: &Database, id: TableKey) -> Option<Model> {
    let header: Header = wire::decode(get(database, key(id, "header")).await?).ok()?;
    let mut table = BlankTable::new(id).ok()?;
    for (index, part) in table.bytes_mut().chunks_mut(PART_BYTES).enumerate() {
        let stored: Uint8Array = get(database, key(id, index)).await?.dyn_into().ok()?;
        if stored.length() as usize != part.len() {
            return None;
        }
        stored.copy_to(part);
    }
    header.complete(table)
}

/// The header goes last, so that a table that was cut short has none.
async fn write(database: &Database, table: &RankTable) -> Option<()> {
    delete(database, table.key).await?;
    let buffer = Uint8Array::new_with_length(PART_BYTES as u32);
    for (index, part) in table.bytes.chunks(PART_BYTES).enumerate() {
        let view = buffer.subarray(0, part.len() as u32);
        view.copy_from(part);
        put(database, key(table.key, index), view.into()).await?;
    }
    put(database, key(table.key, "header"), wire::encode(&Header::of(table)).ok()?).await
}

fn key(id: TableKey, part: impl Display) -> JsValue {
    format!("{}/{part}", id.cache_name()).into()
}

async fn get(database: &Database, key: JsValue) -> Option<JsValue> {
    let transaction = database.transaction(&[STORE], TransactionMode::ReadOnly).ok()?;
    let request = transaction.object_store(STORE).ok()?.get(key).ok()?;
    request.await.ok()?
}

/// Deletes what is stored of a table. An outdated one may have more parts than the new one writes over.
async fn delete(database: &Database, id: TableKey) -> Option<()> {
    let all_parts = KeyRange::bound(&key(id, ""), &key(id, "~"), None, None).ok()?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite).ok()?;
    transaction.object_store(STORE).ok()?.delete(all_parts).ok()?;
    transaction.await.ok()?.is_committed().then_some(())
}

async fn put(database: &Database, key: JsValue, value: JsValue) -> Option<()> {
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite).ok()?;
    transaction.object_store(STORE).ok()?.put(&value, Some(&key)).ok()?;
    transaction.await.ok()?.is_committed().then_some(())
}
