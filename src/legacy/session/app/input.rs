//! Keys, buttons and focus.

use super::{App, Page};
use crate::engine::Start;
use crate::legacy::session::controls::Action;
use crate::legacy::session::play::Play;

/// A key, a touch control or a gamepad button, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Act(Action),
    Start,
    Pause,
    Restart,
}

impl App {
    /// Whether a person's game is running.
    pub fn is_playing(&self) -> bool {
        self.stage().is_some_and(|stage| stage.human().is_some() && !stage.is_paused())
    }

    /// What a physical key means in this view, if anything.
    pub fn button(&self, code: &str) -> Option<Button> {
        let has_human = self.stage()?.human().is_some();
        match code {
            "Escape" if has_human || self.page == Page::Play => Some(Button::Pause),
            "Enter" | "NumpadEnter" if has_human || self.page == Page::Play => Some(Button::Start),
            "KeyR" if self.page == Page::Play => Some(Button::Restart),
            _ => self.settings.controls.action(code).filter(|_| has_human || self.page == Page::Play).map(Button::Act),
        }
    }

    pub fn press(&mut self, button: Button, down: bool) {
        let needs_game = self.page == Page::Play && !self.play.is_in_progress();
        let controls = self.settings.controls.clone();
        let Some(stage) = self.stage_mut() else { return };
        match button {
            Button::Act(action) => stage.key(action, down, &controls),
            _ if !down => {}
            Button::Pause if needs_game => {}
            Button::Pause => stage.set_paused(!stage.is_paused()),
            Button::Start if !needs_game => {
                if stage.is_paused() {
                    stage.set_paused(false);
                }
            }
            Button::Start | Button::Restart => {
                self.prepare_game();
                self.play.begin();
            }
        }
    }

    /// Lays out a new game under the current setup, without starting it.
    pub fn prepare_game(&mut self) {
        let seed = self.play.setup.seed.unwrap_or_else(|| self.vault.platform.fresh_seed());
        self.play = Play::new(self.play.setup.clone(), &Start::new(Play::rules(&self.settings.controls), seed, 0));
    }

    /// Gives the action that is being rebound this key. Escape leaves it as it was.
    pub fn bind(&mut self, code: &str) {
        if let Some(action) = self.rebinding.take().filter(|_| code != "Escape") {
            let outcome = self.settings.controls.bind(action, code);
            self.report("The key was not changed", outcome);
        }
    }

    /// The window lost the keyboard: a person's game pauses, with nothing held.
    pub fn blur(&mut self) {
        let in_play = self.page == Page::Play;
        self.stage_mut()
            .filter(|stage| in_play || stage.human().is_some())
            .into_iter()
            .for_each(|stage| stage.set_paused(true));
        self.save_progress(true);
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        if hidden {
            self.blur();
        }
    }
}
