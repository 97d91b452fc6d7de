//! The boards that a piece's moves leave, laid out column by column with one move a lane.

use fearless_simd::{f32x8, i32x8, prelude::*};

use super::cell_table::{Cell, CellTable};
use super::kernels::{BLOCK, Block};
use crate::agents::eval::{Evaluator, Feature};
use crate::agents::formula::language::names::Name;
use crate::engine::WIDTH;

/// The rows whose cells are at hand as bits. Only garbage takes a stack higher.
pub(super) const LOW_ROWS: u8 = Evaluator::KEPT_ROWS;

#[derive(Default)]
pub(super) struct Boards {
    /// The blocks in one column.
    blocks: usize,
    /// Twelve columns: the ten, between two walls.
    heights: Vec<Block>,
    /// For each kind of [`Cell`], the ten columns' cells of that kind in the low rows, as bits.
    cells: [Vec<[i32; BLOCK]>; 3],
    /// The greatest height on any of the boards.
    top: u8,
}

impl Boards {
    /// Takes the heights from an evaluator that has kept its columns.
    #[inline(always)]
    pub fn read_heights(&mut self, evaluator: &Evaluator, rows: u8, blocks: usize) {
        self.blocks = blocks;
        let length = (WIDTH + 2) * blocks;
        if self.heights.len() < length {
            self.heights.resize(length, Block::default());
        }
        for block in 0..blocks {
            self.heights[block] = [rows.into(); BLOCK];
            self.heights[(WIDTH + 1) * blocks + block] = [rows.into(); BLOCK];
            for x in 0..WIDTH {
                self.heights[(x + 1) * blocks + block] = evaluator.column(x).heights.as_chunks().0[block];
            }
        }
    }

    /// Takes the cells too. The evaluator must also have kept [`Feature::MaxHeight`].
    #[inline(always)]
    pub fn read_cells<S: Simd>(&mut self, simd: S, evaluator: &Evaluator) {
        self.top = evaluator.values(Feature::MaxHeight).iter().map(|&height| height as u8).max().unwrap_or(0);
        for cells in &mut self.cells {
            if cells.len() < WIDTH * self.blocks {
                cells.resize(WIDTH * self.blocks, [0; BLOCK]);
            }
        }
        for x in 0..WIDTH {
            let column = evaluator.column(x);
            for block in 0..self.blocks {
                let lanes = block * BLOCK..(block + 1) * BLOCK;
                let filled: i32x8<S> = f32x8::from_slice(simd, &column.filled[lanes.clone()]).to_int();
                let holes: i32x8<S> = f32x8::from_slice(simd, &column.holes[lanes]).to_int();
                // Adding 1 clears the run of cells that stands on the floor.
                let covers = filled & (filled + 1);
                let index = x * self.blocks + block;
                (filled ^ covers).store_slice(&mut self.cells[Cell::Grounded as usize][index]);
                covers.store_slice(&mut self.cells[Cell::Cover as usize][index]);
                holes.store_slice(&mut self.cells[Cell::Hole as usize][index]);
            }
        }
    }

    pub fn top(&self) -> u8 {
        self.top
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

    /// The values of `filled`, `hole` or `covers` in row `y`, which is one of the low rows.
    #[inline(always)]
    pub fn low_row<S: Simd>(&self, simd: S, name: Name, y: u8, out: &mut [Block]) {
        let cell = if name == Name::Covers { Cell::Cover } else { Cell::Hole };
        // Below a column's top, whatever is no hole is filled.
        let if_absent = f32x8::splat(simd, f32::from(name == Name::Filled));
        let if_present = f32x8::splat(simd, f32::from(name != Name::Filled));
        for (values, bits) in out.iter_mut().zip(&self.cells[cell as usize]) {
            let is_absent = (i32x8::from_slice(simd, bits) & 1 << y).simd_eq(0);
            is_absent.select(if_absent, if_present).store_slice(values);
        }
    }

    /// Adds to each column's sum what the table says of its cells, which must all lie in the low rows.
    #[inline(always)]
    pub fn add_cells<S: Simd>(&self, simd: S, table: &CellTable, sums: &mut [Block]) {
        let zero = f32x8::splat(simd, 0.0);
        for entry in table.iter().take_while(|entry| entry.y < self.top) {
            let value = f32x8::splat(simd, entry.value);
            for (sum, bits) in sums.iter_mut().zip(&self.cells[entry.cell as usize]) {
                let is_absent = (i32x8::from_slice(simd, bits) & 1 << entry.y).simd_eq(0);
                (f32x8::from_slice(simd, sum) + is_absent.select(zero, value)).store_slice(sum);
            }
        }
    }
}
