//! The results of the visitor's finished games. Each has a key of its own, so two tabs never lose each other's.

use super::documents::PastGame;
use super::model::Storage;
use super::part::Part;

/// Each mode keeps this many, so that playing one never pushes out another's.
pub(super) const MOST_OF_A_MODE: usize = 50;

impl Storage {
    /// Oldest first.
    pub fn history(&self, mode: &str) -> Vec<&PastGame> {
        self.named_history(mode).into_iter().map(|(_, game)| game).collect()
    }

    pub fn add_to_history(&mut self, game: PastGame) {
        self.history.refresh(&mut self.store, None);
        let earlier = self.named_history(&game.mode);
        let surplus = (earlier.len() + 1).saturating_sub(MOST_OF_A_MODE);
        let oldest: Vec<String> = earlier[..surplus].iter().map(|(name, _)| (*name).to_owned()).collect();
        for name in oldest {
            self.history.remove(&self.store, &name);
        }
        self.history.save(&mut self.store, None, game, |number| number.to_string());
    }

    fn named_history(&self, mode: &str) -> Vec<(&str, &PastGame)> {
        let mut games: Vec<_> = self.history.iter().filter(|(_, game)| game.mode == mode).collect();
        games.sort_by_key(|(_, game)| game.date);
        games
    }
}
