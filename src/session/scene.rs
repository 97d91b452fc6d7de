//! What a canvas shows. The painter knows no rules; it draws this.

use crate::agents::Mark;
use crate::engine::{Board, Field, Game, Piece, Placement, Rules};

/// The outline of a piece where it would land.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub placement: Placement,
    /// A rank or a sign to write on it.
    pub label: String,
    pub strong: bool,
}

/// What stands beside a board in a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sides {
    pub has_hold: bool,
    pub held: Option<Piece>,
    pub queue: Vec<Piece>,
    /// Rows of garbage that wait to rise.
    pub pending: u32,
    /// A person plays here, so the hold and queue are drawn however little room there is.
    pub are_needed: bool,
}

/// A fading trace of the last lock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flash {
    pub placement: Placement,
    /// The cleared rows, as bits.
    pub rows: u64,
    /// From 1 down to 0.
    pub strength: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub rows: u8,
    /// Rows drawn above the board, where pieces appear.
    pub sky: u8,
    pub field: Field,
    pub active: Option<Placement>,
    pub ghosts: Vec<Ghost>,
    pub marks: Vec<Mark>,
    pub sides: Option<Sides>,
    pub flash: Option<Flash>,
    pub dimmed: bool,
}

impl Scene {
    /// A board alone.
    pub fn board(rules: &Rules, field: &Field) -> Self {
        Self { rows: rules.height, field: field.clone(), ..Self::default() }
    }

    /// A game with its hold and preview.
    pub fn game(game: &Game, field: &Field) -> Self {
        let view = game.view();
        let sides = Sides {
            has_hold: game.rules.hold,
            held: view.held,
            queue: view.preview.to_vec(),
            pending: view.pending,
            are_needed: false,
        };
        let sky = if game.rules.spawns_in_view() { 0 } else { 1 };
        Self { sky, sides: Some(sides), ..Self::board(&game.rules, field) }
    }

    pub fn add_ghost(&mut self, placement: Placement, label: &str, strong: bool) {
        self.ghosts.push(Ghost { placement, label: label.to_owned(), strong });
    }

    /// Pieces in the order of their numbers, with the first in bold.
    pub fn add_plan(&mut self, plan: &[Placement]) {
        for (number, &placement) in (1..).zip(plan) {
            self.add_ghost(placement, &number.to_string(), number == 1);
        }
    }
}

/// Columns of these heights, with no holes.
pub fn stack(heights: &[u8]) -> Board {
    let mut board = Board::default();
    for (x, &height) in heights.iter().enumerate() {
        for y in 0..height {
            board.fill(x, y.into());
        }
    }
    board
}
