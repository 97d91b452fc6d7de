//! Where a run of moves has led, and what it has added up on the way.

use strum::{EnumCount, VariantArray};

use super::eval::{Feature, move_features};
use crate::engine::{Board, Chain, Move};

/// What is added up over all the moves of a look-ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub(crate) enum Total {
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
}

impl Path {
    pub fn new(board: Board, chain: Chain) -> Self {
        Self { board, chain, totals: Totals::default() }
    }

    pub fn total(&self, total: Total) -> f32 {
        self.totals[total as usize]
    }

    /// The path with one more move, on a board of `rows` visible rows.
    pub fn after(&self, mv: Move, rows: u8) -> Self {
        let features = move_features(&self.board, mv.placement, rows, &[Feature::Landing, Feature::Eroded]);
        let (board, lines) = self.board.after(mv.placement);
        let mut chain = self.chain;
        let clear = chain.advance(lines, mv.spin, board.is_empty());
        let mut totals = self.totals;
        totals[Total::Lines as usize] += lines as f32;
        totals[Total::Eroded as usize] += features[Feature::Eroded];
        totals[Total::Landing as usize] += features[Feature::Landing];
        totals[Total::Attack as usize] += clear.attack() as f32;
        totals[Total::Burn as usize] += clear.burn() as f32;
        Self { board, chain, totals }
    }
}
