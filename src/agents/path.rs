//! Where a run of moves has led, and what it has added up on the way.

use strum::{EnumCount, VariantArray};

use crate::engine::{Board, Chain, Move};

/// What is added up over all the moves of a look-ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Total {
    Lines,
    Eroded,
    Landing,
    Attack,
    Burn,
}

/// A number for each [`Total`].
pub(super) type Totals = [f32; Total::COUNT];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path {
    pub board: Board,
    pub chain: Chain,
    pub totals: Totals,
    /// The part of the score that its moves have earned for good, if the scorer keeps one.
    pub carried: f32,
}

impl Path {
    pub fn new(board: Board, chain: Chain) -> Self {
        Self { board, chain, ..Self::default() }
    }

    pub fn total(&self, total: Total) -> f32 {
        self.totals[total as usize]
    }

    /// The path with one more move.
    #[inline]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = *self;
        next.board.place(mv.placement);
        let rows = next.board.clear_full_rows();
        let clear = next.chain.advance(rows.count_ones(), mv.spin, rows != 0 && next.board.is_empty());
        next.totals[Total::Landing as usize] += f32::from(mv.placement.bottom() + mv.placement.top() - 1) / 2.0;
        if rows != 0 {
            let cleared_cells = mv.placement.cells().iter().filter(|&&(_, y)| rows >> y & 1 == 1).count();
            next.totals[Total::Lines as usize] += clear.lines as f32;
            next.totals[Total::Eroded as usize] += clear.lines as f32 * cleared_cells as f32;
            next.totals[Total::Attack as usize] += clear.attack() as f32;
            next.totals[Total::Burn as usize] += clear.burn() as f32;
        }
        next
    }
}
