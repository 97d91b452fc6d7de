//! Which cells are filled: one integer a column.

use serde::{Deserialize, Serialize};

use super::Placement;

pub(crate) const WIDTH: usize = 10;
/// The rows that a board stores, visible or not.
pub(crate) const ROWS: usize = 40;

/// The filled cells of a board, 10 wide.
///
/// ```
/// let board: stacklab::Board = "XXXX......\n\
///                               X.X.......".parse()?;
/// assert_eq!(board.heights(), [2, 2, 2, 2, 0, 0, 0, 0, 0, 0]);
/// assert_eq!(board.holes(), 2);
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Board {
    columns: [u64; WIDTH],
}

impl Board {
    /// Whether a cell is filled. The walls and the floor are.
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        y < 0 || self.columns.get(x as usize).is_none_or(|column| (y as usize) < ROWS && column >> y & 1 == 1)
    }

    /// The height of each column, left to right.
    #[inline]
    pub fn heights(&self) -> [u8; WIDTH] {
        self.columns.map(height_of)
    }

    /// The number of empty cells with a filled cell somewhere above.
    pub fn holes(&self) -> u32 {
        self.columns.iter().map(|&column| u32::from(height_of(column)) - column.count_ones()).sum()
    }

    /// The board after a piece locks and full rows vanish, and the number of those rows.
    #[inline]
    pub fn after(&self, placement: Placement) -> (Self, u32) {
        let mut board = *self;
        board.place(placement);
        let lines = board.clear_full_rows().count_ones();
        (board, lines)
    }

    pub(crate) const fn columns(&self) -> &[u64; WIDTH] {
        &self.columns
    }

    #[inline]
    pub(crate) fn max_height(&self) -> u8 {
        let [a, b, c, d, e, f, g, h, i, j] = self.columns;
        height_of(a | b | c | d | e | f | g | h | i | j)
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.columns.iter().any(|column| column & (column + 1) != 0)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.max_height() == 0
    }

    pub(crate) fn fill(&mut self, x: usize, y: usize) {
        self.columns[x] |= 1 << y;
    }

    pub(crate) fn fits(&self, placement: Placement) -> bool {
        placement.top() as usize <= ROWS && placement.cells().iter().all(|&(x, y)| !self.is_filled(x, y))
    }

    /// Where a piece comes to rest when it falls from where it is.
    pub(crate) fn landing(&self, mut placement: Placement) -> Placement {
        while self.fits(placement.shifted(0, -1)) {
            placement.y -= 1;
        }
        placement
    }

    /// Fills the piece's cells.
    #[inline]
    pub(crate) fn place(&mut self, placement: Placement) {
        let (shape, left, bottom) = (placement.shape(), placement.left() as usize, placement.bottom() as u32);
        for column in 0..shape.width {
            if let Some(cells) = self.columns.get_mut(left.wrapping_add(column)) {
                *cells |= u64::from(shape.columns[column]).wrapping_shl(bottom) & ((1 << ROWS) - 1);
            }
        }
    }

    /// The full rows, as bits.
    #[inline]
    pub(crate) fn full_rows(&self) -> u64 {
        let [a, b, c, d, e, f, g, h, i, j] = self.columns;
        a & b & c & d & e & f & g & h & i & j
    }

    /// Removes the full rows and returns them as bits.
    #[inline]
    pub(crate) fn clear_full_rows(&mut self) -> u64 {
        let full = self.full_rows();
        let mut left = full;
        while left != 0 {
            let below = (left - 1) & !left;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            left = (left & (left - 1)) >> 1;
        }
        full
    }

    /// Pushes in a garbage row from below. Returns false if that pushed a cell out of the top.
    pub(crate) fn raise(&mut self, hole: usize) -> bool {
        let kept = usize::from(self.max_height()) < ROWS;
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = (*column << 1 | u64::from(x != hole)) & ((1 << ROWS) - 1);
        }
        kept
    }
}

#[inline]
const fn height_of(column: u64) -> u8 {
    (u64::BITS - column.leading_zeros()) as u8
}
