//! How each feature is counted, in every lane at once. `reference.rs` says the same cell by cell.

use super::afterstate::Afterstate;
use super::feature::Feature;
use super::lanes::Lanes;
use crate::engine::WIDTH;

const LAST: usize = WIDTH - 1;

#[inline(always)]
pub(super) fn count<L: Lanes>(feature: Feature, board: &Afterstate<L>) -> L {
    let heights = &board.heights;
    match feature {
        Feature::Landing => board.twice_landing,
        Feature::Eroded => board.lines * board.cleared_cells,
        Feature::Lines => board.lines,
        Feature::RowTransitions => row_transitions(board),
        Feature::ColumnTransitions => column_transitions(board),
        Feature::Holes => holes(board),
        Feature::Wells => wells(board),
        Feature::WellRuns => well_runs(board),
        Feature::HoleDepth => L::count_ten(covering_cells(board)),
        Feature::RowsWithHoles => board.holed_rows.count(),
        Feature::CoveringRows => covering_rows(board).count(),
        Feature::Diversity => diversity(board),
        // An upright I fits anywhere.
        Feature::Fits => board.all(1) + kinds(board.rises.places_for_osz()) + kinds(board.rises.places_for_jlt()),
        Feature::FitsOsz => kinds(board.rises.places_for_osz()),
        Feature::SpareFits => spare_fits(board),
        Feature::Flats => board.rises.flat,
        Feature::Steps => board.rises.up + board.rises.down,
        Feature::Cliffs => cliffs(board),
        Feature::Bumpiness => bumpiness(board),
        Feature::WallSlope => heights[1].excess(heights[0]) + heights[LAST - 1].excess(heights[LAST]),
        Feature::WallHeight => heights[0] + heights[LAST],
        Feature::Pits => pits(board),
        Feature::DeepPits => deep_pits(board),
        Feature::MaxHeight => max_height(board),
        Feature::HeightSquares => squares_above(board, 0),
        Feature::Crowding => squares_above(board, board.rows - 4),
        Feature::HighHoles => (board.holed_rows & board.all(u64::MAX << (board.rows - 6))).count(),
        Feature::ReadyRows => ready_rows(board),
        Feature::TSlots => t_slots(board),
        Feature::NearRows => near_rows(board),
        Feature::CoverGaps => cover_gaps(board),
        Feature::TopCover => top_cover(board),
        Feature::TopHole => board.holed_rows.filled_in().solid_height(),
        Feature::LowFits => low_fits(board),
        Feature::MinHeight => min_height(board),
        Feature::WallPits => wall_pits(board),
        Feature::CrevasseSquares => crevasse_squares(board),
        Feature::CoverUpSquares => cover_up_squares(board),
    }
}

/// The entries on both sides of `x`, with `wall` beyond the edges.
#[inline(always)]
fn neighbours<L: Copy>(columns: &[L; WIDTH], x: usize, wall: L) -> (L, L) {
    let left = if x == 0 { wall } else { columns[x - 1] };
    let right = if x == LAST { wall } else { columns[x + 1] };
    (left, right)
}

// Transitions and wells

/// The walls are filled, so every run of empty cells in a row makes two changes.
#[inline(always)]
fn row_transitions<L: Lanes>(board: &Afterstate<L>) -> L {
    let visible = board.all((1 << board.rows) - 1);
    // The cells where such a run starts. Two neighbours never both do, so a pair of columns shares one count.
    let mut starts = [visible; WIDTH / 2];
    for (pair, starts) in starts.iter_mut().enumerate() {
        let (before, second) = neighbours(&board.columns, 2 * pair, visible);
        let first = board.columns[2 * pair];
        *starts = (before & !first | first & !second) & visible;
    }
    let empty_rows_above_the_lane = board.all(board.rows.saturating_sub(L::BITS.into()));
    (L::count_five(starts) + empty_rows_above_the_lane).up(1)
}

/// A column changes once at its top, and twice for every roof over a hole.
#[inline(always)]
fn column_transitions<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut under_roofs = board.columns;
    for column in &mut under_roofs {
        *column = column.down(1) & !*column;
    }
    board.all(WIDTH as u64) + L::count_ten(under_roofs).up(1)
}

/// The empty cells of a column that have both sides filled.
#[inline(always)]
fn well_cells<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let (left, right) = neighbours(&board.columns, x, board.all(u64::MAX));
    left & right & !board.columns[x]
}

/// Each well cell adds 1 and the empty run beneath it: let them all sink a row at a time, and count those left.
///
/// Of two neighbours, each well needs the other column filled above its own run. So their runs never share a row,
/// and one count serves both.
#[inline(always)]
fn wells<L: Lanes>(board: &Afterstate<L>) -> L {
    let zero = board.all(0);
    let mut sinking = [zero; WIDTH];
    for x in 0..WIDTH {
        sinking[x] = well_cells(board, x);
    }
    let mut sum = zero;
    loop {
        let mut pairs = [zero; WIDTH / 2];
        for pair in 0..WIDTH / 2 {
            pairs[pair] = sinking[2 * pair] | sinking[2 * pair + 1];
        }
        sum = sum + L::count_five(pairs);
        let mut still_sinking = zero;
        for x in 0..WIDTH {
            sinking[x] = sinking[x].down(1) & !board.columns[x];
            still_sinking = still_sinking | sinking[x];
        }
        if !still_sinking.any() {
            return sum;
        }
    }
}

