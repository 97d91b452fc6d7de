//! A state as the network sees it: a list of the facts that are true of it, each a number.
//!
//! The *base* is the lowest rows, which each lack just one cell: garbage, or rows that wait for an I. A *shaft* is a
//! run of such rows whose gaps line up. Shafts are counted from the top, the order in which they are dug out.
//!
//! ```text
//! ..XX......
//! XXXX..X...   covers shaft 1
//! XXXXXX.XXX   shaft 0 is in column 6, and covered by one row
//! X.XXXXXXXX
//! X.XXXXXXXX   shaft 1 is two deep
//! ```
//!
//! `training/facts.rs` finds the facts of one board, and `batch/facts.rs` those of sixteen at once.
//! The networks were trained on exactly these facts. Any change here needs `scripts/train-planner`, and makes a new agent.

use fearless_simd::{prelude::*, u16x16};

use super::state::{Outlook, SearchState};
use crate::engine::{Board, Piece, ROWS, WIDTH};

/// The empty rows above a board that a pattern may reach into.
pub(super) const SKY: usize = 4;
pub(super) const FULL_ROW: u16 = (1 << WIDTH) - 1;
pub(super) const SHAFTS: usize = 6;
/// What stands for a wall among a column's neighbours, and among a shaft's.
pub(super) const WALL: usize = 7;
pub(super) const RIM_WALL: usize = 6;

/// Bit x of entry y is the cell (x, y).
pub(super) type Rows = [u16; (ROWS + SKY).next_multiple_of(16)];

/// A kind of fact, which is made of `N` small numbers. Every combination of them is one input.
#[derive(Clone, Copy)]
pub(super) struct Group<const N: usize> {
    pub first: usize,
    /// How many values each number has. Any greater counts as the last.
    pub sizes: [usize; N],
}

impl<const N: usize> Group<N> {
    const fn end(self) -> usize {
        let (mut count, mut index) = (1, 0);
        while index < N {
            count *= self.sizes[index];
            index += 1;
        }
        self.first + count
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Group<M> {
        Group { first: self.end(), sizes }
    }
}

/// A column, and its height above the base.
pub(super) const COLUMN: Group<2> = Group { first: 0, sizes: [WIDTH, 8] };
/// How far a column's left and right neighbours stand above it, from -3 to 3 or a wall.
pub(super) const NEIGHBOURS: Group<2> = COLUMN.then([8, 8]);
/// A row above the base: the first shaft that it covers, if any, and its empty cells.
pub(super) const ROW_COVER: Group<2> = NEIGHBOURS.then([SHAFTS + 1, WIDTH]);
/// How high it is above the base, how many runs of empty cells it has, and whether it covers a hole above the base.
pub(super) const ROW_SHAPE: Group<3> = ROW_COVER.then([6, 5, 2]);
/// Its closed holes, its holes that are open to one side, and its empty cells.
pub(super) const ROW_HOLES: Group<3> = ROW_SHAPE.then([3, 3, 7]);
/// A place for a T-spin double: whether it has its roof yet, and the other empty cells in its lower and upper rows.
pub(super) const T_SLOT: Group<3> = ROW_HOLES.then([2, 4, 5]);
/// A place for a T-spin triple: whether it has its roof yet, and the other empty cells in its rows.
pub(super) const TRIPLE_SLOT: Group<2> = T_SLOT.then([2, 6]);
/// A shaft and its column.
pub(super) const SHAFT_COLUMN: Group<2> = TRIPLE_SLOT.then([SHAFTS, WIDTH]);
/// A shaft, and the cells in its column above the base.
pub(super) const SHAFT_COVER: Group<2> = SHAFT_COLUMN.then([SHAFTS, 6]);
/// A shaft and its depth.
pub(super) const SHAFT_DEPTH: Group<2> = SHAFT_COVER.then([SHAFTS, 6]);
/// A shaft, and how many columns lie between it and the one before.
pub(super) const SHAFT_DISTANCE: Group<2> = SHAFT_DEPTH.then([SHAFTS, 5]);
/// One of the first three shafts, and how far the lower and the higher of its neighbours stand above its column.
pub(super) const SHAFT_RIM: Group<3> = SHAFT_DISTANCE.then([3, 6, 7]);
pub(super) const BASE_ROWS: Group<1> = SHAFT_RIM.then([14]);
pub(super) const UNSEEN_ROWS: Group<1> = BASE_ROWS.then([10]);
pub(super) const DIG_ROWS_LEFT: Group<1> = UNSEEN_ROWS.then([12]);
/// The free rows above the whole stack, and above the columns in which pieces appear.
pub(super) const HEADROOM: Group<1> = DIG_ROWS_LEFT.then([21]);
pub(super) const SPAWN_HEADROOM: Group<1> = HEADROOM.then([21]);
/// The piece in reserve, or none.
pub(super) const RESERVE: Group<1> = SPAWN_HEADROOM.then([8]);
/// The back-to-back bonus and the combo.
pub(super) const CHAIN: Group<2> = RESERVE.then([2, 8]);
/// The next piece or the one after, and which it is.
pub(super) const KNOWN_PIECE: Group<2> = CHAIN.then([2, 7]);
/// How many pieces the bag still holds, less one, and one of them.
pub(super) const BAG_PIECE: Group<2> = KNOWN_PIECE.then([7, 7]);

pub(super) const INPUTS: usize = BAG_PIECE.end();
/// Stands where a board lacks a fact that others have. Its weights are 0.
pub(super) const NO_INPUT: usize = INPUTS;

/// Whatever takes note of the inputs that are on. One may be turned on several times, and then counts as often.
pub(super) trait Inputs {
    fn turn_on(&mut self, input: usize);
}

/// Tells some [`Inputs`] the facts.
pub(super) struct Facts<I>(pub I);

impl<I: Inputs> Facts<I> {
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, group: Group<N>, numbers: [usize; N]) {
        let mut index = 0;
        for (size, number) in group.sizes.into_iter().zip(numbers) {
            index = index * size + number.min(size - 1);
        }
        self.0.turn_on(group.first + index);
    }

