//! Rank tables in IndexedDB. They go in and out in parts, since each copy in flight costs memory.

use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

use crate::agents::{ComputedTable as RankTable, ComputedTableId as TableKey};
use crate::formats::ranks::{BlankTable, Header};
use crate::legacy::wire;

const STORE: &str = "ranks";
const PART: usize = 2 << 20;

async fn open() -> Option<Database> {
    let mut request = Factory::new().ok()?.open("stacklab", Some(1)).ok()?;
    request.on_upgrade_needed(|event| {
        drop(event.database().map(|database| database.create_object_store(STORE, ObjectStoreParams::new())))
    });
    request.await.ok()
}

fn entry(key: TableKey, part: impl std::fmt::Display) -> JsValue {
    format!("{}/{part}", key.cache_name()).into()
}

async fn get(database: &Database, entry: JsValue) -> Option<JsValue> {
    database
        .transaction(&[STORE], TransactionMode::ReadOnly)
        .ok()?
        .object_store(STORE)
        .ok()?
        .get(entry)
        .ok()?
        .await
        .ok()?
}

async fn put(database: &Database, entry: JsValue, value: JsValue) -> Option<()> {
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite).ok()?;
    transaction.object_store(STORE).ok()?.put(&value, Some(&entry)).ok()?;
    transaction.await.ok()?.is_committed().then_some(())
}

/// The cached table, unless it is missing, damaged or outdated.
pub(super) async fn load(key: TableKey) -> Option<RankTable> {
    let database = open().await?;
    let read = async {
        let header: Header = wire::decode(get(&database, entry(key, "header")).await?).ok()?;
        let mut table = BlankTable::new(key).ok()?;
        for (index, part) in table.bytes_mut().chunks_mut(PART).enumerate() {
            let stored: Uint8Array = get(&database, entry(key, index)).await?.dyn_into().ok()?;
            (stored.length() as usize == part.len()).then(|| stored.copy_to(part))?;
        }
        header.complete(table)
    };
    let table = read.await;
    database.close();
    table
}

pub(super) async fn store(table: &RankTable) -> Option<()> {
    let database = open().await?;
    let write = async {
        let buffer = Uint8Array::new_with_length(PART as u32);
        for (index, part) in table.bytes().chunks(PART).enumerate() {
            let view = buffer.subarray(0, part.len() as u32);
            view.copy_from(part);
            put(&database, entry(table.id(), index), view.into()).await?;
        }
        put(&database, entry(table.id(), "header"), wire::encode(&Header::of(table)).ok()?).await
    };
    let stored = write.await;
    database.close();
    stored
}