/// A column's well cells with the empty runs beneath them.
#[inline(always)]
fn run_cells<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let mut cells = well_cells(board, x);
    // The cells that are empty, and have empty cells above them for the distance about to be tried.
    let mut open = !board.columns[x];
    for doubling in 0..L::BITS.ilog2() {
        cells = cells | cells.down(1 << doubling) & open;
        open = open & open.down(1 << doubling);
    }
    cells
}

/// A run of d cells adds d(d + 1)/2: count its cells, shorten it by one, and so on. Neighbours share, as in [`wells`].
#[inline(always)]
fn well_runs<L: Lanes>(board: &Afterstate<L>) -> L {
    let zero = board.all(0);
    let mut cells = [zero; WIDTH / 2];
    // The cells whose own run goes on above them. That keeps two runs of a pair apart where they touch.
    let mut joints = [zero; WIDTH / 2];
    for pair in 0..WIDTH / 2 {
        let left = run_cells(board, 2 * pair);
        let right = run_cells(board, 2 * pair + 1);
        cells[pair] = left | right;
        joints[pair] = left & left.down(1) | right & right.down(1);
    }
    let mut sum = zero;
    loop {
        sum = sum + L::count_five(cells);
        let mut remaining = zero;
        for pair in 0..WIDTH / 2 {
            cells[pair] = cells[pair].down(1) & joints[pair];
            remaining = remaining | cells[pair];
        }
        if !remaining.any() {
            return sum;
        }
    }
}

// Holes, and the cells that cover them

#[inline(always)]
fn holes<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut holes = board.solid;
    for x in 0..WIDTH {
        holes[x] = holes[x] ^ board.columns[x];
    }
    L::count_ten(holes)
}

/// The filled cells of a column that have an empty cell below them. Adding 1 clears the run that stands on the floor.
#[inline(always)]
fn covering<L: Lanes>(column: L) -> L {
    column & (column + column.all(1))
}

#[inline(always)]
fn covering_cells<L: Lanes>(board: &Afterstate<L>) -> [L; WIDTH] {
    let mut cells = board.columns;
    for column in &mut cells {
        *column = covering(*column);
    }
    cells
}

/// The rows with a covering cell, as bits.
#[inline(always)]
fn covering_rows<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut rows = board.all(0);
    for &column in &board.columns {
        rows = rows | covering(column);
    }
    rows
}

#[inline(always)]
fn cover_gaps<L: Lanes>(board: &Afterstate<L>) -> L {
    let rows = covering_rows(board);
    let mut gaps = board.columns;
    for column in &mut gaps {
        *column = rows & !*column;
    }
    L::count_ten(gaps)
}

#[inline(always)]
fn top_cover<L: Lanes>(board: &Afterstate<L>) -> L {
    let up_to_top_holes = board.holed_rows.filled_in();
    let top_holed_row = up_to_top_holes ^ up_to_top_holes.down(1);
    let mut rows = board.all(0);
    for &column in &board.columns {
        let is_empty_there = (top_holed_row & column).equals(board.all(0));
        rows = rows | column & is_empty_there;
    }
    let has_no_hole = top_holed_row.equals(board.all(0));
    (rows & !up_to_top_holes & !has_no_hole).count()
}

#[inline(always)]
fn cover_up_squares<L: Lanes>(board: &Afterstate<L>) -> L {
    let (zero, one) = (board.all(0), board.all(1));
    let mut covers = covering_cells(board);
    let mut rows_left = covering_rows(board);
    let mut height = zero;
    let mut sum = zero;
    while rows_left.any() {
        let mut in_row = zero;
        for cover in &mut covers {
            in_row = in_row + (*cover & one);
            *cover = cover.down(1);
        }
        height = height + one;
        sum = sum + in_row * height * height;
        rows_left = rows_left.down(1);
    }
    sum
}

// Rows that are nearly full

/// The rows with more than 0, 1 and 2 empty cells, as bits.
#[inline(always)]
fn rows_by_gaps<L: Lanes>(board: &Afterstate<L>) -> [L; 3] {
    let mut more_than = [board.all(0); 3];
    for &column in &board.columns {
        more_than[2] = more_than[2] | more_than[1] & !column;
        more_than[1] = more_than[1] | more_than[0] & !column;
        more_than[0] = more_than[0] | !column;
    }
    more_than
}

/// A row that lacks one cell and holds no hole lacks a cell that is open to the sky.
#[inline(always)]
fn ready_rows<L: Lanes>(board: &Afterstate<L>) -> L {
    let more_than = rows_by_gaps(board);
    (more_than[0] & !more_than[1] & !board.holed_rows).count().at_most(4)
}

