//! What is saved, and when.

use super::App;
use crate::error::Result;
use crate::formats::link::Link;
use crate::formats::{brain, text};
use crate::lab::Player;
use crate::legacy::session::arena::ArenaSetup;
use crate::legacy::session::play::{Play, PlaySetup, SavedGame};
use crate::legacy::session::settings::{Bests, Settings};

/// A table that keeps learning is saved this often.
const TABLE_SECONDS: f64 = 5.0;

/// What has been saved already, to notice when something is new.
#[derive(Default)]
pub(super) struct Marks {
    settings: Settings,
    /// The arena and the play setup when they were last saved or opened from a link.
    views: [String; 2],
    /// The game in progress: its seed, its number of events and whether it was paused.
    game: Option<(u64, usize, bool)>,
    /// Since learned tables were saved.
    pub seconds: f64,
}

impl App {
    pub(super) fn restore(&mut self) {
        self.library.refresh(&mut self.vault);
        self.bests = self.vault.load("bests", Ok).unwrap_or_default();
        let settings = self.vault.load("settings", Settings::checked).unwrap_or_default();
        self.saved.settings = settings.clone();
        self.adopt(settings);
        if let Some(play) = self.vault.load("game", Play::resume) {
            self.play = play;
        }
        self.saved.game = self.game_mark();
        self.keep_unsaved();
    }

    fn adopt(&mut self, settings: Settings) {
        self.settings = settings;
        self.arena.open(
            Link::parse(&self.settings.arena).and_then(|link| ArenaSetup::from_link(&link)).unwrap_or_default(),
            None,
        );
        for (index, name) in self.settings.tables.iter().enumerate().take(self.arena.setup.seats.len()) {
            self.library.tables.get(name).map(|table| self.arena.set_brain(index, Some(table.clone())));
        }
        if !self.play.is_in_progress() {
            self.play.setup =
                Link::parse(&self.settings.play).and_then(|link| PlaySetup::from_link(&link)).unwrap_or_default();
            self.prepare_game();
        }
    }

    fn view_links(&self) -> [String; 2] {
        [self.arena.setup.link().to_string(), self.play.setup.link().to_string()]
    }

    /// The views were set by a link, which becomes the visitor's own only when they change something.
    pub(super) fn keep_unsaved(&mut self) {
        self.saved.views = self.view_links();
    }

    /// Saves the settings if they have changed.
    pub fn save_settings(&mut self) {
        let [arena, play] = self.view_links();
        if play != self.saved.views[1] {
            self.settings.play = play;
        }
        let name =
            |player: &Player| if let Player::Agent(_, Some(own)) = player { own.name.clone() } else { String::new() };
        let tables: Vec<String> = self.arena.stage.seats.iter().map(|seat| name(&seat.player)).collect();
        if arena != self.saved.views[0] || arena == self.settings.arena || tables.iter().any(|name| !name.is_empty()) {
            (self.settings.arena, self.settings.tables) = (arena, tables);
        }
        self.keep_unsaved();
        if self.settings != self.saved.settings {
            self.vault.save("settings", &self.settings);
            self.saved.settings = self.settings.clone();
        }
    }

    fn game_mark(&self) -> Option<(u64, usize, bool)> {
        let (record, paused) = (&self.play.seat().record, self.play.stage.is_paused());
        self.play.is_in_progress().then_some((record.start.seed, record.events.len(), paused))
    }

    /// Saves the game in progress after each move, and learned tables now and then; with `now`, both at once.
    pub fn save_progress(&mut self, now: bool) {
        let mark = self.game_mark();
        match (std::mem::replace(&mut self.saved.game, mark), mark) {
            (before, Some((_, _, paused))) if before != mark || now && !paused => {
                _ = self.vault.save("game", &self.play.save())
            }
            (Some(_), None) => self.finish_game(),
            _ => {}
        }
        for index in 0..self.arena.stage.seats.len() {
            let (in_training, seat) = (self.arena.is_training(index), &mut self.arena.stage.seats[index]);
            if let Player::Agent(_, Some(own)) = &mut seat.player
                && seat.has_learned
                && !in_training
                && (now || own.name.is_empty() || self.saved.seconds > TABLE_SECONDS)
            {
                (*own, seat.has_learned) = (self.library.save_table(&mut self.vault, &own.name, &own.table), false);
                self.save_settings();
            }
        }
        self.saved.seconds = if self.saved.seconds > TABLE_SECONDS { 0.0 } else { self.saved.seconds };
    }

    fn finish_game(&mut self) {
        self.vault.discard::<SavedGame>("game");
        if self.play.started {
            let known = self.bests.merged(self.vault.load::<Bests, _>("bests", Ok).unwrap_or_default());
            self.bests = known.merged(self.play.result());
            self.play.is_new_best = self.bests != known;
            if self.play.is_new_best {
                self.vault.save("bests", &self.bests);
            }
        }
    }

    pub fn import_backup(&mut self, bytes: &[u8]) -> Result<()> {
        let settings = self.library.import(&mut self.vault, &text::decode(bytes)?)?;
        self.save_progress(true);
        settings.into_iter().for_each(|settings| self.adopt(settings));
        self.notify("The backup was imported.".to_owned(), false);
        Ok(())
    }

    /// Saves a table from a file and gives it to a seat. A bad file leaves the seat's table as it is.
    pub fn import_table(&mut self, seat: usize, bytes: &[u8]) -> Result<()> {
        let table = self.library.save_table(&mut self.vault, "", &brain::read(bytes)?);
        self.choose_table(seat, &table.name)
    }

    /// Gives a seat a saved table, or the built-in one for any other name.
    pub fn choose_table(&mut self, seat: usize, name: &str) -> Result<()> {
        self.save_progress(true);
        self.arena.lesson.take_if(|lesson| lesson.seat == seat);
        if seat < self.arena.setup.seats.len() {
            self.arena.set_brain(seat, self.library.tables.get(name).cloned())
        } else {
            Ok(())
        }
    }
}
