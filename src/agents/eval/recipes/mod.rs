//! How each feature is counted, in every lane at once. `reference.rs` says the same cell by cell.

mod holes;
mod rows;
mod surface;
mod transitions;
mod wells;

use super::afterstate::{Afterstate, LAST};
use super::feature::Feature;
use super::lanes::Lanes;

#[inline(always)]
pub(super) fn count<L: Lanes>(feature: Feature, board: &Afterstate<L>) -> L {
    let heights = &board.heights;
    match feature {
        Feature::Landing => board.twice_landing,
        Feature::Eroded => board.lines * board.cleared_cells,
        Feature::Lines => board.lines,
        Feature::RowTransitions => transitions::row_transitions(board),
        Feature::ColumnTransitions => transitions::column_transitions(board),
        Feature::Holes => holes::holes(board),
        Feature::Wells => wells::wells(board),
        Feature::WellRuns => wells::well_runs(board),
        Feature::HoleDepth => L::count_ten(holes::covering_cells(board)),
        Feature::RowsWithHoles => board.holed_rows.count(),
        Feature::CoveringRows => holes::covering_rows(board).count(),
        Feature::Diversity => surface::diversity(board),
        // An upright I fits anywhere.
        Feature::Fits => {
            board.all(1) + surface::kinds(board.rises.places_for_osz()) + surface::kinds(board.rises.places_for_jlt())
        }
        Feature::FitsOsz => surface::kinds(board.rises.places_for_osz()),
        Feature::SpareFits => surface::spare_fits(board),
        Feature::Flats => board.rises.flat,
        Feature::Steps => board.rises.up + board.rises.down,
        Feature::Cliffs => surface::cliffs(board),
        Feature::Bumpiness => surface::bumpiness(board),
        Feature::WallSlope => heights[1].excess(heights[0]) + heights[LAST - 1].excess(heights[LAST]),
        Feature::WallHeight => heights[0] + heights[LAST],
        Feature::Pits => surface::pits(board),
        Feature::DeepPits => surface::deep_pits(board),
        Feature::MaxHeight => surface::max_height(board),
        Feature::HeightSquares => surface::squares_above(board, 0),
        Feature::Crowding => surface::squares_above(board, board.rows - 4),
        Feature::HighHoles => (board.holed_rows & board.all(u64::MAX << (board.rows - 6))).count(),
        Feature::ReadyRows => rows::ready_rows(board),
        Feature::TSlots => rows::t_slots(board),
        Feature::NearRows => rows::near_rows(board),
        Feature::CoverGaps => holes::cover_gaps(board),
        Feature::TopCover => holes::top_cover(board),
        Feature::TopHole => board.holed_rows.filled_in().solid_height(),
        Feature::LowFits => surface::low_fits(board),
        Feature::MinHeight => surface::min_height(board),
        Feature::WallPits => surface::wall_pits(board),
        Feature::CrevasseSquares => surface::crevasse_squares(board),
        Feature::CoverUpSquares => holes::cover_up_squares(board),
    }
}