#[inline(always)]
fn near_rows<L: Lanes>(board: &Afterstate<L>) -> L {
    let more_than = rows_by_gaps(board);
    (more_than[1] & !more_than[2] & !board.holed_rows).count()
}

/// A slot is a ready row's gap. In the row above it, one side is empty under a roof and the other is open to the sky.
#[inline(always)]
fn t_slots<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut slots = board.all(0);
    for x in 1..LAST {
        let (left, right) = (board.columns[x - 1], board.columns[x + 1]);
        let roofed_left = left.down(1) & !left & !board.solid[x + 1];
        let roofed_right = right.down(1) & !right & !board.solid[x - 1];
        slots = slots | !board.solid[x] & (roofed_left | roofed_right).down(1);
    }
    (slots & !rows_by_gaps(board)[1]).count()
}

// The surface

/// Bit 0 to 4 for a rise of -2 to 2 from column `x` to the next, and no bit for a larger one.
#[inline(always)]
fn rise_bit<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    // Below -2 the sum wraps round, so both kinds of cliff come to entry 5.
    let index = (board.heights[x + 1] - board.heights[x] + board.all(2)).at_most(5);
    index.look_up([1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
}

#[inline(always)]
fn diversity<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut seen = board.all(0);
    for x in 0..LAST {
        seen = seen | rise_bit(board, x);
    }
    seen.count()
}

#[inline(always)]
fn low_fits<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut seen = board.all(0);
    for x in 0..LAST {
        let lower = board.heights[x].lesser(board.heights[x + 1]);
        let is_low = lower.at_most(board.rows - 6).equals(lower);
        seen = seen | rise_bit(board, x) & is_low;
    }
    (seen & board.all(0b01110)).count()
}

/// How many of three kinds of piece have a place.
#[inline(always)]
fn kinds<L: Lanes>(places: [L; 3]) -> L {
    places[0].at_most(1) + places[1].at_most(1) + places[2].at_most(1)
}

#[inline(always)]
fn spare_fits<L: Lanes>(board: &Afterstate<L>) -> L {
    let [o, s, z] = board.rises.places_for_osz();
    let one = board.all(1);
    kinds([o.excess(one), s.excess(one), z.excess(one)])
}

/// The difference in height between column `x` and the next, whichever is higher.
#[inline(always)]
fn step<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let (left, right) = (board.heights[x], board.heights[x + 1]);
    left.greater(right) - left.lesser(right)
}

/// Every difference that is not one of the small ones.
#[inline(always)]
fn cliffs<L: Lanes>(board: &Afterstate<L>) -> L {
    let rises = &board.rises;
    board.all(LAST as u64) - (rises.down_two + rises.down + rises.flat + rises.up + rises.up_two)
}

#[inline(always)]
fn bumpiness<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut sum = board.all(0);
    for x in 0..LAST {
        sum = sum + step(board, x);
    }
    sum
}

/// The height of a column's lower neighbour. A wall is as high as the board.
#[inline(always)]
fn rim<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    let (left, right) = neighbours(&board.heights, x, board.all(board.rows));
    left.lesser(right)
}

#[inline(always)]
fn is_deep_pit<L: Lanes>(board: &Afterstate<L>, x: usize) -> L {
    rim(board, x).excess(board.heights[x]).at_most(3).equals(board.all(3))
}

#[inline(always)]
fn pits<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut pits = board.all(0);
    for x in 0..WIDTH {
        pits = pits - (rim(board, x) - board.heights[x]).equals(board.all(2));
    }
    pits
}

#[inline(always)]
fn deep_pits<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut pits = board.all(0);
    for x in 0..WIDTH {
        pits = pits - is_deep_pit(board, x);
    }
    pits
}

#[inline(always)]
fn crevasse_squares<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut sum = board.all(0);
    for x in 0..WIDTH {
        sum = sum + (is_deep_pit(board, x) & (rim(board, x) * rim(board, x)));
    }
    sum
}

#[inline(always)]
fn wall_pits<L: Lanes>(board: &Afterstate<L>) -> L {
    let (heights, one) = (&board.heights, board.all(1));
    let left = heights[1].excess(heights[0] + one);
    let right = heights[LAST - 1].excess(heights[LAST] + one);
    left.at_most(1) + right.at_most(1)
}

// Heights

#[inline(always)]
fn max_height<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut highest = board.heights[0];
    for &height in &board.heights {
        highest = highest.greater(height);
    }
    highest
}

#[inline(always)]
fn min_height<L: Lanes>(board: &Afterstate<L>) -> L {
    let mut lowest = board.heights[0];
    for &height in &board.heights {
        lowest = lowest.lesser(height);
    }
    lowest
}

/// The sum of the squares of how far the columns stand above `level`.
#[inline(always)]
fn squares_above<L: Lanes>(board: &Afterstate<L>, level: u64) -> L {
    let mut sum = board.all(0);
    for &height in &board.heights {
        let above = height.excess(board.all(level));
        sum = sum + above * above;
    }
    sum
}
