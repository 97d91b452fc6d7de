//! The features as bit operations on ten columns.
//!
//! Everything here is inlined into the caller that picked the instruction set, and so uses no closures: one that
//! escaped inlining would lose those instructions.

#![allow(unused_assignments, reason = "the last turn of an unrolled loop assigns like the others")]

use super::lanes::{Lanes, each_column, each_doubling, each_pair, each_step};
use super::{Feature as F, FeatureSet};
use crate::engine::WIDTH;

/// Receives each feature. It may receive more than was wanted.
pub(super) trait Sink<L> {
    fn put(&mut self, feature: F, value: L);
}

/// Removes the full rows from `columns`, which are `before` with a piece added.
#[inline(always)]
pub(super) fn clear<K, L: Lanes<K>>(columns: &mut [L; WIDTH], before: &[L; WIDTH], sink: &mut impl Sink<L>) {
    let (zero, one) = (columns[0].all(0), columns[0].all(1));
    let mut full = !zero;
    each_column!(|x| {
        full = full & columns[x];
    });
    let (mut lines, mut own_cells) = (zero, zero);
    if full.any() {
        lines = full.count();
        each_column!(|x| {
            own_cells = own_cells + (full & !before[x]).tally();
        });
        while full.any() {
            let below = (full - one) & !full;
            each_column!(|x| {
                columns[x] = columns[x] & below | columns[x].down(1) & !below;
            });
            full = (full & (full - one)).down(1);
        }
    }
    sink.put(F::Lines, lines);
    sink.put(F::Eroded, lines * own_cells.total());
}

/// Measures a board of `rows` visible rows.
#[inline(always)]
pub(super) fn measure<K, L: Lanes<K>>(columns: &[L; WIDTH], rows: u8, wanted: FeatureSet, sink: &mut impl Sink<L>) {
    if wanted.has_any(F::RowTransitions, F::ColumnTransitions) {
        transitions(columns, rows, sink);
    }
    if wanted.has(F::Wells) {
        sink.put(F::Wells, wells(columns));
    }
    if wanted.has(F::WellRuns) {
        sink.put(F::WellRuns, well_runs(columns));
    }
    if wanted.has(F::CoverUpSquares) {
        sink.put(F::CoverUpSquares, cover_up_squares(columns));
    }
    // Each column with its holes filled in.
    let mut solid = *columns;
    each_column!(|x| {
        solid[x] = filled_in(columns[x]);
    });
    holes(columns, &solid, rows, wanted, sink);
    if wanted.has_any(F::ReadyRows, F::TSlots) {
        set_ups(columns, &solid, sink);
    }
    if wanted.has_any(F::NearRows, F::TopHole) {
        digging(columns, &solid, sink);
    }
    if wanted.has_any(F::Diversity, F::Crowding) || wanted.has_any(F::LowFits, F::CrevasseSquares) {
        let mut heights = solid;
        each_column!(|x| {
            heights[x] = solid[x].count();
        });
        if wanted.has_any(F::Diversity, F::Steps) {
            fits(&heights, wanted, sink);
        }
        if wanted.has_any(F::Cliffs, F::WallHeight) {
            slopes(&heights, sink);
        }
        if wanted.has_any(F::Pits, F::DeepPits) || wanted.has(F::CrevasseSquares) {
            pits(&heights, rows, sink);
        }
        if wanted.has_any(F::MaxHeight, F::Crowding) {
            altitude(&heights, rows, sink);
        }
        if wanted.has_any(F::LowFits, F::WallPits) {
            low_ground(&heights, rows, sink);
        }
    }
}

#[inline(always)]
fn neighbours<L: Copy>(columns: &[L; WIDTH], x: usize, wall: L) -> (L, L) {
    (if x == 0 { wall } else { columns[x - 1] }, if x == WIDTH - 1 { wall } else { columns[x + 1] })
}

/// Sets every bit below the highest.
#[inline(always)]
fn filled_in<K, L: Lanes<K>>(mut bits: L) -> L {
    each_doubling!(L, |distance| {
        bits = bits | bits.down(distance);
    });
    bits
}

