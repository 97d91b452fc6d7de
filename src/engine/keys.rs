//! What one key press does to the piece in play.

use super::{Board, Move, Piece, Placement, RuleSet, Rules, Spin, srs, tetrix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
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
pub(crate) struct Active {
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
        let falls_at_once = rules.set == RuleSet::Guideline || rules.budget;
        if falls_at_once && let Some(fallen) = spawned.shift(board, 0, -1) {
            return Some(fallen);
        }
        Some(spawned)
    }

    /// The piece after a press, or `None` if the press does nothing.
    pub fn press(self, rules: &Rules, board: &Board, key: Key) -> Option<Self> {
        let rotate =
            |turns| srs::rotate(board, self.placement, turns).map(|(placement, spin)| Self { placement, spin });
        match (key, rules.set) {
            (Key::Left, _) => self.shift(board, -1, 0),
            (Key::Right, _) => self.shift(board, 1, 0),
            (Key::Down, _) => self.shift(board, 0, -1),
            (Key::Clockwise, RuleSet::Tetrix) => tetrix::next_pose(self.placement)
                .filter(|&pose| board.fits(pose))
                .map(|placement| Self { placement, ..self }),
            (_, RuleSet::Tetrix) => None,
            (Key::Clockwise, _) => rotate(1),
            (Key::HalfTurn, _) if rules.half_turn => rotate(2),
            (Key::HalfTurn, _) => None,
            (Key::Anticlockwise, _) => rotate(3),
        }
    }

    /// The move that a hard drop makes. A spin survives only a drop of no rows.
    pub fn dropped(self, rules: &Rules, board: &Board) -> Move {
        let placement = board.landing(self.placement);
        let spun = placement == self.placement && rules.set == RuleSet::Guideline;
        Move { placement, spin: if spun { self.spin } else { Spin::None } }
    }

    fn shift(self, board: &Board, dx: i8, dy: i8) -> Option<Self> {
        let placement = self.placement.shifted(dx, dy);
        board.fits(placement).then_some(Self { placement, spin: Spin::None })
    }
}
