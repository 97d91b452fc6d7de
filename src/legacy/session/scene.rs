//! What a canvas shows. The painter knows no rules; it draws this.

use crate::agents::Mark;
use crate::engine::{Field, Game, Piece, Placement, RuleSet, Rules};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ghost {
    pub placement: Placement,
    /// A rank or a sign to write on it.
    pub label: String,
    pub strong: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sides {
    /// `None` if the rules have no hold.
    pub hold: Option<Option<Piece>>,
    pub queue: Vec<Piece>,
    pub pending: u32,
}

/// A fading trace of the last lock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flash {
    pub placement: Placement,
    /// The cleared rows, as bits.
    pub rows: u64,
    /// From 1 down to 0.
    pub strength: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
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
    /// The width of the hold and preview columns, in cells.
    pub const SIDE: f64 = 4.5;

    /// A board alone.
    pub fn board(rules: &Rules, field: &Field) -> Self {
        Self { rows: rules.height, field: field.clone(), ..Self::default() }
    }

    /// A game with its hold and preview.
    pub fn game(game: &Game, field: &Field) -> Self {
        let view = game.view();
        let sides =
            Sides { hold: game.rules.hold.then_some(view.held), queue: view.preview.to_vec(), pending: view.pending };
        Self {
            sky: if game.rules.set == RuleSet::Tetrix { 0 } else { 1 },
            sides: Some(sides),
            ..Self::board(&game.rules, field)
        }
    }

    pub fn add_ghost(&mut self, placement: Placement, label: &str, strong: bool) {
        self.ghosts.push(Ghost { placement, label: label.to_owned(), strong });
    }

    /// Width and height in cells.
    pub fn size(&self) -> (f64, f64) {
        (10.0 + if self.sides.is_some() { 2.0 * Self::SIDE } else { 0.0 }, f64::from(self.rows + self.sky))
    }
}
