//! The files that carry the visitor's items to another browser.

use serde::{Deserialize, Serialize};

use super::bundle::Bundle;
use super::old_formats::OldBackup;
use crate::agents::LoadedModel;
use crate::agents::spec_text::MODEL;
use crate::error::{Result, check_version};
use crate::formats::document::{self, Document, Opened};
use crate::session::context::Context;
use crate::session::storage::{Fields, Item, Json, Kind, MAX_ITEM_BYTES, SavedModel, Storage};
use crate::text;

/// A name and the contents.
type File = (String, Vec<u8>);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Backup {
    settings: Fields,
    items: Vec<Item>,
    /// What the browser holds and this release cannot read. It is there to be rescued, and is never imported.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unreadable: Vec<String>,
}

impl Document for Backup {
    const KIND: &'static str = "backup";
    const VERSION: u64 = 3;
}

/// Everything, in files that are each small enough to import.
pub fn backup_files(storage: &Storage) -> Vec<File> {
    backup_in_parts(storage, MAX_ITEM_BYTES)
}

pub fn backup_in_parts(storage: &Storage, max_bytes: usize) -> Vec<File> {
    let mut settings = storage.settings().fields();
    settings.remove("migrated");
    let unreadable = storage.unreadable().into_iter().map(str::to_owned).collect();
    let mut part = Backup { settings, unreadable, items: Vec::new() };
    let mut bytes = 0;
    let mut parts = Vec::new();
    for item in storage.list(|_| true) {
        let length = Json::of(item).text().len();
        if bytes > 0 && bytes + length > max_bytes {
            parts.push(document::write(&std::mem::take(&mut part)));
            bytes = 0;
        }
        bytes += length;
        part.items.push(item.clone());
    }
    parts.push(document::write(&part));

    let count = parts.len();
    let name = |number| match count {
        1 => "stacklab-backup.json".to_owned(),
        _ => format!("stacklab-backup-{number}-of-{count}.json"),
    };
    (1..).map(name).zip(parts.into_iter().map(String::into_bytes)).collect()
}

/// A model as its own file, and any other item as a backup of it and of the models that it uses.
pub fn export_item(item: &Item, storage: &Storage) -> File {
    if let (Kind::Table | Kind::Network, Ok(SavedModel { model, .. })) = (item.kind, item.read()) {
        return (model.file_name(&item.title), model.to_file());
    }
    let is_used = |other: &Item| match other.kind {
        Kind::Table => item.value.text().contains(Json::of(&other.id).text()),
        Kind::Network => item.value.text().contains(&format!("{MODEL}={}", other.tag)),
        _ => false,
    };

    let items = storage.list(|other| other.id == item.id || is_used(other)).into_iter().cloned().collect();
    (format!("{}.json", item.title), document::write(&Backup { items, ..Backup::default() }).into_bytes())
}

/// Adds the items of backups and of models' files, and takes a backup's settings. Returns how many items were new. If
/// any part is wrong, nothing changes.
pub fn import_files(files: &[File], cx: &mut Context<'_>) -> Result<usize> {
    let mut bundle = Bundle::default();
    for (name, bytes) in files {
        read_file(name, bytes, &mut bundle, cx.storage.date()).map_err(|error| error.at(name))?;
    }
    if cx.settings().front.first().is_some_and(|id| cx.item(id).is_some()) {
        bundle.settings.remove("front");
    }
    bundle.settings.remove("migrated");
    bundle.take_in(cx)
}

fn read_file(name: &str, bytes: &[u8], bundle: &mut Bundle, now: u64) -> Result<()> {
    if LoadedModel::is_like_file(bytes) {
        bundle.items.push(SavedModel::item_of_file(name, LoadedModel::read(bytes)?, now));

        return Ok(());
    }
    let opened = Opened::new(&text::decode(bytes)?, Backup::KIND)?;
    check_version(Backup::KIND, opened.version, Backup::VERSION)?;
    if opened.version < Backup::VERSION {
        return opened.body::<OldBackup>()?.add_to(bundle, now);
    }
    let backup: Backup = opened.body()?;
    bundle.items.extend(backup.items);
    bundle.settings.extend(backup.settings);
    Ok(())
}
