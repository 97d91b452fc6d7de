//! Normal play, which counts how often trouble begins and keeps the boards on which it does.

use serde::{Deserialize, Serialize};

use super::danger::danger;
use super::pilot::Levels;
use crate::engine::{Game, WIDTH};

/// However seldom an agent is in trouble, play stops after this many pieces for each excursion that was wanted.
const MAX_PIECES_AN_EXCURSION: u64 = 2000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Gathered {
    pub levels: Levels,
    /// Each game as it was when it reached the first level after a calm.
    pub games: Vec<Game>,
    /// Games that were lost without reaching it.
    pub top_outs: u32,
    /// What all of the play cleared.
    pub lines: f64,
}

/// An *excursion* lasts from the first level until the agent is calm again or has lost.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Gather {
    gathered: Gathered,
    is_on_excursion: bool,
    excursions_left: u64,
    pieces_left: u64,
}

impl Gather {
    pub fn new(levels: Levels, paths: usize) -> Self {
        // A game that is played out is worth several excursions, and takes as long.
        let paths_for_each = if levels.first.is_some() { 2 } else { 8 };
        let excursions = (paths as u64).div_ceil(paths_for_each);
        Self {
            gathered: Gathered { levels, games: Vec::new(), top_outs: 0, lines: 0.0 },
            is_on_excursion: false,
            excursions_left: excursions,
            pieces_left: MAX_PIECES_AN_EXCURSION * excursions,
        }
    }

    /// Looks at the game after a move, and returns what it has gathered once that is enough.
    pub fn watch(&mut self, game: &Game) -> Option<Gathered> {
        let levels = self.gathered.levels;
        let danger = danger(game);
        if game.is_lost() {
            // A loss during an excursion is for the climb to count.
            self.gathered.top_outs += u32::from(!self.is_on_excursion);
            self.gathered.lines += game.lines() as f64;
            self.end_excursion();
        } else if self.is_on_excursion {
            if danger <= levels.calm {
                self.end_excursion();
            }
        } else if levels.first.is_some_and(|first| danger >= first) {
            self.is_on_excursion = true;
            self.gathered.games.push(game.clone());
        }

        self.pieces_left -= 1;
        if self.excursions_left > 0 && self.pieces_left > 0 {
            return None;
        }
        if !game.is_lost() {
            // The cells on the board are as good as cleared. Without them, a short run would count too few lines.
            let cells: u32 = game.board.columns().iter().map(|column| column.count_ones()).sum();
            self.gathered.lines += game.lines() as f64 + f64::from(cells) / WIDTH as f64;
        }
        Some(self.gathered.clone())
    }

    fn end_excursion(&mut self) {
        self.is_on_excursion = false;
        self.excursions_left -= 1;
    }
}
