//! Changes to the visitor's preferences.

use super::action::SettingsAction;
use crate::error::Result;
use crate::session::context::Context;
use crate::session::controls::{Control, Controls, Handling, key_name};
use crate::session::history::{Direction, History, NextSteps};
use crate::session::storage::Fields;
use crate::session::transfer::import_files;
use crate::session::wording::{counted, listed};

#[derive(Default)]
pub struct SettingsView {
    /// A step holds only the fields that it changed, so it undoes nothing that another tab did.
    history: History<Fields, Handling>,
}

impl SettingsView {
    pub fn next_steps(&self) -> NextSteps {
        self.history.next_steps()
    }

    pub fn update(&mut self, action: SettingsAction, cx: &mut Context<'_>) -> Result<()> {
        let before = cx.settings().clone();
        let name = action.name();
        let mut gesture = None;
        let mut settings = before.clone();
        let controls = &mut settings.controls;
        match action {
            SettingsAction::SetTheme(theme) => settings.theme = theme,
            SettingsAction::SetPatterns(is_on) => settings.patterns = is_on,
            SettingsAction::SetMuted(is_on) => settings.muted = is_on,
            SettingsAction::SetKeepsGoing(is_on) => settings.keeps_going = is_on,
            SettingsAction::SetCountdown(is_on) => settings.countdown = is_on,
            SettingsAction::SetTouchButtons(is_on) => settings.touch_buttons = is_on,

            SettingsAction::SetHandling(handling, value) => {
                controls.set_timing(handling, value)?;
                gesture = Some(handling);
            }
            SettingsAction::SetHalfTurn(is_on) => controls.half_turn = is_on,
            SettingsAction::Bind { control, slot, code } => bind(controls, control, slot, &code, cx)?,
            SettingsAction::Unbind { control, slot } => controls.unbind(control, slot),
            SettingsAction::ResetHandling => *controls = controls.with_default_handling(),
            SettingsAction::ResetKeys => *controls = controls.with_default_keys(),

            SettingsAction::Import(files) => {
                let added = import_files(&files, cx)?;
                cx.tell(format!("The import added {} to Mine.", counted(added as u64, "item")));
                settings = cx.settings().clone();
            }
            SettingsAction::History(direction) => return self.undo_or_redo(direction, cx),
        }
        let mut changed = before.fields_unlike(&settings);
        // What an import adds to the visitor's work stays.
        changed.retain(|name, _| name != "bests" && name != "front");
        if !changed.is_empty() {
            self.history.record(name, changed, gesture);
        }
        *cx.settings_mut() = settings;
        Ok(())
    }

    fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context<'_>) -> Result<()> {
        let Some(fields) = self.history.peek(direction) else { return Ok(()) };
        let restored = cx.settings().with(fields.clone())?;
        self.history.step(direction, cx.settings().fields_unlike(&restored));
        *cx.settings_mut() = restored;
        Ok(())
    }
}

/// Says so if the key is taken from another control.
fn bind(controls: &mut Controls, control: Control, slot: usize, code: &str, cx: &mut Context<'_>) -> Result<()> {
    let owner = controls.control(code).filter(|&owner| owner != control);
    controls.bind(control, slot, code)?;
    if let Some(owner) = owner {
        let keys: Vec<&str> = controls.keys(owner).iter().map(|key| key_name(key)).collect();
        cx.tell(format!("{} was taken from “{}”, which is now on {}.", key_name(code), owner.label(), listed(&keys)));
    }
    Ok(())
}
