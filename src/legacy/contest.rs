//! What the first page asks of a contest.

use crate::engine::{Contest, Game};

impl Contest {
    pub const ALL: [Self; 3] = [Self::Race, Self::Survival, Self::Battle];
    pub const NAMES: [&'static str; 3] = ["race", "survival", "battle"];

    pub fn pieces(self) -> u64 {
        self.info().usual_pieces
    }

    pub fn is_decided(self, games: &[&Game]) -> bool {
        let standing = games.iter().filter(|game| !game.is_lost()).count();
        games.iter().all(|game| game.end().is_some()) || self == Self::Battle && games.len() > 1 && standing <= 1
    }

    pub fn target(games: &[&Game], from: usize) -> Option<usize> {
        (1..games.len()).map(|step| (from + step) % games.len()).find(|&seat| games[seat].end().is_none())
    }
}

impl crate::lab::Player {
    pub fn table_key(&self) -> Option<crate::agents::ComputedTableId> {
        self.computed_tables().first().copied()
    }
}
