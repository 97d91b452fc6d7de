//! Which covered cells are holes, which are only overhangs, and which are meant.

use super::slots::{Cells, SpinSlot, covered_cells, slots};
use crate::engine::{Board, Piece, Rules, WIDTH};

/// A set-up is followed through so many spins.
const MAX_SPINS: usize = 2;

/// The covered cells of a board, without those that belong to a T-spin set-up or that its spins would open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Gaps {
    /// No piece can get there.
    pub holes: Cells,
    /// Some piece can be tucked or spun in.
    pub overhangs: Cells,
}

impl Gaps {
    /// Where spins earn nothing, no set-up is meant.
    pub fn of(rules: &Rules, board: &Board, spins_count: bool) -> Self {
        Self::through_spins(rules, board, if spins_count { MAX_SPINS } else { 0 })
    }

    fn through_spins(rules: &Rules, board: &Board, spins: usize) -> Self {
        if !board.has_holes() {
            return Self::default();
        }
        let mut gaps = Self { holes: covered_cells(board), ..Self::default() };
        for piece in Piece::ALL {
            for (x, y) in rules.legal_moves(board, piece).iter().flat_map(|mv| mv.placement.cells()) {
                gaps.overhangs[x as usize] |= gaps.holes[x as usize] & 1 << y;
                gaps.holes[x as usize] &= !(1 << y);
            }
        }
        if spins > 0 {
            for slot in slots(board) {
                gaps.keep_those_left_by(&slot, &Self::through_spins(rules, &slot.board_after(board), spins - 1));
            }
        }
        gaps
    }

    /// Drops whatever is gone from the gaps `after` a slot's spin.
    fn keep_those_left_by(&mut self, slot: &SpinSlot, after: &Self) {
        for x in 0..WIDTH {
            let holes_left = with_rows_put_back(after.holes[x], slot.rows);
            let overhangs_left = with_rows_put_back(after.overhangs[x], slot.rows);
            self.holes[x] &= holes_left;
            self.overhangs[x] &= holes_left | overhangs_left;
        }
        // A triple's T comes in through the cells above its slot, so their roof is meant too.
        for (x, _) in slot.placement.cells() {
            self.overhangs[x as usize] &= !(1 << slot.placement.top());
        }
    }

    /// The same without the lowest rows.
    pub fn above(self, rows: u32) -> Self {
        let cut = |cells: Cells| cells.map(|column| column >> rows << rows);
        Self { holes: cut(self.holes), overhangs: cut(self.overhangs) }
    }

    pub fn hole_count(&self) -> u32 {
        self.holes.iter().map(|column| column.count_ones()).sum()
    }

    pub fn overhang_count(&self) -> u32 {
        self.overhangs.iter().map(|column| column.count_ones()).sum()
    }

    pub fn count(&self) -> u32 {
        self.hole_count() + self.overhang_count()
    }
}

/// A column as it was numbered before these rows were cleared.
fn with_rows_put_back(mut column: u64, mut rows: u64) -> u64 {
    while rows != 0 {
        let below = (1 << rows.trailing_zeros()) - 1;
        column = column & below | (column & !below) << 1;
        rows &= rows - 1;
    }
    column
}
