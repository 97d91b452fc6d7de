//! Keeps the game on screen among the unfinished games in storage.

use super::game::PersonsGame;
use crate::session::storage::{Claim, PausedGame, Storage};

/// By default the game has not been stored yet.
#[derive(Default)]
pub(super) struct Autosave {
    claim: Option<Claim>,
    /// The game when this tab last read or wrote it.
    saved: Option<PausedGame>,
    /// How many events that has, which is quicker to compare on every frame.
    saved_events: usize,
}

impl Autosave {
    /// For a game that has just been read from storage.
    pub fn of_resumed(game: &PersonsGame, claim: Option<Claim>) -> Self {
        Self { claim, saved: Some(game.to_stored()), saved_events: game.events() }
    }

    /// The unfinished games besides this one, the latest first.
    pub fn other_games<'a>(&self, storage: &'a Storage) -> Vec<(&'a str, &'a PausedGame)> {
        let mut games = storage.paused_games().latest_first();
        if let Some(claim) = &self.claim {
            games.retain(|(name, _)| *name != claim.name);
        }
        games
    }

    /// Whether there have been moves since it was last saved.
    pub fn is_behind(&self, game: &PersonsGame) -> bool {
        game.events() != self.saved_events
    }

    /// Makes the next save write the game, even if that has not changed.
    pub fn mark_as_changed(&mut self) {
        self.saved = None;
    }

    /// Writes a game in progress, if it has changed here. A tab that merely shows a game never writes it, since
    /// another may have played on with it or finished it.
    pub fn save(&mut self, game: &PersonsGame, is_visit: bool, storage: &mut Storage) {
        if !game.is_in_progress() || game.is_too_long_to_keep() {
            return;
        }
        let stored = game.to_stored();
        if self.saved.as_ref() != Some(&stored) {
            let dated = PausedGame { date: self.date_after_others(storage), is_visit, ..stored.clone() };
            self.claim = Some(storage.save_paused_game(self.claim.as_ref(), dated));
            self.saved = Some(stored);
        }
        self.saved_events = game.events();
    }

    /// Takes the game out of the unfinished ones.
    pub fn remove(&mut self, storage: &mut Storage) {
        if let Some(claim) = self.claim.take() {
            storage.remove_paused_game(&claim);
        }
        self.saved = None;
    }

    /// Now, or just after the latest other game, because a restart saves two games within one millisecond.
    fn date_after_others(&self, storage: &Storage) -> u64 {
        match self.other_games(storage).first() {
            Some((_, latest)) => storage.date().max(latest.date.saturating_add(1)),
            None => storage.date(),
        }
    }
}
