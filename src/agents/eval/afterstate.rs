//! The board that a move leaves, one a lane, with what several features share.

use super::feature::{Basis, Feature, FeatureSet};
use super::lanes::Lanes;
use super::placing::Placed;
use crate::engine::{ROWS, WIDTH};

/// The rightmost column.
pub(super) const LAST: usize = WIDTH - 1;

/// The features whose recipes read [`Afterstate::holed_rows`].
const READ_HOLED_ROWS: FeatureSet = FeatureSet::of(&[
    Feature::RowsWithHoles,
    Feature::HighHoles,
    Feature::ReadyRows,
    Feature::NearRows,
    Feature::TopCover,
    Feature::TopHole,
]);

/// What the recipes read. A field is valid only if its [`Basis`] was prepared.
pub(super) struct Afterstate<L> {
    /// The board's visible rows.
    pub rows: u64,

    // Basis::Move
    pub twice_landing: L,
    pub lines: L,
    /// The piece's own cells in those lines.
    pub cleared_cells: L,

    // Basis::Cells
    pub columns: [L; WIDTH],

    // Basis::Outline
    /// Each column with its holes filled in.
    pub solid: [L; WIDTH],
    /// The rows that hold a hole, as bits. It is prepared only for the features of [`READ_HOLED_ROWS`].
    pub holed_rows: L,

    // Basis::Heights
    pub heights: [L; WIDTH],

    // Basis::Rises
    pub rises: Rises<L>,
}

/// Counts of the height differences from left to right.
pub(super) struct Rises<L> {
    pub down_two: L,
    pub down: L,
    pub flat: L,
    pub up: L,
    pub up_two: L,
    /// Two differences in a row, on which an S, a Z and a T lie flat.
    pub flat_up: L,
    pub down_flat: L,
    pub flat_flat: L,
}

impl<L: Lanes> Afterstate<L> {
    /// A board as it stands, with no move made.
    #[inline(always)]
    pub fn new(columns: [L; WIDTH], rows: u8) -> Self {
        let zero = columns[0].all(0);
        Self {
            rows: rows.into(),
            twice_landing: zero,
            lines: zero,
            cleared_cells: zero,
            columns,
            // Any values will do until they are prepared. Zeros would cost WebAssembly a call to clear them.
            solid: columns,
            holed_rows: zero,
            heights: columns,
            rises: Rises::all(columns[0]),
        }
    }

    /// A number in every lane.
    #[inline(always)]
    pub fn all(&self, value: u64) -> L {
        self.lines.all(value)
    }

    /// Becomes the board `before` with the piece locked and the full rows gone.
    #[inline(always)]
    pub fn lock(&mut self, before: &[L; WIDTH], piece: &Placed<L>) {
        let mut full = self.all(u64::MAX);
        for x in 0..WIDTH {
            // As on a `Board`, cells above its last row are lost.
            self.columns[x] = (before[x] | piece.cells[x]) & self.all((1 << ROWS) - 1);
            full = full & self.columns[x];
        }
        self.twice_landing = piece.twice_middle;
        self.lines = self.all(0);
        self.cleared_cells = self.all(0);
        if full.any() {
            self.lines = full.count();
            self.cleared_cells = cells_in_rows(piece, full);
            self.remove_rows(full);
        }
    }

    #[inline(always)]
    fn remove_rows(&mut self, mut rows: L) {
        let one = self.all(1);
        while rows.any() {
            // In a lane with no row left to remove, this is every row.
            let below_lowest = (rows - one) & !rows;
            for column in &mut self.columns {
                *column = *column & below_lowest | column.down(1) & !below_lowest;
            }
            let others = rows & (rows - one);
            rows = others.down(1);
        }
    }

    /// Fills in the fields up to `basis` from the columns, for counting these features.
    #[inline(always)]
    pub fn prepare(&mut self, basis: Basis, counted: FeatureSet) {
        if basis >= Basis::Outline {
            for x in 0..WIDTH {
                self.solid[x] = self.columns[x].filled_in();
            }
        }
        if counted.meets(READ_HOLED_ROWS) {
            self.holed_rows = self.all(0);
            for x in 0..WIDTH {
                self.holed_rows = self.holed_rows | self.solid[x] ^ self.columns[x];
            }
        }
        if basis >= Basis::Heights {
            for x in 0..WIDTH {
                self.heights[x] = self.solid[x].solid_height();
            }
        }
        if basis >= Basis::Rises {
            self.rises = Rises::of(&self.heights);
        }
    }
}

/// The entries on both sides of `x`, with `wall` beyond the edges.
#[inline(always)]
pub(super) fn neighbours<L: Copy>(columns: &[L; WIDTH], x: usize, wall: L) -> (L, L) {
    let left = if x == 0 { wall } else { columns[x - 1] };
    let right = if x == LAST { wall } else { columns[x + 1] };
    (left, right)
}

/// How many of the piece's cells lie in these rows.
#[inline(always)]
fn cells_in_rows<L: Lanes>(piece: &Placed<L>, rows: L) -> L {
    // No piece is in two columns that are four apart, so those can share one count.
    let mut folded = [rows.all(0); 4];
    for x in 0..WIDTH {
        folded[x % 4] = folded[x % 4] | piece.cells[x];
    }
    let mut cells = rows.all(0);
    for column in folded {
        cells = cells + (column & rows).tally();
    }
    cells.total()
}

impl<L: Lanes> Rises<L> {
    #[inline(always)]
    fn all(count: L) -> Self {
        Self {
            down_two: count,
            down: count,
            flat: count,
            up: count,
            up_two: count,
            flat_up: count,
            down_flat: count,
            flat_flat: count,
        }
    }

    #[inline(always)]
    fn of(heights: &[L; WIDTH]) -> Self {
        let zero = heights[0].all(0);
        let (one, two) = (zero.all(1), zero.all(2));
        let mut rises = Self::all(zero);
        let mut was_flat = zero;
        let mut was_down = zero;
        for x in 1..WIDTH {
            let rise = heights[x] - heights[x - 1];
            let is_down = rise.equals(zero - one);
            let is_flat = rise.equals(zero);
            let is_up = rise.equals(one);
            rises.down_two = rises.down_two - rise.equals(zero - two);
            rises.down = rises.down - is_down;
            rises.flat = rises.flat - is_flat;
            rises.up = rises.up - is_up;
            rises.up_two = rises.up_two - rise.equals(two);
            rises.flat_up = rises.flat_up - (was_flat & is_up);
            rises.down_flat = rises.down_flat - (was_down & is_flat);
            rises.flat_flat = rises.flat_flat - (was_flat & is_flat);
            was_flat = is_flat;
            was_down = is_down;
        }
        rises
    }

    /// The places where an O, an S and a Z fit without making a hole.
    #[inline(always)]
    pub fn places_for_osz(&self) -> [L; 3] {
        [self.flat, self.down + self.flat_up, self.up + self.down_flat]
    }

    /// For a J, an L and a T, a number that is 0 just if the piece fits nowhere without making a hole.
    #[inline(always)]
    pub fn places_for_jlt(&self) -> [L; 3] {
        [self.flat + self.up_two, self.flat + self.down_two, self.up + self.down + self.flat_flat]
    }
}
