//! Changes to preferences and kept things. Whatever one of them removes, Undo brings back.

use super::action::SettingsAction;
use crate::agents::{AgentSpec, NamedTable};
use crate::error::Result;
use crate::session::context::Context;
use crate::session::controls::{Control, Controls, key_name};
use crate::session::storage::{Preset, Settings};
use crate::session::wording::listed;

enum Removed {
    Preset(Preset),
    Table(NamedTable),
    Controls(Controls),
    /// By a backup's settings.
    Settings(Box<Settings>),
}

#[derive(Default)]
pub(crate) struct SettingsView {
    removed: Vec<Removed>,
    last_saved: Option<String>,
}

impl SettingsView {
    /// The name under which an agent was last saved, which has a number if the one asked for was taken.
    pub fn last_saved(&self) -> Option<&str> {
        self.last_saved.as_deref()
    }

    /// What Undo would bring back.
    pub fn last_removed(&self) -> Option<String> {
        Some(match self.removed.last()? {
            Removed::Preset(preset) => format!("the agent “{}”", preset.name),
            Removed::Table(table) => format!("the table {}", table.name),
            Removed::Controls(_) => "your keys and timings".to_owned(),
            Removed::Settings(_) => "your settings from before the import".to_owned(),
        })
    }

    pub fn update(&mut self, action: SettingsAction, cx: &mut Context<'_>) -> Result<()> {
        let storage = &mut *cx.storage;
        // Word of another tab's change may still be on its way, and Undo must bring back what was really there.
        // Drafts come with every keystroke, which is too often to look through all of storage.
        if !matches!(action, SettingsAction::KeepDraft(..) | SettingsAction::DropDraft(_)) {
            storage.follow(None);
        }
        match action {
            SettingsAction::SetTheme(theme) => storage.change_settings(|settings| settings.theme = theme),
            SettingsAction::SetPatterns(is_on) => storage.change_settings(|settings| settings.patterns = is_on),
            SettingsAction::SetMuted(is_on) => storage.change_settings(|settings| settings.muted = is_on),
            SettingsAction::SetKeepsGoing(is_on) => storage.change_settings(|settings| settings.keeps_going = is_on),
            SettingsAction::SetCountdown(is_on) => storage.change_settings(|settings| settings.countdown = is_on),

            SettingsAction::SetHandling(handling, value) => {
                storage.try_change_settings(|settings| settings.controls.set_timing(handling, value))?;
            }
            SettingsAction::SetHalfTurn(is_on) => {
                storage.change_settings(|settings| settings.controls.half_turn = is_on)
            }
            SettingsAction::Bind { control, slot, code } => bind(control, slot, &code, cx)?,
            SettingsAction::Unbind { control, slot } => {
                storage.change_settings(|settings| settings.controls.unbind(control, slot));
            }
            SettingsAction::ResetControls => {
                self.removed.push(Removed::Controls(storage.settings().controls.clone()));
                storage.change_settings(|settings| settings.controls = Controls::default());
            }

            SettingsAction::SavePreset { name, agent } => self.save_preset(&name, &agent, cx)?,
            SettingsAction::CopyPreset(name) => storage.copy_preset(&name),
            SettingsAction::DeletePreset(name) => {
                if let Some(preset) = storage.remove_preset(&name) {
                    self.removed.push(Removed::Preset(preset));
                }
            }
            SettingsAction::KeepDraft(key, text) => storage.keep_draft(&key, text),
            SettingsAction::DropDraft(key) => storage.drop_draft(&key),
            SettingsAction::DeleteTable(name) => {
                if let Some(table) = storage.table(&name) {
                    storage.remove_table(&name);
                    self.removed.push(Removed::Table(table));
                }
            }
            SettingsAction::ImportBackup(bytes) => self.import_backup(&bytes, cx)?,
            SettingsAction::Undo => self.undo(cx)?,
        }
        Ok(())
    }

    fn save_preset(&mut self, wanted: &str, agent: &AgentSpec, cx: &mut Context<'_>) -> Result<()> {
        let name = cx.storage.save_preset(wanted, agent)?;
        if cx.storage.presets().is_unsaved(&name) {
            // Storage tells of its first refusal only, and without the name.
            cx.storage.take_problems();
            cx.warn(format!("“{name}” lasts only until you leave, because the browser's storage is full or denied."));
        } else {
            cx.tell(format!("“{name}” is saved. It is in every agent menu, and in Settings."));
        }
        self.last_saved = Some(name);
        Ok(())
    }

    fn import_backup(&mut self, bytes: &[u8], cx: &mut Context<'_>) -> Result<()> {
        let before = cx.storage.settings().clone();
        let imported = cx.storage.import_backup(bytes)?;
        if *cx.storage.settings() != before {
            self.removed.push(Removed::Settings(Box::new(before)));
        }
        if !imported.is_saved {
            cx.warn("The backup is in use only until you leave, because the browser's storage is full or denied.");
        } else if imported.left_out > 0 {
            cx.warn(format!(
                "The backup was imported, apart from {} of its games, results and drafts, which would have pushed out yours.",
                imported.left_out
            ));
        } else {
            cx.tell("The backup was imported.");
        }
        Ok(())
    }

    fn undo(&mut self, cx: &mut Context<'_>) -> Result<()> {
        match self.removed.pop() {
            Some(Removed::Preset(preset)) => {
                cx.storage.add_preset(preset)?;
            }
            Some(Removed::Table(named)) => {
                cx.storage.add_table(Some(&named.name), named.table);
            }
            Some(Removed::Controls(controls)) => cx.storage.change_settings(|settings| settings.controls = controls),
            Some(Removed::Settings(before)) => cx.storage.change_settings(|settings| *settings = *before),
            None => {}
        }
        Ok(())
    }
}

/// Says so if the key is taken from another control.
fn bind(control: Control, slot: usize, code: &str, cx: &mut Context<'_>) -> Result<()> {
    let owner = cx.storage.settings().controls.control(code).filter(|&owner| owner != control);
    cx.storage.try_change_settings(|settings| settings.controls.bind(control, slot, code))?;
    if let Some(owner) = owner {
        let keys: Vec<&str> = cx.storage.settings().controls.keys(owner).iter().map(|key| key_name(key)).collect();
        let news = format!("{} was taken from “{}”, which is now on {}.", key_name(code), owner.label(), listed(&keys));
        cx.tell(news);
    }
    Ok(())
}
