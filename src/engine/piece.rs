//! The seven pieces and their shapes.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

/// A tetromino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each letter is the shape")]
pub enum Piece {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

/// How a piece is turned.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Orientation {
    /// As it spawns, flat side down.
    North,
    /// One turn clockwise.
    East,
    /// Two turns.
    South,
    /// One turn anticlockwise.
    West,
}

/// One orientation of a piece, cut into columns.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The cells as offsets from the centre cell.
    pub cells: [(i8, i8); 4],
    /// The same as offsets from the lower left corner of the bounding box.
    pub cells_from_corner: [(u8, u8); 4],
    /// The offset of the leftmost column from the centre cell.
    pub left: i8,
    /// The offset of the lowest row from the centre cell.
    pub bottom: i8,
    pub width: usize,
    pub height: u8,
    /// The cells of each column as bits, from the lowest row up.
    pub columns: [u8; 4],
    /// How many cells each column has.
    pub cells_by_column: [u8; 4],
}

impl Shape {
    const fn new(north: [(i8, i8); 4], clockwise_turns: usize) -> Self {
        let mut cells = north;
        let mut cell = 0;
        while cell < 4 {
            let (x, y) = north[cell];
            cells[cell] = match clockwise_turns {
                0 => (x, y),
                1 => (y, -x),
                2 => (-x, -y),
                _ => (-y, x),
            };
            cell += 1;
        }
        let [a, b, c, d] = cells;
        let (left, right) = extent([a.0, b.0, c.0, d.0]);
        let (bottom, top) = extent([a.1, b.1, c.1, d.1]);

        let mut cells_from_corner = [(0, 0); 4];
        let mut columns = [0; 4];
        let mut cells_by_column = [0; 4];
        let mut cell = 0;
        while cell < 4 {
            let x = (cells[cell].0 - left) as u8;
            let y = (cells[cell].1 - bottom) as u8;
            cells_from_corner[cell] = (x, y);
            columns[x as usize] |= 1 << y;
            cells_by_column[x as usize] += 1;
            cell += 1;
        }
        let width = (right - left + 1) as usize;
        let height = (top - bottom + 1) as u8;
        Self { cells, cells_from_corner, left, bottom, width, height, columns, cells_by_column }
    }

    /// How far the lowest cell of a column is above the shape's lowest row.
    pub const fn underside(&self, column: usize) -> u8 {
        self.columns[column].trailing_zeros() as u8
    }

    /// The height of a column's top above the shape's lowest row.
    pub const fn topside(&self, column: usize) -> u8 {
        8 - self.columns[column].leading_zeros() as u8
    }
}

/// The least and the greatest of four offsets.
const fn extent(offsets: [i8; 4]) -> (i8, i8) {
    let mut least = offsets[0];
    let mut greatest = offsets[0];
    let mut index = 1;
    while index < 4 {
        if offsets[index] < least {
            least = offsets[index];
        }
        if offsets[index] > greatest {
            greatest = offsets[index];
        }
        index += 1;
    }
    (least, greatest)
}

/// By piece and orientation, from the cells of each piece as it spawns.
const SHAPES: [[Shape; 4]; 7] = {
    const fn turned(north: [(i8, i8); 4]) -> [Shape; 4] {
        [Shape::new(north, 0), Shape::new(north, 1), Shape::new(north, 2), Shape::new(north, 3)]
    }
    [
        turned([(-1, 0), (0, 0), (1, 0), (2, 0)]),
        turned([(-1, 1), (-1, 0), (0, 0), (1, 0)]),
        turned([(-1, 0), (0, 0), (1, 0), (1, 1)]),
        turned([(0, 0), (0, 1), (1, 0), (1, 1)]),
        turned([(-1, 0), (0, 0), (0, 1), (1, 1)]),
        turned([(-1, 0), (0, 0), (0, 1), (1, 0)]),
        turned([(-1, 1), (0, 1), (0, 0), (1, 0)]),
    ]
};

impl Piece {
    /// Every piece, in the order of the digits 0 to 6 in a sequence file.
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub(crate) const fn letter(self) -> char {
        b"IJLOSTZ"[self as usize] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// The piece that it looks like in a mirror.
    pub(crate) const fn mirrored(self) -> Self {
        match self {
            Self::J => Self::L,
            Self::L => Self::J,
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::I | Self::O | Self::T => self,
        }
    }

    pub(crate) const fn shape(self, orientation: Orientation) -> &'static Shape {
        &SHAPES[self as usize][orientation as usize]
    }

    /// The orientations that differ in shape.
    pub(crate) const fn orientations(self) -> &'static [Orientation] {
        match self {
            Self::O => &[Orientation::North],
            Self::I | Self::S | Self::Z => &[Orientation::North, Orientation::East],
            Self::J | Self::L | Self::T => &Orientation::ALL,
        }
    }
}

impl Orientation {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn turned(self, clockwise_turns: usize) -> Self {
        Self::ALL[(self as usize + clockwise_turns) % 4]
    }
}
