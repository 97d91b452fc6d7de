//! The boards that up to sixteen moves leave, side by side: each move has one lane of every vector.

use fearless_simd::{i16x16, mask16x16, prelude::*};

use crate::agents::planner::inputs::{FULL_ROW, Rows, SKY};
use crate::engine::{Move, Orientation, Piece, ROWS, WIDTH};

pub const LANES: usize = 16;

/// A small number for each move.
pub type Lanes<S> = i16x16<S>;
/// A yes or no for each move.
pub type Mask<S> = mask16x16<S>;

/// By piece and orientation, its four rows from the lowest up, when it lies at the left wall.
static PIECE_ROWS: [[[i16; 4]; 4]; 7] = {
    let mut rows = [[[0; 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (piece, orientation, cell) = (index / 16, index / 4 % 4, index % 4);
        let (x, y) = Piece::ALL[piece].shape(Orientation::ALL[orientation]).cells_from_corner[cell];
        rows[piece][orientation][y as usize] |= 1 << x;
        index += 1;
    }
    rows
};

pub struct Boards<S: Simd> {
    /// Bit x of entry y is the cell (x, y).
    pub rows: [Lanes<S>; ROWS + SKY],
    /// From this row up, every board is empty.
    pub top: usize,
    pub heights: [Lanes<S>; WIDTH],
    /// The rows that each move cleared, and how many of them were a dig race's garbage.
    pub lines: Lanes<S>,
    pub dug: Lanes<S>,
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Lanes::splat(simd, 0);
        Self { rows: [zero; ROWS + SKY], top: 0, heights: [zero; WIDTH], lines: zero, dug: zero }
    }

    /// Makes each move on a `stack` of this height, whose lowest `dig_rows` are garbage. Spare lanes keep the stack.
    #[inline(always)]
    pub fn play(&mut self, stack: &Rows, height: usize, dig_rows: usize, moves: &[Move]) {
        let simd = self.lines.token();
        // What the last moves left above the stack is wiped too.
        for (row, &cells) in self.rows.iter_mut().zip(&stack[..height.max(self.top)]) {
            *row = Lanes::splat(simd, cells as i16);
        }
        let mut top = height;
        for (lane, mv) in (0..LANES).zip(moves) {
            let (at, shape) = (mv.placement, mv.placement.shape());
            let (left, bottom) = (at.x + shape.left, ROWS.min((at.y + shape.bottom) as usize));
            for (row, cells) in
                self.rows[bottom..bottom + 4].iter_mut().zip(PIECE_ROWS[at.piece as usize][at.orientation as usize])
            {
                row[lane] |= cells << left;
            }
            top = top.max(bottom + usize::from(shape.height));
        }
        // Cells above a board are lost.
        self.rows[ROWS..].fill(Lanes::splat(simd, 0));
        self.top = top.min(ROWS);
        self.clear_full_rows(dig_rows);
        self.measure_heights();
    }

    #[inline(always)]
    fn clear_full_rows(&mut self, dig_rows: usize) {
        self.lines = Lanes::splat(self.lines.token(), 0);
        self.dug = self.lines;
        for y in (0..self.top).rev() {
            let is_full = self.rows[y].simd_eq(FULL_ROW as i16);
            if is_full.any_true() {
                self.lines = count(self.lines, is_full);
                if y < dig_rows {
                    self.dug = count(self.dug, is_full);
                }
                for above in y..self.top {
                    self.rows[above] = is_full.select(self.rows[above + 1], self.rows[above]);
                }
            }
        }
    }

    /// A column is as high as the number of rows that have a cell in it or above them.
    #[inline(always)]
    fn measure_heights(&mut self) {
        let zero = Lanes::splat(self.lines.token(), 0);
        let mut covered = zero;
        // Column x is counted in units of its own bit.
        let mut sums = [zero; WIDTH];
        for &row in self.rows[..self.top].iter().rev() {
            covered |= row;
            for (x, sum) in sums.iter_mut().enumerate() {
                *sum += covered & (1_i16 << x);
            }
        }
        for (x, sum) in sums.into_iter().enumerate() {
            self.heights[x] = sum >> x as u32;
        }
    }

    /// The height of the highest of some columns.
    #[inline(always)]
    pub fn highest(&self, columns: std::ops::Range<usize>) -> Lanes<S> {
        let mut highest = self.heights[columns.start];
        for &height in &self.heights[columns] {
            highest = highest.max(height);
        }
        highest
    }
}

/// Adds 1 where a mask says yes, which as a number is -1.
#[inline(always)]
pub fn count<S: Simd>(counts: Lanes<S>, mask: Mask<S>) -> Lanes<S> {
    counts - mask.to_vector()
}