#[inline(always)]
fn transitions<K, L: Lanes<K>>(columns: &[L; WIDTH], rows: u8, sink: &mut impl Sink<L>) {
    let (zero, visible) = (columns[0].all(0), columns[0].all((1 << rows) - 1));
    let (mut across, mut roofs) = (zero, zero);
    each_step!(|x| {
        across = across + ((columns[x] ^ columns[x + 1]) & visible).tally();
    });
    each_column!(|x| {
        roofs = roofs + (columns[x].down(1) & !columns[x]).tally();
    });
    let at_walls = (columns[0] & visible).tally() + (columns[WIDTH - 1] & visible).tally();
    sink.put(F::RowTransitions, across.total() + zero.all(2 * u64::from(rows)) - at_walls.total());
    // A column changes once at its top, and twice for every roof over a hole.
    sink.put(F::ColumnTransitions, roofs.total().up(1) + zero.all(WIDTH as u64));
}

/// The empty cells of a column that have both sides filled.
#[inline(always)]
fn well_cells<K, L: Lanes<K>>(columns: &[L; WIDTH], x: usize) -> L {
    let (left, right) = neighbours(columns, x, !columns[0].all(0));
    left & right & !columns[x]
}

/// Each well cell adds 1 and the empty run beneath it.
///
/// Of two neighbours, each well needs the other column filled above its own run, so their runs never share a row and
/// one count serves both.
#[inline(always)]
fn wells<K, L: Lanes<K>>(columns: &[L; WIDTH]) -> L {
    let zero = columns[0].all(0);
    let (mut cells, mut sum) = ([zero; WIDTH], zero);
    each_column!(|x| { cells[x] = well_cells(columns, x) });
    loop {
        let (mut found, mut left) = (zero, zero);
        each_pair!(|x| {
            found = found + (cells[x] | cells[x + 1]).tally();
            cells[x] = cells[x].down(1) & !columns[x];
            cells[x + 1] = cells[x + 1].down(1) & !columns[x + 1];
            left = left | cells[x] | cells[x + 1];
        });
        sum = sum + found.total();
        if !left.any() {
            return sum;
        }
    }
}

/// A column's well cells with the empty runs beneath them.
#[inline(always)]
fn run_cells<K, L: Lanes<K>>(columns: &[L; WIDTH], x: usize) -> L {
    let (mut cells, mut open) = (well_cells(columns, x), !columns[x]);
    each_doubling!(L, |distance| {
        cells = cells | cells.down(distance) & open;
        open = open & open.down(distance);
    });
    cells
}

/// A run of d cells adds d(d + 1)/2: count its cells, shorten it by one, and so on. Neighbours share, as in [`wells`].
#[inline(always)]
fn well_runs<K, L: Lanes<K>>(columns: &[L; WIDTH]) -> L {
    let zero = columns[0].all(0);
    let (mut cells, mut joints, mut sum) = ([zero; WIDTH], [zero; WIDTH], zero);
    each_pair!(|x| {
        let (left, right) = (run_cells(columns, x), run_cells(columns, x + 1));
        (cells[x], joints[x]) = (left | right, left & left.down(1) | right & right.down(1));
    });
    loop {
        let (mut found, mut left) = (zero, zero);
        each_pair!(|x| {
            found = found + cells[x].tally();
            cells[x] = cells[x].down(1) & joints[x];
            left = left | cells[x];
        });
        sum = sum + found.total();
        if !left.any() {
            return sum;
        }
    }
}

/// The filled cells of a column that have an empty cell below them.
#[inline(always)]
fn covering<K, L: Lanes<K>>(column: L) -> L {
    column & (column + column.all(1))
}

#[inline(always)]
fn holes<K, L: Lanes<K>>(
    columns: &[L; WIDTH],
    solid: &[L; WIDTH],
    rows: u8,
    wanted: FeatureSet,
    sink: &mut impl Sink<L>,
) {
    let zero = columns[0].all(0);
    if wanted.has(F::Holes) {
        let mut holes = zero;
        each_column!(|x| {
            holes = holes + (solid[x] ^ columns[x]).tally();
        });
        sink.put(F::Holes, holes.total());
    }
    if wanted.has_any(F::HoleDepth, F::CoveringRows) || wanted.has(F::HighHoles) {
        let (mut depth, mut holed, mut covers) = (zero, zero, zero);
        each_column!(|x| {
            depth = depth + covering(columns[x]).tally();
            covers = covers | covering(columns[x]);
            holed = holed | solid[x] ^ columns[x];
        });
        sink.put(F::HoleDepth, depth.total());
        sink.put(F::RowsWithHoles, holed.count());
        if wanted.has(F::CoveringRows) || wanted.has(F::HighHoles) {
            sink.put(F::CoveringRows, covers.count());
            sink.put(F::HighHoles, (holed & zero.all(!0 << (rows - 6))).count());
        }
    }
}

