//! What one key press does to the piece in play.

use super::{Board, Move, Piece, Placement, Rules, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Left,
    Right,
    /// One row down.
    Down,
}

/// The piece in play, with the spin that its last movement earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Active {
    pub placement: Placement,
    pub spin: Spin,
}

impl Active {
    /// A new piece as its player first sees it, or `None` if it has no room.
    pub fn enter(rules: &Rules, board: &Board, piece: Piece) -> Option<Self> {
        let spawned = Self { placement: rules.spawn(piece), spin: Spin::None };
        if !board.fits(spawned.placement) {
            return None;
        }
        let falls_at_once = rules.set.has_hidden_rows() || rules.budget;
        if falls_at_once && let Some(fallen) = spawned.shift(board, 0, -1) {
            return Some(fallen);
        }
        Some(spawned)
    }

    /// The piece after a press, or `None` if the press does nothing.
    pub fn press(self, rules: &Rules, board: &Board, key: Key) -> Option<Self> {
        let turn = |turns| rules.turn(board, self.placement, turns).map(|(placement, spin)| Self { placement, spin });
        match key {
            Key::Left => self.shift(board, -1, 0),
            Key::Right => self.shift(board, 1, 0),
            Key::Down => self.shift(board, 0, -1),
            Key::Clockwise => turn(1),
            Key::HalfTurn => turn(2),
            Key::Anticlockwise => turn(3),
        }
    }

    /// The move that a hard drop makes. A spin survives only a drop of no rows.
    pub fn dropped(self, rules: &Rules, board: &Board) -> Move {
        let placement = board.landing(self.placement);
        let spun = placement == self.placement && rules.set.has_soft_drop();
        Move { placement, spin: if spun { self.spin } else { Spin::None } }
    }

    fn shift(self, board: &Board, dx: i8, dy: i8) -> Option<Self> {
        let placement = self.placement.shifted(dx, dy);
        board.fits(placement).then_some(Self { placement, spin: Spin::None })
    }
}
