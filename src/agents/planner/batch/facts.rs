//! The facts of sixteen boards at once. `inputs` explains them, and `training/facts.rs` has the plain version.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;

use super::boards::{Boards, LANES, Lanes, Mask, count};
use crate::agents::planner::inputs::*;
use crate::agents::planner::network::{Address, Valuation, address_of};
use crate::agents::planner::state::SPAWN_COLUMNS;
use crate::engine::{Aim, ROWS, WIDTH};

/// A row has at most five facts, and a board fewer than sixty others.
const MAX_FACTS: usize = 5 * ROWS + 60;
/// A shaft is held in one number: its gap as a bit of a row, and above those bits its depth.
const DEPTH_SHIFT: u32 = WIDTH as u32;

pub struct BatchFacts<'a, S: Simd> {
    simd: S,
    /// Each entry has one input for each board.
    pub listed: ArrayVec<[Address; LANES], MAX_FACTS>,
    /// The sum of the inputs that turned out the same for all boards, and were not listed.
    pub shared: Valuation<'a, S>,
}

impl<'a, S: Simd> BatchFacts<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, shared: Valuation<'a, S>) -> Self {
        Self { simd, listed: ArrayVec::new(), shared }
    }

    /// Adds the facts of boards that had so many `dig_rows` before their moves, and have so many `free_rows` in all.
    #[inline(always)]
    pub fn add_boards(&mut self, boards: &Boards<S>, aim: Aim, dig_rows: usize, free_rows: Lanes<S>) {
        let base = match aim {
            Aim::Dig => self.all(dig_rows) - boards.dug,
            _ => self.rows_with_one_gap(boards),
        };
        let lowest_base = base.reduce_min() as usize;
        let top = boards.highest(0..WIDTH);
        self.add_surface(&boards.heights, base);
        let gaps = self.add_shafts(boards, base);
        self.add_rims(&boards.heights, base, &gaps);
        self.add_rows(boards, base, lowest_base, top, &gaps);
        self.add_holes(boards, base, lowest_base);
        if aim.rewards_big_clears() {
            self.add_slots(boards, base, lowest_base);
        }
        self.add(HEADROOM, [free_rows - top]);
        self.add(SPAWN_HEADROOM, [free_rows - boards.highest(SPAWN_COLUMNS)]);
        self.add_if_not_shared(self.inputs(BASE_ROWS, [base]));
    }

    #[inline(always)]
    fn rows_with_one_gap(&self, boards: &Boards<S>) -> Lanes<S> {
        let mut base = self.all(0);
        let mut is_base = Mask::splat(self.simd, true);
        for &row in &boards.rows[..boards.top] {
            is_base &= empty_cells(row).simd_eq(1);
            if is_base.all_false() {
                break;
            }
            base = count(base, is_base);
        }
        base
    }

    #[inline(always)]
    fn add_surface(&mut self, heights: &[Lanes<S>; WIDTH], base: Lanes<S>) {
        for (x, &height) in heights.iter().enumerate() {
            let left = if x == 0 { self.all(WALL) } else { (heights[x - 1] - height + 3).min(6) };
            let right = if x == WIDTH - 1 { self.all(WALL) } else { (heights[x + 1] - height + 3).min(6) };
            self.add(COLUMN, [self.all(x), height - base]);
            self.add(NEIGHBOURS, [left, right]);
        }
    }

    /// Returns each shaft's gap as a bit of a row, or 0 where a board has no such shaft.
    #[inline(always)]
    fn add_shafts(&mut self, boards: &Boards<S>, base: Lanes<S>) -> [Lanes<S>; SHAFTS] {
        // Going up the base, each new shaft becomes the first and pushes the others back.
        let mut shafts = [self.all(0); SHAFTS];
        let mut row_below = Lanes::splat(self.simd, -1);
        for (y, &row) in boards.rows[..base.reduce_max() as usize].iter().enumerate() {
            let is_base = base.simd_gt(y as i16);
            let is_new = is_base & !row.simd_eq(row_below);
            for shaft in (1..SHAFTS).rev() {
                shafts[shaft] = is_new.select(shafts[shaft - 1], shafts[shaft]);
            }
            let first_gap = (row + 1) & !row;
            shafts[0] = is_new.select(first_gap, shafts[0]) + (is_base.to_vector() & (1_i16 << DEPTH_SHIFT));
            row_below = row;
        }

        let mut gaps = shafts;
        let mut previous = self.all(0);
        for (shaft, gap) in gaps.iter_mut().enumerate() {
            let depth = (gap.cast_unsigned() >> DEPTH_SHIFT).cast_signed();
            *gap &= FULL_ROW as i16;
            let (exists, x) = (gap.simd_gt(0), (*gap - 1).count_ones());
            let number = self.all(shaft);
            self.add_if_not_shared(self.only(exists, self.inputs(SHAFT_COLUMN, [number, x])));
            self.add_if_not_shared(self.only(exists, self.inputs(SHAFT_DEPTH, [number, depth - 1])));
            if shaft > 0 {
                let distance = (x - previous).abs() - 1;
                self.add_if_not_shared(self.only(exists, self.inputs(SHAFT_DISTANCE, [number, distance])));
            }
            previous = x;
        }
        gaps
    }

    #[inline(always)]
    fn add_rims(&mut self, heights: &[Lanes<S>; WIDTH], base: Lanes<S>, gaps: &[Lanes<S>; SHAFTS]) {
        for (shaft, &gap) in gaps[..SHAFT_RIM.sizes[0]].iter().enumerate() {
            let (mut left, mut right) = (self.all(0), self.all(0));
            for x in 1..WIDTH {
                let step_up = heights[x].max(base) - heights[x - 1].max(base);
                left -= step_up & gap.simd_eq(1_i16 << x).to_vector();
                right += step_up & gap.simd_eq(1_i16 << (x - 1)).to_vector();
            }
            let left = gap.simd_eq(1).select(self.all(RIM_WALL), (left + 2).min(5));
            let right = gap.simd_eq(1_i16 << (WIDTH - 1)).select(self.all(RIM_WALL), (right + 2).min(5));
            self.add_where(gap.simd_gt(0), SHAFT_RIM, [self.all(shaft), left.min(right), left.max(right)]);
        }
    }

    #[inline(always)]
    fn add_rows(&mut self, boards: &Boards<S>, base: Lanes<S>, from: usize, top: Lanes<S>, gaps: &[Lanes<S>; SHAFTS]) {
        let mut covers = [self.all(0); SHAFTS];
        let mut empty_below = self.all(0);
        for y in from..boards.top {
            let is_counted = !base.simd_gt(y as i16) & top.simd_gt(y as i16);
            let row = boards.rows[y] & is_counted.to_vector();
            let mut first_covered = self.all(SHAFTS);
            let mut covers_any = Mask::splat(self.simd, false);
            for (cover, &gap) in covers.iter_mut().zip(gaps) {
                let is_covered = (row & gap).simd_gt(0);
                *cover = count(*cover, is_covered);
                covers_any |= is_covered;
                first_covered += covers_any.to_vector();
            }
            let empty = (row ^ FULL_ROW as i16) & is_counted.to_vector();
            let runs = (empty & !(empty << 1_u32)).count_ones();
            let covers_hole = (row & empty_below).min(1);
            self.add_where(is_counted, ROW_COVER, [first_covered, empty.count_ones()]);
            self.add_where(is_counted, ROW_SHAPE, [self.all(y) - base, runs - 1, covers_hole]);
            empty_below |= empty;
        }
        for (shaft, (&cover, gap)) in covers.iter().zip(gaps).enumerate() {
            self.add_where(gap.simd_gt(0), SHAFT_COVER, [self.all(shaft), cover]);
        }
    }

    #[inline(always)]
    fn add_holes(&mut self, boards: &Boards<S>, base: Lanes<S>, from: usize) {
        let mut filled_above = self.all(0);
        for y in (from..boards.top).rev() {
            let row = boards.rows[y];
            let holes = !row & filled_above;
            filled_above |= row;
            let has_holes = holes.simd_gt(0) & !base.simd_gt(y as i16);
            if has_holes.any_true() {
                let open = filled_above ^ FULL_ROW as i16;
                let open_holes = holes & (open << 1_u32 | open >> 1_u32);
                let closed = (holes ^ open_holes).count_ones();
                self.add_where(has_holes, ROW_HOLES, [closed, open_holes.count_ones(), empty_cells(row) - 1]);
            }
        }
    }

    #[inline(always)]
    fn add_slots(&mut self, boards: &Boards<S>, base: Lanes<S>, lowest_base: usize) {
        for y in lowest_base.saturating_sub(1)..boards.top {
            let rows = &boards.rows[y..=y + SKY];
            let [r0, r1, r2, r3, r4] = [rows[0], rows[1], rows[2], rows[3], rows[4]];
            let is_counted = !base.simd_gt(y as i16 + 1);
            let notches = !r0 & both_sides(r0) & !(r1 | either_side(r1)) & !(r2 | r3 | r4) & !both_sides(r2);
            let has_slot = notches.simd_gt(0) & is_counted;
            if has_slot.any_true() {
                let has_roof = (notches & either_side(r2)).min(1);
                self.add_where(has_slot, T_SLOT, [has_roof, empty_cells(r0) - 1, empty_cells(r1) - 3]);
            }
            let upright = (r0 | r1 | r2 | r3) ^ FULL_ROW as i16;
            let triples = upright & either_side(r0 & !r1 & r2 & !r3 & !r4);
            let has_slot = triples.simd_gt(0) & is_counted;
            if has_slot.any_true() {
                let empty = empty_cells(r0) + empty_cells(r1) + empty_cells(r2);
                self.add_where(has_slot, TRIPLE_SLOT, [(triples & r4).min(1), empty - 4]);
            }
        }
    }

    #[inline(always)]
    fn all(&self, number: usize) -> Lanes<S> {
        Lanes::splat(self.simd, number as i16)
    }

    /// Each board's input of a group. A number outside its range counts as the nearest inside.
    #[inline(always)]
    fn inputs<const N: usize>(&self, group: Group<N>, numbers: [Lanes<S>; N]) -> Lanes<S> {
        let mut index = self.all(0);
        for (size, number) in group.sizes.into_iter().zip(numbers) {
            index = index * self.all(size) + number.max(0).min(self.all(size - 1));
        }
        index + self.all(group.first)
    }

    #[inline(always)]
    fn only(&self, is_true: Mask<S>, inputs: Lanes<S>) -> Lanes<S> {
        is_true.select(inputs, self.all(NO_INPUT))
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, group: Group<N>, numbers: [Lanes<S>; N]) {
        self.list(self.inputs(group, numbers));
    }

    #[inline(always)]
    fn add_where<const N: usize>(&mut self, is_true: Mask<S>, group: Group<N>, numbers: [Lanes<S>; N]) {
        self.list(self.only(is_true, self.inputs(group, numbers)));
    }

    /// For a fact of the base, which few moves change.
    #[inline(always)]
    fn add_if_not_shared(&mut self, inputs: Lanes<S>) {
        if inputs.simd_eq(inputs[0]).all_true() {
            self.shared.turn_on(inputs[0] as usize);
        } else {
            self.list(inputs);
        }
    }

    #[inline(always)]
    fn list(&mut self, inputs: Lanes<S>) {
        self.listed.push((inputs.cast_unsigned() * address_of(1)).to_array());
    }
}

#[inline(always)]
fn empty_cells<S: Simd>(row: Lanes<S>) -> Lanes<S> {
    (row ^ FULL_ROW as i16).count_ones()
}

/// The cells with one of these to their left or their right.
#[inline(always)]
fn either_side<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    cells << 1_u32 | cells >> 1_u32
}

#[inline(always)]
fn both_sides<S: Simd>(cells: Lanes<S>) -> Lanes<S> {
    cells << 1_u32 & cells >> 1_u32
}