#[inline(always)]
fn cover_up_squares<K, L: Lanes<K>>(columns: &[L; WIDTH]) -> L {
    let (zero, one) = (columns[0].all(0), columns[0].all(1));
    let (mut covers, mut left) = (*columns, zero);
    each_column!(|x| {
        covers[x] = covering(columns[x]);
        left = left | covers[x];
    });
    let (mut sum, mut row) = (zero, zero);
    while left.any() {
        let mut in_row = zero;
        each_column!(|x| {
            in_row = in_row + (covers[x] & one);
            covers[x] = covers[x].down(1);
        });
        row = row + one;
        sum = sum + in_row * row * row;
        left = left.down(1);
    }
    sum
}

/// What the height differences offer to the next piece.
#[inline(always)]
fn fits<K, L: Lanes<K>>(heights: &[L; WIDTH], wanted: FeatureSet, sink: &mut impl Sink<L>) {
    let (zero, one, two) = (heights[0].all(0), heights[0].all(1), heights[0].all(2));
    // A comparison that holds is -1, so subtracting comparisons counts them.
    let [mut down_two, mut down, mut flat, mut up, mut up_two] = [zero; 5];
    let [mut lying_s, mut lying_z, mut lying_t, mut was_flat, mut was_down] = [zero; 5];
    each_step!(|x| {
        let rise = heights[x + 1] - heights[x];
        let (is_down, is_flat, is_up) = (rise.equals(!zero), rise.equals(zero), rise.equals(one));
        (down_two, up_two) = (down_two - rise.equals(!one), up_two - rise.equals(two));
        (down, flat, up) = (down - is_down, flat - is_flat, up - is_up);
        lying_s = lying_s - (was_flat & is_up);
        lying_z = lying_z - (was_down & is_flat);
        lying_t = lying_t - (was_flat & is_flat);
        (was_flat, was_down) = (is_flat, is_down);
    });
    let diversity = down_two.lesser(one) + down.lesser(one) + flat.lesser(one) + up.lesser(one) + up_two.lesser(one);
    sink.put(F::Diversity, diversity);
    if wanted.has_any(F::Fits, F::Steps) {
        let (s, z) = (down + lying_s, up + lying_z);
        let osz = flat.lesser(one) + s.lesser(one) + z.lesser(one);
        let jlt = (flat + up_two).lesser(one) + (flat + down_two).lesser(one) + (up + down + lying_t).lesser(one);
        sink.put(F::Fits, one + osz + jlt);
        sink.put(F::FitsOsz, osz);
        sink.put(F::SpareFits, flat.lesser(two) + s.lesser(two) + z.lesser(two) - osz);
        sink.put(F::Flats, flat);
        sink.put(F::Steps, up + down);
    }
}

#[inline(always)]
fn slopes<K, L: Lanes<K>>(heights: &[L; WIDTH], sink: &mut impl Sink<L>) {
    let (zero, one, two) = (heights[0].all(0), heights[0].all(1), heights[0].all(2));
    let (mut bumpiness, mut cliffs) = (zero, zero);
    each_step!(|x| {
        let step = heights[x].excess(heights[x + 1]) | heights[x + 1].excess(heights[x]);
        bumpiness = bumpiness + step;
        cliffs = cliffs + step.excess(two).lesser(one);
    });
    sink.put(F::Cliffs, cliffs);
    sink.put(F::Bumpiness, bumpiness);
    sink.put(F::WallSlope, heights[1].excess(heights[0]) + heights[WIDTH - 2].excess(heights[WIDTH - 1]));
    sink.put(F::WallHeight, heights[0] + heights[WIDTH - 1]);
}

#[inline(always)]
fn pits<K, L: Lanes<K>>(heights: &[L; WIDTH], rows: u8, sink: &mut impl Sink<L>) {
    let (zero, one, two) = (heights[0].all(0), heights[0].all(1), heights[0].all(2));
    let wall = zero.all(rows.into());
    let [mut pits, mut deep, mut squares] = [zero; 3];
    each_column!(|x| {
        let (left, right) = neighbours(heights, x, wall);
        let rim = left.lesser(right);
        let depth = rim.excess(heights[x]);
        let is_deep = !depth.excess(two).equals(zero);
        pits = pits - depth.equals(two);
        deep = deep + (is_deep & one);
        squares = squares + (is_deep & (rim * rim));
    });
    sink.put(F::Pits, pits);
    sink.put(F::DeepPits, deep);
    sink.put(F::CrevasseSquares, squares);
}

