//! One player's line in a tournament's table.

use serde::Serialize;

use crate::formats::sheet::Entry;

/// From `pieces` on, its figures are totals over its bouts.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Standing {
    pub index: usize,
    /// From 1. Those whose ratings are level share a place.
    pub place: u64,
    /// Its name in a roster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub agent: String,
    /// The agent, short enough for a table.
    #[serde(skip)]
    pub label: String,
    pub rating: f64,
    pub ci95: [f64; 2],
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub bouts: u64,
    pub pieces: u64,
    pub score: u64,
    pub attack: u64,
    pub fallback_moves: u64,
    /// In a dig race, the bouts in which it cleared all the garbage, and the garbage that it left in the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows_left: Option<u64>,
}

impl Standing {
    pub const COLUMNS: [&'static str; 11] =
        ["agent", "rating", "95% low", "95% high", "won", "drawn", "lost", "pieces", "score", "garbage", "fallback"];

    pub fn title(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.label)
    }

    pub fn entries(&self) -> Vec<Entry> {
        let average = |total: u64| Entry::Number(total as f64 / self.bouts.max(1) as f64);
        let mut row = match &self.name {
            Some(name) => vec![Entry::Count(self.place), Entry::text(name), Entry::text(&self.label)],
            None => vec![Entry::text(&self.label)],
        };
        row.extend([self.rating, self.ci95[0], self.ci95[1]].map(Entry::Number));
        row.extend([self.wins, self.draws, self.losses].map(Entry::Count));
        row.extend([self.pieces, self.score, self.attack].map(average));
        row.push(Entry::Share(self.fallback_moves as f64 / self.pieces.max(1) as f64));
        row.extend(self.finished.map(Entry::Count));
        row.extend(self.rows_left.map(average));
        row
    }
}
