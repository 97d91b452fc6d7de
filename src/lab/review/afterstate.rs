//! A line of play as the boards that it leaves, and what can be counted on each.

use crate::engine::{Board, Chain, Clear, DigRows, Move, Piece, View, WIDTH, take_piece};

/// The columns in which pieces appear.
const MIDDLE: std::ops::Range<usize> = 3..7;
/// A well is deep when only an I can fill it without a gap.
const DEEP: u8 = 3;

/// A move and what it leaves. Garbage that rises on the way is left out of the board.
pub(super) struct Afterstate {
    pub mv: Move,
    pub board: Board,
    pub clear: Clear,
    /// The cleared rows, as bits.
    pub rows: u64,
    pub chain: Chain,
    pub dig: DigRows,
    /// The piece in hold, and the one that comes next, as far as they were in view.
    pub held: Option<Piece>,
    pub next: Option<Piece>,
}

pub(super) fn play_out(view: &View<'_>, moves: &[Move]) -> Vec<Afterstate> {
    let (mut board, mut chain, mut dig, mut pending) = (*view.board, view.chain, view.dig, view.pending);
    let (mut held, mut queue) = (view.held, view.queue());
    let mut has_garbage_risen = false;
    let mut steps = Vec::new();
    for &mv in moves {
        take_piece(mv.placement.piece, &mut held, &mut queue);
        board.place(mv.placement);
        let rows = board.clear_full_rows();
        let clear = chain.advance(rows.count_ones(), mv.spin, board.is_empty() && !has_garbage_risen);
        dig.clear(rows);
        has_garbage_risen |= pending > 0 && (rows == 0 || view.rules.rising);
        pending = pending.saturating_sub(clear.attack());
        steps.push(Afterstate { mv, board, clear, rows, chain, dig, held, next: queue.first().copied() });
    }
    steps
}

impl Afterstate {
    /// The piece's own cells that are still in a column after the clear, and lie above a row of the board before it.
    pub fn cells_left_above(&self, column: usize, row: u32) -> u32 {
        let is_left_above = |&(x, y): &(i8, i8)| x as usize == column && y as u32 > row && self.rows >> y & 1 == 0;
        self.mv.placement.cells().into_iter().filter(is_left_above).count() as u32
    }

    pub fn height(&self) -> u32 {
        self.board.max_height().into()
    }

    pub fn middle_height(&self) -> u32 {
        self.board.heights()[MIDDLE].iter().fold(0, |top, &height| top.max(height.into()))
    }

    /// Whether one column is lower than all others, and in the middle.
    pub fn has_middle_well(&self) -> bool {
        let heights = self.board.heights();
        MIDDLE.into_iter().any(|x| heights.iter().filter(|&&other| other <= heights[x]).count() == 1)
    }

    /// The steps between neighbouring columns, added up.
    pub fn roughness(&self) -> u32 {
        self.board.heights().windows(2).map(|two| u32::from(two[0].abs_diff(two[1]))).sum()
    }

    /// The rows that lack nothing but the lowest column's cell, from its floor up. Four of them let an I clear four.
    pub fn rows_ready_for_an_i(&self) -> u32 {
        let floor = self.board.heights().into_iter().min().unwrap_or(0) as i8;
        let is_ready = |&y: &i8| (0..WIDTH as i8).filter(|&x| !self.board.is_filled(x, y)).count() == 1;
        (floor..floor + 4).take_while(is_ready).count() as u32
    }

    /// The blocks that lie over the holes of the highest rows of garbage, and above all garbage.
    pub fn blocks_over_garbage(&self, rows: u32) -> u32 {
        let standing = self.dig.standing;
        let is_over_a_hole =
            |&x: &usize| (standing.saturating_sub(rows)..standing).any(|y| !self.board.is_filled(x as i8, y as i8));
        (0..WIDTH).filter(is_over_a_hole).map(|x| (self.board.columns()[x] >> standing).count_ones()).sum()
    }
}

pub(super) fn deep_wells(board: &Board) -> u32 {
    let heights = board.heights();
    let rim = |x: usize| heights.get(x).copied().unwrap_or(u8::MAX);
    (0..WIDTH).filter(|&x| rim(x.wrapping_sub(1)).min(rim(x + 1)) >= heights[x] + DEEP).count() as u32
}