#[inline(always)]
fn altitude<K, L: Lanes<K>>(heights: &[L; WIDTH], rows: u8, sink: &mut impl Sink<L>) {
    let zero = heights[0].all(0);
    let [mut highest, mut squares, mut crowding] = [zero; 3];
    each_column!(|x| {
        let over = heights[x].excess(zero.all(u64::from(rows) - 4));
        highest = highest.greater(heights[x]);
        squares = squares + heights[x] * heights[x];
        crowding = crowding + over * over;
    });
    sink.put(F::MaxHeight, highest);
    sink.put(F::HeightSquares, squares);
    sink.put(F::Crowding, crowding);
}

/// Rows that wait for an I, and slots that wait for a T to spin in.
#[inline(always)]
fn set_ups<K, L: Lanes<K>>(columns: &[L; WIDTH], solid: &[L; WIDTH], sink: &mut impl Sink<L>) {
    let zero = columns[0].all(0);
    let (mut one_gap, mut two_gaps) = (zero, zero);
    each_column!(|x| {
        two_gaps = two_gaps | one_gap & !columns[x];
        one_gap = one_gap | !columns[x];
    });
    let (mut ready, mut slots) = (zero, zero);
    each_column!(|x| {
        let waiting = !two_gaps & !solid[x];
        ready = ready | waiting;
        if x != 0 && x != WIDTH - 1 {
            let ((left, right), (solid_left, solid_right)) = (neighbours(columns, x, zero), neighbours(solid, x, zero));
            let roof_left = (left.down(1) & !left & !solid_right).down(1);
            let roof_right = (right.down(1) & !right & !solid_left).down(1);
            slots = slots | waiting & (roof_left | roof_right);
        }
    });
    sink.put(F::ReadyRows, ready.count().lesser(zero.all(4)));
    sink.put(F::TSlots, slots.count());
}

/// How much work stands between the surface and the holes.
#[inline(always)]
fn digging<K, L: Lanes<K>>(columns: &[L; WIDTH], solid: &[L; WIDTH], sink: &mut impl Sink<L>) {
    let zero = columns[0].all(0);
    let [mut holed, mut covers, mut one_gap, mut two_gaps, mut three_gaps] = [zero; 5];
    each_column!(|x| {
        holed = holed | solid[x] ^ columns[x];
        covers = covers | covering(columns[x]);
        three_gaps = three_gaps | two_gaps & !columns[x];
        two_gaps = two_gaps | one_gap & !columns[x];
        one_gap = one_gap | !columns[x];
    });
    let up_to_top_hole = filled_in(holed);
    let top_hole = up_to_top_hole ^ up_to_top_hole.down(1);
    let (mut gaps, mut top_cover) = (zero, zero);
    each_column!(|x| {
        gaps = gaps + (covers & !columns[x]).tally();
        top_cover = top_cover | columns[x] & !(top_hole & !columns[x]).equals(zero);
    });
    sink.put(F::NearRows, (two_gaps & !three_gaps & !holed).count());
    sink.put(F::CoverGaps, gaps.total());
    sink.put(F::TopCover, (top_cover & !up_to_top_hole).count());
    sink.put(F::TopHole, up_to_top_hole.count());
}

#[inline(always)]
fn low_ground<K, L: Lanes<K>>(heights: &[L; WIDTH], rows: u8, sink: &mut impl Sink<L>) {
    let (zero, one) = (heights[0].all(0), heights[0].all(1));
    let ([mut down, mut flat, mut up], mut lowest) = ([zero; 3], heights[WIDTH - 1]);
    each_step!(|x| {
        let rise = heights[x + 1] - heights[x];
        let is_low = heights[x].lesser(heights[x + 1]).excess(zero.all(u64::from(rows) - 6)).equals(zero) & one;
        (down, flat, up) =
            (down | rise.equals(!zero) & is_low, flat | rise.equals(zero) & is_low, up | rise.equals(one) & is_low);
        lowest = lowest.lesser(heights[x]);
    });
    let (left, right) = (heights[1].excess(heights[0] + one), heights[WIDTH - 2].excess(heights[WIDTH - 1] + one));
    sink.put(F::LowFits, down + flat + up);
    sink.put(F::MinHeight, lowest);
    sink.put(F::WallPits, left.lesser(one) + right.lesser(one));
}
