//! Where a piece is, and how it got there.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Orientation, Piece, Shape};

/// A piece at a position, located by its centre cell as in the Tetris Bot Protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Placement {
    #[serde(rename = "type")]
    pub(crate) piece: Piece,
    pub(crate) orientation: Orientation,
    pub(crate) x: i8,
    pub(crate) y: i8,
}

/// Whether a move ends in a T-spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// A mini T-spin.
    Mini,
    /// A full T-spin.
    Full,
}

/// Where a piece locks. A move of another piece than the current one implies a hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move {
    #[serde(rename = "location")]
    pub(crate) placement: Placement,
    #[serde(default)]
    pub(crate) spin: Spin,
}

impl Placement {
    /// The placement whose bounding box has its lower left corner at (`left`, `bottom`).
    pub(crate) const fn at_corner(piece: Piece, orientation: Orientation, left: i8, bottom: i8) -> Self {
        let shape = piece.shape(orientation);
        Self { piece, orientation, x: left - shape.left, y: bottom - shape.bottom }
    }

    /// The kind of piece.
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// How the piece is turned.
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// The four cells as (x, y).
    pub fn cells(self) -> [(i8, i8); 4] {
        self.shape().cells.map(|(dx, dy)| (self.x.saturating_add(dx), self.y.saturating_add(dy)))
    }

    pub(crate) const fn shape(self) -> &'static Shape {
        self.piece.shape(self.orientation)
    }

    pub(crate) const fn left(self) -> i8 {
        self.x.saturating_add(self.shape().left)
    }

    pub(crate) const fn bottom(self) -> i8 {
        self.y.saturating_add(self.shape().bottom)
    }

    /// The row above the highest cell.
    pub(crate) const fn top(self) -> i8 {
        self.bottom().saturating_add(self.shape().height as i8)
    }

    pub(crate) const fn shifted(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// The same cells in the first orientation that has this shape, so that equal cells compare equal.
    pub(crate) fn canonical(self) -> Self {
        let distinct = self.piece.orientations();
        let orientation = distinct[self.orientation as usize % distinct.len()];
        let from = self.shape();
        let to = self.piece.shape(orientation);
        let x = self.x.saturating_add(from.left - to.left);
        let y = self.y.saturating_add(from.bottom - to.bottom);
        Self { orientation, x, y, ..self }
    }
}

impl Move {
    /// Where the piece ends up.
    pub const fn placement(self) -> Placement {
        self.placement
    }

    /// Whether the move is a T-spin.
    pub const fn spin(self) -> Spin {
        self.spin
    }

    pub(crate) const fn plain(placement: Placement) -> Self {
        Self { placement, spin: Spin::None }
    }

    pub(crate) fn canonical(self) -> Self {
        Self { placement: self.placement.canonical(), ..self }
    }
}

/// Writes the piece, its centre cell and its orientation: `T 4 19 north`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.piece.letter(), self.x, self.y, self.orientation)
    }
}

/// Writes the placement, then `mini` or `full` for a spin.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spin {
            Spin::None => write!(f, "{}", self.placement),
            Spin::Mini => write!(f, "{} mini", self.placement),
            Spin::Full => write!(f, "{} full", self.placement),
        }
    }
}
