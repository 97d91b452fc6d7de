//! How each feature is counted, in every lane at once. `reference.rs` says the same cell by cell.

mod holes;
mod rows;
mod surface;
mod transitions;
mod wells;

use super::afterstate::{Afterstate, LAST};
use super::feature::{Feature, FeatureSet};
use super::lanes::Lanes;

/// Receives the counts.
pub(super) trait Sink<L> {
    fn put(&mut self, feature: Feature, count: L);
}

/// Turns the list below into one `if` after another. A loop over a `match` is plainer, but its jumps are mispredicted,
/// which costs an agent with many features a tenth of its speed. An agent with few skips whole groups of them.
macro_rules! recipes {
    ($board:ident; $({ $($feature:ident => $recipe:expr,)* })*) => {
        /// Counts the wanted features.
        #[inline(always)]
        pub(super) fn count<L: Lanes>($board: &Afterstate<L>, wanted: FeatureSet, sink: &mut impl Sink<L>) {
            $(if wanted.meets(const { FeatureSet::of(&[$(Feature::$feature),*]) }) {
                $(if wanted.meets(const { FeatureSet::of(&[Feature::$feature]) }) {
                    sink.put(Feature::$feature, $recipe);
                })*
            })*
        }

        #[cfg(test)]
        pub(super) const ORDER: &[Feature] = &[$($(Feature::$feature,)*)*];

        /// Fails to compile if a feature has no recipe.
        const _: fn(Feature) = |feature| match feature {
            $($(Feature::$feature => {})*)*
        };
    };
}

// Scores add their terms in this order. Rounding depends on that, and so do games: do not reorder the list.
recipes! {
    board;
    {
        Landing => board.twice_landing,
        Eroded => board.lines * board.cleared_cells,
        Lines => board.lines,
        RowTransitions => transitions::row_transitions(board),
        ColumnTransitions => transitions::column_transitions(board),
        Holes => holes::holes(board),
        Wells => wells::wells(board),
    }
    {
        WellRuns => wells::well_runs(board),
        HoleDepth => L::count_ten(holes::covering_cells(board)),
        RowsWithHoles => board.holed_rows.count(),
        CoveringRows => holes::covering_rows(board).count(),
        Diversity => surface::diversity(board),
    }
    {
        Fits => surface::fits(board),
        FitsOsz => surface::kinds(board.rises.places_for_osz()),
        SpareFits => surface::spare_fits(board),
        Flats => board.rises.flat,
        Steps => board.rises.up + board.rises.down,
        Cliffs => surface::cliffs(board),
    }
    {
        Bumpiness => surface::bumpiness(board),
        WallSlope => surface::wall_slope(board),
        WallHeight => board.heights[0] + board.heights[LAST],
        Pits => surface::pits(board),
        DeepPits => surface::deep_pits(board),
        MaxHeight => surface::max_height(board),
    }
    {
        HeightSquares => surface::squares_above(board, 0),
        Crowding => surface::squares_above(board, board.rows - 4),
        HighHoles => (board.holed_rows & board.all(u64::MAX << (board.rows - 6))).count(),
        ReadyRows => rows::ready_rows(board),
        TSlots => rows::t_slots(board),
    }
    {
        NearRows => rows::near_rows(board),
        CoverGaps => holes::cover_gaps(board),
        TopCover => holes::top_cover(board),
        TopHole => board.holed_rows.filled_in().solid_height(),
        LowFits => surface::low_fits(board),
        MinHeight => surface::min_height(board),
        WallPits => surface::wall_pits(board),
    }
    {
        CrevasseSquares => surface::crevasse_squares(board),
        CoverUpSquares => holes::cover_up_squares(board),
    }
}
