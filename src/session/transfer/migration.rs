//! Taking in what earlier releases stored. Their keys stay as they are, since one of their tabs may still be open.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::bundle::Bundle;
use super::old_formats::{add_old, flat_settings};
use crate::error::{Result, check_version};
use crate::session::context::Context;
use crate::session::storage::{Fields, Json, Settings, Storage, fingerprint};

const PREFIX: &str = "stacklab.";

/// The texts that have not been taken in, by their keys without the prefix.
pub struct Migration(BTreeMap<String, String>);

#[derive(Deserialize)]
struct Envelope {
    version: u64,
}

impl Migration {
    /// `None` if there is nothing new.
    pub fn find(storage: &Storage) -> Option<Self> {
        let mut texts = BTreeMap::new();
        for key in storage.platform().keys() {
            let name = key.strip_prefix(PREFIX).filter(|name| !name.starts_with("unreadable."));
            texts.extend(name.map(str::to_owned).zip(name.and_then(|_| storage.platform().get(&key))));
        }
        let migrated = &storage.settings().migrated;
        if let Some(Ok(fields)) = texts.get("settings").map(|text| serde_json::from_str(text)) {
            texts.remove("settings");
            texts.extend(split_settings(fields, migrated));
        }
        texts.retain(|key, text| migrated.get(key) != Some(&fingerprint(text)));
        (!texts.is_empty()).then_some(Self(texts))
    }

    /// It can be run again, and then adds nothing twice.
    pub fn run(&self, cx: &mut Context<'_>) -> Result<()> {
        let mut bundle = Bundle::default();
        let mut texts = Vec::from_iter(&self.0);
        texts.sort_by_key(|(key, _)| key.starts_with("history."));
        for (key, text) in texts {
            let (shelf, name) = key.split_once('.').unwrap_or((key, ""));
            let version = serde_json::from_str(text).map_or(0, |envelope: Envelope| envelope.version);
            let now = cx.storage.date();
            if let Err(error) =
                check_version(shelf, version, 1).and_then(|()| add_old(&mut bundle, shelf, Some(name), text, now))
            {
                cx.warn(format!(
                    "“{PREFIX}{key}” in this browser's storage could not be read, and is left as it is ({error})."
                ));
            }
        }
        bundle.take_in(cx).map(drop)
    }

    /// Once all its items are stored, this keeps it from being run again, and so from reviving one that is deleted.
    pub fn mark_as_done(self, settings: &mut Settings) {
        settings.migrated.extend(self.0.into_iter().map(|(key, text)| (key, fingerprint(&text))));
    }
}

/// A document for each field, so that a change to one does not bring the others back.
fn split_settings(whole: Fields, migrated: &BTreeMap<String, String>) -> Vec<(String, String)> {
    let version = whole.get("version").cloned().unwrap_or_default();
    let defaults = Settings::default().fields();
    let mut fields = flat_settings(whole);
    let tables = fields.remove("tables").unwrap_or(serde_json::json!([]));
    let mut documents = Vec::new();
    for (name, value) in fields {
        let key = format!("settings.{name}");
        if defaults.get(&name) == Some(&value) && !migrated.contains_key(&key) {
            continue;
        }
        let mut document = serde_json::json!({ "version": version, &name: value });
        if name == "arena" {
            document["tables"] = tables.clone();
        }
        documents.push((key, Json::of(&document).text().to_owned()));
    }
    documents
}