    #[inline(always)]
    pub fn add_outlook(&mut self, outlook: Outlook) {
        match outlook {
            Outlook::Known(next, after) => {
                self.add(KNOWN_PIECE, [0, next as usize]);
                if let Some(piece) = after {
                    self.add(KNOWN_PIECE, [1, piece as usize]);
                }
            }
            Outlook::Bag(bag) => {
                for piece in Piece::ALL.into_iter().filter(|&piece| bag >> piece as u8 & 1 == 1) {
                    self.add(BAG_PIECE, [bag.count_ones() as usize - 1, piece as usize]);
                }
            }
        }
    }

    /// Adds the facts of a state that do not depend on its board.
    #[inline(always)]
    pub fn add_counters(&mut self, state: &SearchState) {
        self.add(UNSEEN_ROWS, [(state.unseen + state.pending) as usize]);
        self.add(DIG_ROWS_LEFT, [state.dig.left() as usize]);
        self.add(RESERVE, [state.reserve.map_or(Piece::ALL.len(), |piece| piece as usize)]);
        self.add(CHAIN, [usize::from(state.chain.back_to_back), state.chain.combo as usize]);
    }
}

/// Turns the board's columns into rows, sixteen at a time.
#[inline(always)]
pub(super) fn rows_of<S: Simd>(simd: S, board: &Board) -> Rows {
    let mut rows: Rows = [0; _];
    let row_bits = u16x16::from_fn(simd, |y| 1 << y);
    let nothing = u16x16::splat(simd, 0);
    for from in (0..usize::from(board.max_height())).step_by(16) {
        let mut sixteen = nothing;
        for (x, &column) in board.columns().iter().enumerate() {
            let is_filled = (u16x16::splat(simd, (column >> from) as u16) & row_bits).simd_eq(row_bits);
            sixteen |= is_filled.select(u16x16::splat(simd, 1 << x), nothing);
        }
        sixteen.store_slice(&mut rows[from..from + 16]);
    }
    rows
}
