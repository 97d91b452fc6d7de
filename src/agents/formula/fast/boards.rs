//! The boards that a piece's moves leave, laid out column by column with one move a lane.

use super::kernels::{BLOCK, Block};
use crate::agents::eval::Evaluator;
use crate::engine::{Board, WIDTH};

#[derive(Default)]
pub(super) struct Boards {
    /// The blocks in one column.
    blocks: usize,
    /// Twelve columns: the ten, between two walls.
    heights: Vec<Block>,
    /// The ten columns' filled cells, as bits.
    cells: Vec<u64>,
    /// The greatest height on any of the boards.
    pub top: u8,
}

impl Boards {
    /// Makes the moves that the evaluator has found on `before`.
    #[inline(always)]
    pub fn lay_out(&mut self, evaluator: &Evaluator, before: &Board, rows: u8) {
        let count = evaluator.scores().len();
        self.blocks = count.div_ceil(BLOCK);
        let lanes = self.blocks * BLOCK;
        self.cells.resize(WIDTH * lanes, 0);
        self.heights.clear();
        self.heights.resize((WIDTH + 2) * self.blocks, [rows.into(); BLOCK]);
        let heights = self.heights[self.blocks..].as_flattened_mut();
        self.top = 0;
        for index in 0..count {
            let (board, _) = before.after(evaluator.mv(index).placement);
            for x in 0..WIDTH {
                self.cells[x * lanes + index] = board.columns()[x];
                heights[x * lanes + index] = board.height(x).into();
            }
            self.top = self.top.max(board.max_height());
        }
    }

    /// The heights of the columns that lie `shift` to the right of the ten, which is -1, 0 or 1.
    #[inline(always)]
    pub fn heights(&self, shift: isize) -> &[Block] {
        &self.heights[(1 + shift) as usize * self.blocks..][..WIDTH * self.blocks]
    }

    /// The heights that one move leaves.
    pub fn heights_after(&self, index: usize) -> [u8; WIDTH] {
        let heights = self.heights(0).as_flattened();
        std::array::from_fn(|x| heights[x * self.blocks * BLOCK + index] as u8)
    }

    /// Row `y` as ones and zeros, of the cells that `pick` leaves of each column.
    #[inline(always)]
    pub fn row(&self, y: u8, pick: impl Fn(u64) -> u64, out: &mut [Block]) {
        let row = 1 << y;
        for (value, &column) in out.as_flattened_mut().iter_mut().zip(&self.cells) {
            *value = if pick(column) & row == 0 { 0.0 } else { 1.0 };
        }
    }
}
