//! Which cells are filled: one integer a column.

use serde::{Deserialize, Serialize};

use super::Placement;

pub const WIDTH: usize = 10;
/// The rows that a board stores, visible or not.
pub const ROWS: usize = 40;
const FULL_COLUMN: u64 = (1 << ROWS) - 1;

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
    /// Bit y of entry x is the cell (x, y).
    columns: [u64; WIDTH],
}

impl Board {
    /// Whether a cell is filled. The walls and the floor are.
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        // A negative x becomes a huge index, so both walls are out of range.
        let Some(column) = self.columns.get(x as usize) else { return true };
        y < 0 || (y as usize) < ROWS && column >> y & 1 == 1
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

    #[inline(always)]
    pub(crate) const fn height(&self, x: usize) -> u8 {
        height_of(self.columns[x])
    }

    pub(crate) const fn columns(&self) -> &[u64; WIDTH] {
        &self.columns
    }

    #[inline]
    pub(crate) fn max_height(&self) -> u8 {
        height_of(self.columns.iter().fold(0, |rows, column| rows | column))
    }

    #[inline]
    pub(crate) fn has_holes(&self) -> bool {
        // Adding 1 clears the run of cells that stands on the floor. Any cell that is left has a hole beneath it.
        self.columns.iter().fold(0, |covers, column| covers | column & (column + 1)) != 0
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

    /// Fills the piece's cells. Any outside the board are lost.
    #[inline]
    pub(crate) fn place(&mut self, placement: Placement) {
        let shape = placement.shape();
        let left = placement.left() as usize;
        let bottom = placement.bottom() as u32;
        // Always four columns, though some may be empty: a loop over just the piece's own would be mispredicted.
        for column in 0..4 {
            if let Some(cells) = self.columns.get_mut(left.wrapping_add(column)) {
                *cells |= u64::from(shape.columns[column]).wrapping_shl(bottom) & FULL_COLUMN;
            }
        }
    }

    /// The full rows, as bits.
    #[inline]
    pub(crate) fn full_rows(&self) -> u64 {
        self.columns.iter().fold(u64::MAX, |rows, column| rows & column)
    }

    /// Removes the full rows and returns them as bits.
    #[inline]
    pub(crate) fn clear_full_rows(&mut self) -> u64 {
        let full = self.full_rows();
        let mut to_remove = full;
        while to_remove != 0 {
            // The cells below the lowest of these rows stay, and those above it fall by one.
            let below = (1 << to_remove.trailing_zeros()) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            to_remove = to_remove >> 1 & !below;
        }
        full
    }

    #[doc(hidden)]
    pub fn mirrored(mut self) -> Self {
        self.columns.reverse();
        self
    }

    /// The board without so many of its lowest rows.
    pub(crate) fn lowered(self, rows: u32) -> Self {
        Self { columns: self.columns.map(|column| column >> rows) }
    }

    /// Pushes in a garbage row from below. Returns false if that pushed a cell out of the top.
    pub(crate) fn raise(&mut self, hole: usize) -> bool {
        let kept = usize::from(self.max_height()) < ROWS;
        for (x, column) in self.columns.iter_mut().enumerate() {
            *column = (*column << 1 | u64::from(x != hole)) & FULL_COLUMN;
        }
        kept
    }
}

#[inline]
const fn height_of(column: u64) -> u8 {
    (u64::BITS - column.leading_zeros()) as u8
}
