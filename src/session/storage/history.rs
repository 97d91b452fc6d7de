//! The results of the visitor's finished games. Each has a key of its own, so two tabs never lose each other's.

use super::documents::PastGame;
use super::model::Storage;
use super::part::Part;

/// Each mode keeps this many, so that playing one never pushes out another's.
pub(super) const MOST_OF_A_MODE: usize = 50;

impl Storage {
    /// Oldest first.
    pub fn history(&self, mode: &str) -> Vec<&PastGame> {
        let games = self.history.latest_first().into_iter().rev().map(|(_, game)| game);
        games.filter(|game| game.mode == mode).collect()
    }

    pub fn add_to_history(&mut self, game: PastGame) {
        self.history.refresh(&mut self.store, None);
        let earlier = self.history.latest_first().into_iter().filter(|(_, kept)| kept.mode == game.mode);
        let surplus: Vec<String> = earlier.skip(MOST_OF_A_MODE - 1).map(|(name, _)| name.to_owned()).collect();
        for name in surplus {
            self.history.remove(&self.store, &name);
        }
        self.history.save(&mut self.store, None, game);
    }
}
