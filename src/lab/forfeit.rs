//! Games that a player gave up, with all that its author needs to find out why.

use serde::{Deserialize, Serialize};

use crate::engine::{Field, Game};
use crate::formats::position::Position;

/// A bot that fails in every game would otherwise fill the memory.
const MAX_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    /// The game's index.
    pub game: u64,
    pub reason: String,
    /// The board, from its highest filled row down.
    pub rows: Vec<String>,
    /// The board, the held piece and the queue.
    pub fumen: String,
}

impl Forfeit {
    pub(super) fn new(index: u64, game: &Game, reason: String) -> Self {
        let view = game.view();
        let mut field = Field::default();
        field.raise_from(view.board, view.board.max_height().into());
        let position = Position { field, held: view.held, queue: view.queue() };
        let rows = view.board.to_string().lines().map(str::to_owned).collect();
        Self { game: index, reason, rows, fumen: position.to_fumen() }
    }
}

/// The earliest forfeits of an experiment, in whatever order they arrive.
#[derive(Clone, Debug, Default)]
pub(super) struct Forfeits {
    pub earliest: Vec<Forfeit>,
    pub count: u64,
}

impl Forfeits {
    pub fn add(&mut self, forfeit: Forfeit) {
        self.count += 1;
        let place = self.earliest.partition_point(|kept| (kept.game, &kept.reason) <= (forfeit.game, &forfeit.reason));
        self.earliest.insert(place, forfeit);
        self.earliest.truncate(MAX_KEPT);
    }
}
