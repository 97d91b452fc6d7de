//! The visitor's presets and learned tables. Each has a storage key of its own, and none is saved over a different
//! one, so two tabs cannot undo each other's work.

use base64::prelude::{BASE64_STANDARD, Engine};
use litemap::LiteMap;
use serde::{Deserialize, Serialize};

use super::settings::Settings;
use super::vault::Vault;
use crate::agents::AgentSpec;
use crate::agents::LearnedTable as Brain;
use crate::agents::NamedTable;
use crate::error::{Result, bad_input};
use crate::formats::CRC;
use crate::formats::brain;
use crate::formats::document::{self, Document};

const MAX_NAME: usize = 60;
const MAX_IMPORTED: usize = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Preset {
    pub name: String,
    pub agent: AgentSpec,
}

impl Document for Preset {
    const KIND: &'static str = "preset";
    const VERSION: u64 = 1;
}

/// A learned table's file in base 64.
#[derive(Serialize, Deserialize)]
struct StoredTable {
    data: String,
}

impl Document for StoredTable {
    const KIND: &'static str = "table";
    const VERSION: u64 = 1;
}

/// The file that carries settings and presets to another browser.
#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    pub settings: Option<Settings>,
    #[serde(default)]
    pub presets: Vec<Preset>,
}

impl Document for Backup {
    const KIND: &'static str = "backup";
    const VERSION: u64 = 1;
}

#[derive(Default)]
pub(crate) struct Library {
    pub presets: LiteMap<String, AgentSpec>,
    pub tables: LiteMap<String, NamedTable>,
    /// What this tab last read or wrote for each table, as a checksum.
    seen: LiteMap<String, Option<u32>>,
}

fn checksum(vault: &Vault, key: &str) -> Option<u32> {
    vault.raw(key).map(|raw| CRC.checksum(raw.as_bytes()))
}

fn checked_name(name: &str) -> Result<&str> {
    Some(name.trim())
        .filter(|name| (1..=MAX_NAME).contains(&name.chars().count()))
        .ok_or_else(|| bad_input!("a preset's name needs 1 to {MAX_NAME} characters"))
}

impl Library {
    /// Takes in what is stored, by this tab or any other.
    pub fn refresh(&mut self, vault: &mut Vault) {
        for name in vault.names("preset.") {
            if let Some(agent) = vault.load(&format!("preset.{name}"), |preset: Preset| Ok(preset.agent)) {
                self.presets.insert(name, agent);
            }
        }
        for name in vault.names("table.").into_iter().filter(|name| !self.tables.contains_key(name)).collect::<Vec<_>>()
        {
            let key = format!("table.{name}");
            let open = |stored: StoredTable| brain::read(&BASE64_STANDARD.decode(stored.data).unwrap_or_default());
            if let Some(brain) = vault.load(&key, open) {
                self.seen.insert(name.clone(), checksum(vault, &key));
                self.tables.insert(name.clone(), NamedTable { name, table: brain });
            }
        }
    }

    /// Saves under this name, or under a numbered one if the name holds something else. Returns the name used.
    pub fn save_preset(&mut self, vault: &mut Vault, name: &str, agent: &AgentSpec) -> Result<String> {
        let wanted = checked_name(name)?;
        let is_free = |name: &String| {
            let stored = vault
                .raw(&format!("preset.{name}"))
                .map(|raw| document::read::<Preset>(&raw).ok().map(|preset| preset.agent));
            stored.is_none_or(|stored| stored.as_ref() == Some(agent))
                && self.presets.get(name).is_none_or(|known| known == agent)
        };
        let stem: String = wanted.chars().take(MAX_NAME - 7).collect();
        let name = std::iter::once(wanted.to_owned())
            .chain((2..).map(|n| format!("{stem} ({n})")))
            .find(is_free)
            .unwrap_or_default();
        vault.save(&format!("preset.{name}"), &Preset { name: name.clone(), agent: agent.clone() });
        self.presets.insert(name.clone(), agent.clone());
        Ok(name)
    }

    /// Updates the table of this name, unless it is new or another tab has changed it; then it gets a fresh name.
    pub fn save_table(&mut self, vault: &mut Vault, name: &str, brain: &Brain) -> NamedTable {
        let key = |name: &str| format!("table.{name}");
        let is_ours =
            |name: &String| self.tables.contains_key(name) && self.seen.get(name) == Some(&checksum(vault, &key(name)));
        let is_free = |name: &String| !self.tables.contains_key(name) && vault.raw(&key(name)).is_none();
        // A random number, because two tabs can look for a free name at the same moment.
        let fresh = std::iter::repeat_with(|| {
            format!("{}-{:05}.brain", brain.kind().stem(), vault.platform.fresh_seed() % 100_000)
        });
        let name = Some(name.to_owned()).filter(is_ours).or_else(|| { fresh }.find(is_free)).unwrap_or_default();
        vault.save(&key(&name), &StoredTable { data: BASE64_STANDARD.encode(brain::write(brain)) });
        self.seen.insert(name.clone(), checksum(vault, &key(&name)));
        let named = NamedTable { name: name.clone(), table: brain.clone() };
        self.tables.insert(name, named.clone());
        named
    }

    pub fn delete_preset(&mut self, vault: &Vault, name: &str) {
        vault.remove(&format!("preset.{name}"));
        self.presets.remove(name);
    }

    pub fn delete_table(&mut self, vault: &Vault, name: &str) {
        vault.remove(&format!("table.{name}"));
        self.tables.remove(name);
    }

    pub fn export(&self, settings: &Settings) -> String {
        let presets =
            self.presets.iter().map(|(name, agent)| Preset { name: name.clone(), agent: agent.clone() }).collect();
        document::write(&Backup { settings: Some(Settings { tables: Vec::new(), ..settings.clone() }), presets })
    }

    /// Adds a backup's presets and returns its settings. If any part is wrong, nothing changes.
    pub fn import(&mut self, vault: &mut Vault, text: &str) -> Result<Option<Settings>> {
        let Backup { settings, presets } = document::read(text)?;
        let settings = settings.map(Settings::checked).transpose()?;
        if presets.len() > MAX_IMPORTED {
            return Err(bad_input!("a backup may hold at most {MAX_IMPORTED} presets"));
        }
        presets.iter().try_for_each(|preset| checked_name(&preset.name).map(drop))?;
        presets.iter().try_for_each(|preset| self.save_preset(vault, &preset.name, &preset.agent).map(drop))?;
        Ok(settings)
    }
}
