//! What keys and buttons mean in the view that is shown.

use super::action::{Action, Button};
use super::model::App;
use super::page::Page;
use crate::session::arena::ArenaAction;
use crate::session::controls::Control;
use crate::session::history::Direction;
use crate::session::lab::LabAction;
use crate::session::mine::MineAction;
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;
use crate::session::settings::SettingsAction;
use crate::session::stage::Stage;

/// The modifier keys that are held.
#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
}

/// What Ctrl or Cmd makes of a key. It goes by its letter or, in a layout without Latin letters, by its position.
pub fn shortcut_direction(key: &str, code: &str, has_shift: bool) -> Option<Direction> {
    let letter = if key.is_ascii() { key } else { code.trim_start_matches("Key") };
    match letter.to_ascii_lowercase().as_str() {
        "z" if !has_shift => Some(Direction::Undo),
        "z" | "y" => Some(Direction::Redo),
        _ => None,
    }
}

impl App {
    /// What Ctrl+Z or Ctrl+Y does in the view that is shown. A game that is no practice keeps those keys for itself.
    pub fn history_action(&self, direction: Direction) -> Option<Action> {
        match self.page {
            Page::Arena if !self.takes_buttons() => Some(ArenaAction::History(direction).into()),
            Page::Play if self.play.game().is_practice() => Some(PlayAction::History(direction).into()),
            Page::Lab => Some(LabAction::History(direction).into()),
            Page::Position => Some(PositionAction::History(direction).into()),
            Page::Mine => Some(MineAction::History(direction).into()),
            Page::Settings => Some(SettingsAction::History(direction).into()),
            Page::Arena | Page::Play | Page::Learn | Page::Replay => None,
        }
    }

    /// Whether the view has a game of the visitor's, running or not. Keys that are pressed just after its end must not
    /// scroll the page.
    pub fn takes_buttons(&self) -> bool {
        self.page == Page::Play || self.stage().is_some_and(Stage::has_person)
    }

    /// Whether a person's game is running.
    pub fn is_playing(&self) -> bool {
        self.stage().is_some_and(|stage| stage.human().is_some() && !stage.is_paused())
    }

    /// What a physical key means here, if anything. With a modifier that does not play, it is the browser's.
    pub fn button(&self, code: &str, held: Modifiers) -> Option<Button> {
        let controls = &self.settings().controls;
        let is_shortcut = held.meta
            || held.control && !controls.uses_modifier("Control")
            || held.alt && !controls.uses_modifier("Alt");
        if is_shortcut || !self.takes_buttons() {
            return None;
        }
        match (controls.control(code), code) {
            // Ctrl+R reloads even for someone who plays with Ctrl.
            (Some(Control::Restart), _) if self.page != Page::Play || held.control && code == "KeyR" => None,
            (Some(control), _) => Some(Button::Control(control)),
            (None, "Enter" | "NumpadEnter") => Some(Button::Start),
            (None, "Escape") => Some(Button::Pause),
            (None, _) => None,
        }
    }

    pub(super) fn stage_mut(&mut self) -> Option<&mut Stage> {
        match self.page {
            Page::Play => Some(self.play.stage_mut()),
            Page::Arena => Some(self.arena.stage_mut()),
            _ => None,
        }
    }

    /// Moves a person's piece, or says which action a button stands for.
    pub(super) fn press(&mut self, button: Button, is_down: bool) -> Option<Action> {
        let (is_in_play, controls) = (self.page == Page::Play, self.settings().controls.clone());
        let stage = self.stage_mut()?;
        let is_paused = stage.is_paused();
        match button {
            Button::Control(Control::Restart) => (is_down && is_in_play).then(|| PlayAction::Restart.into()),
            Button::Control(control) => {
                stage.key(control, is_down, &controls);
                None
            }
            _ if !is_down => None,
            Button::Start if is_in_play => (is_paused || stage.is_over()).then(|| PlayAction::Start.into()),
            Button::Start if stage.has_person() && stage.human().is_none() => Some(ArenaAction::NextRound.into()),
            Button::Start => is_paused.then(|| ArenaAction::SetPaused(false).into()),
            Button::Pause if is_in_play => {
                let action = if is_paused { PlayAction::Start } else { PlayAction::Pause };
                self.play.game().is_in_progress().then(|| action.into())
            }
            Button::Pause => Some(ArenaAction::SetPaused(!is_paused).into()),
        }
    }
}
