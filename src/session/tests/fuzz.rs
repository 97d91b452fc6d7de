//! The fuzz targets that need a whole tab. `tests/fuzz` has the others, and says how to run them for longer.

use serde_json::Value;

use super::disk::Disk;
use super::tab::{Tab, import};
use crate::fuzz::runner::fuzz_slow;
use crate::session::app::Action;
use crate::session::storage::Item;

const STORAGE: &str = include_str!("../../../tests/samples/storage-v2.json");

fn items(tab: &Tab) -> Vec<Item> {
    tab.app.storage().list(|_| true).into_iter().cloned().collect()
}

#[test]
fn backups() {
    let newest = Tab::on(&Disk::holding(STORAGE), "#/mine").backup();
    let first = include_bytes!("../../../tests/samples/backup-v1.json");
    let second = include_bytes!("../../../tests/samples/backup-v2.json");
    fuzz_slow(&[first, second, &newest], |bytes| {
        let mut tab = Tab::open("#/settings");
        tab.attempt(import(bytes));
        let mut elsewhere = Tab::open("#/settings");
        elsewhere.act(import(tab.backup()));
        assert_eq!(items(&elsewhere).len(), items(&tab).len());
        !items(&tab).is_empty()
    });
}

#[test]
fn stored_items() {
    let owner = Tab::on(&Disk::holding(STORAGE), "#/mine");
    let records = owner.disk().records();
    let good: Vec<&[u8]> = items(&owner).iter().map(|item| records[&item.id].as_bytes()).collect();
    fuzz_slow(&good, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        let record: Value = text.parse().unwrap_or_default();
        let id = record["item"]["id"].as_str().unwrap_or("damaged");
        let disk = Disk::default();
        disk.put_record(id, &text);
        let mut tab = Tab::on(&disk, "#/mine");
        if tab.app.storage().get(id).is_none() {
            assert_eq!(tab.app.storage().unreadable(), [&text], "what cannot be read is kept");
            return false;
        }
        tab.attempt(Action::OpenItem(id.to_owned()));
        true
    });
}
