//! T-spin set-ups, finished or not, known by their shapes.
//!
//! A *slot* is a place for a T with a roof over one of its cells. The rest of its rows may still be unfilled. These are
//! a double, a triple and the first of a "super" double's two spins. Each has a mirror image.
//!
//! ```text
//! X..        XTX        XTX
//! TTT        TTX        TTX
//! XTX        XTX        .TX
//! ```

use crate::engine::{Board, Orientation, Piece, Placement, WIDTH};

/// Cells as bits, an integer a column.
pub(super) type Cells = [u64; WIDTH];

/// The empty cells that have a filled one somewhere above.
pub(super) fn covered_cells(board: &Board) -> Cells {
    std::array::from_fn(|x| !board.columns()[x] & ((1 << board.height(x)) - 1))
}

#[derive(Clone, Copy)]
pub(super) struct SpinSlot {
    pub placement: Placement,
    /// The rows that the spin can clear, as bits: those whose other empty cells are all open to the sky.
    pub rows: u64,
}

impl SpinSlot {
    /// The board once those rows have been filled, and the T has cleared them.
    pub fn board_after(&self, board: &Board) -> Board {
        let mut after = *board;
        for y in (0..board.max_height().into()).filter(|y| self.rows >> y & 1 == 1) {
            for x in 0..WIDTH {
                after.fill(x, y);
            }
        }
        after.after(self.placement).0
    }
}

pub(super) fn slots(board: &Board) -> Vec<SpinSlot> {
    let covered = covered_cells(board);
    let open = cells_open_to_air(board);
    let mut slots = Vec::new();
    for orientation in [Orientation::South, Orientation::East, Orientation::West] {
        for x in 0..WIDTH as i8 {
            for y in 1..board.max_height() as i8 {
                let placement = Placement { piece: Piece::T, orientation, x, y };
                if !has_corners(board, placement) || !board.fits(placement) || open[x as usize] >> y & 1 == 0 {
                    continue;
                }
                let mut other_covered = covered;
                let mut rows = 0;
                for (x, y) in placement.cells() {
                    other_covered[x as usize] &= !(1 << y);
                    rows |= 1 << y;
                }
                for column in other_covered {
                    rows &= !column;
                }
                let least_rows = if orientation == Orientation::South { 1 } else { 2 };
                if rows.count_ones() >= least_rows {
                    slots.push(SpinSlot { placement, rows });
                }
            }
        }
    }
    slots
}

/// Whether a T rests here, with the cells filled that the shapes above show.
fn has_corners(board: &Board, t: Placement) -> bool {
    let is_filled = |dx: i8, dy: i8| board.is_filled(t.x + dx, t.y + dy);
    if t.orientation == Orientation::South {
        return is_filled(-1, -1) && is_filled(1, -1) && is_filled(-1, 1) != is_filled(1, 1);
    }
    let front = if t.orientation == Orientation::East { 1 } else { -1 };
    let has_wall_behind = (-1..=1).all(|dy| is_filled(-front, dy));
    let is_resting = is_filled(0, -2) || is_filled(front, -1);
    is_filled(front, 1) && has_wall_behind && is_resting
}

/// The empty cells that are joined to the sky by other empty cells.
fn cells_open_to_air(board: &Board) -> Cells {
    let mut open: Cells = std::array::from_fn(|x| u64::MAX << board.height(x));
    loop {
        let spread: Cells = std::array::from_fn(|x| {
            let beside = open[x.saturating_sub(1)] | open[(x + 1).min(WIDTH - 1)];
            (open[x] | open[x] << 1 | open[x] >> 1 | beside) & !board.columns()[x]
        });
        if spread == open {
            return open;
        }
        open = spread;
    }
}

/// The spins that a board is built for. Later ones clear more lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpinSetup {
    Double,
    Triple,
    /// As in a super T-spin double or an imperial cross.
    TwoDoubles,
    /// As in a C-spin.
    TripleThenDouble,
    DtCannon,
}

impl SpinSetup {
    /// The greatest on a board. A slot for a single is too common, and worth too little, to be called one.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let begun_by = |first: SpinSlot| {
            let second = slots(&first.board_after(board)).iter().map(|slot| slot.rows.count_ones()).max();
            match (first.rows.count_ones(), second) {
                (2, Some(3)) => Some(Self::DtCannon),
                (2, Some(2)) => Some(Self::TwoDoubles),
                (2, _) => Some(Self::Double),
                (3, Some(2)) => Some(Self::TripleThenDouble),
                (3, _) => Some(Self::Triple),
                _ => None,
            }
        };
        slots(board).into_iter().filter_map(begun_by).max()
    }

    /// It completes "the set-up for ...".
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Double => "a T-spin double",
            Self::Triple => "a T-spin triple",
            Self::TwoDoubles => "two T-spin doubles",
            Self::TripleThenDouble => "a T-spin triple and double",
            Self::DtCannon => "a DT cannon",
        }
    }
}
