//! The sets of weights that the linear agent's sliders start from.

use strum::{VariantArray, VariantNames};

use crate::agents::eval::Feature::{self, *};
use crate::agents::param::Choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Dellacherie,
    Bcts,
    Dt10,
    Dt20,
    Champion,
    Versus,
    Endurance,
}

impl Choices for Preset {}

pub(super) struct Weights {
    /// Any other feature has a weight of 0.
    features: &'static [(Feature, f64)],
    pub attack: f64,
    pub burn: f64,
    /// The search that they go with.
    pub lookahead: f64,
    pub beam: f64,
}

impl Weights {
    const fn of(features: &'static [(Feature, f64)]) -> Self {
        Self { features, attack: 0.0, burn: 0.0, lookahead: 1.0, beam: 6.0 }
    }

    pub fn weight(&self, feature: Feature) -> f64 {
        self.features.iter().find(|&&(weighed, _)| weighed == feature).map_or(0.0, |&(_, weight)| weight)
    }
}

/// The weights of each [`Preset`], in its order.
pub(super) const PRESETS: [Weights; <Preset as VariantArray>::VARIANTS.len()] =
    [DELLACHERIE, BCTS, DT10, DT20, CHAMPION, VERSUS, ENDURANCE];

#[rustfmt::skip]
const DELLACHERIE: Weights = Weights::of(&[
    (Landing, -1.0), (Eroded, 1.0), (RowTransitions, -1.0), (ColumnTransitions, -1.0), (Holes, -4.0), (Wells, -1.0),
]);

/// Thiery and Scherrer.
#[rustfmt::skip]
const BCTS: Weights = Weights::of(&[
    (Landing, -12.629), (Eroded, 6.601974), (RowTransitions, -9.215815), (ColumnTransitions, -19.77356),
    (Holes, -13.08335), (Wells, -10.48747), (HoleDepth, -1.611863), (RowsWithHoles, -24.04087),
]);

/// Gabillon, Ghavamzadeh and Scherrer, tuned on 10 rows.
#[rustfmt::skip]
const DT10: Weights = Weights::of(&[
    (Landing, -2.18), (Eroded, 2.42), (RowTransitions, -2.17), (ColumnTransitions, -3.31), (Holes, 0.95),
    (WellRuns, -2.22), (HoleDepth, -0.81), (RowsWithHoles, -9.65), (Diversity, 1.27),
]);

/// The same, tuned on 20 rows.
#[rustfmt::skip]
const DT20: Weights = Weights::of(&[
    (Landing, -2.68), (Eroded, 1.38), (RowTransitions, -2.41), (ColumnTransitions, -6.32), (Holes, 2.03),
    (WellRuns, -2.71), (HoleDepth, -0.43), (RowsWithHoles, -9.48), (Diversity, 0.89),
]);

/// Tuned to survive on a short board; docs/benchmarks.md has the commands.
#[rustfmt::skip]
const CHAMPION: Weights = Weights::of(&[
    (Landing, -3.231), (Eroded, 0.798), (Lines, 2.465), (RowTransitions, -5.314), (ColumnTransitions, -8.359),
    (Holes, -3.586), (WellRuns, -7.465), (HoleDepth, 0.644), (RowsWithHoles, -15.722), (CoveringRows, -5.16),
    (Diversity, 0.307), (Fits, 0.914), (FitsOsz, 5.119), (SpareFits, 3.115), (Flats, -1.967), (Steps, 1.039),
    (Cliffs, -0.706), (Bumpiness, -2.235), (WallSlope, 0.817), (WallHeight, 0.717), (Pits, 2.74), (DeepPits, -7.49),
    (MaxHeight, -0.192), (HeightSquares, -0.055), (Crowding, -0.181), (HighHoles, -10.443), (ReadyRows, 1.758),
    (NearRows, 1.122), (CoverGaps, -0.545), (TopCover, -0.79), (TopHole, -0.779), (LowFits, 1.379), (MinHeight, -4.701),
    (WallPits, -0.709),
]);

/// Tuned to attack under rising garbage; docs/benchmarks.md has the command.
#[rustfmt::skip]
const VERSUS: Weights = Weights { attack: 17.482, burn: -25.777, lookahead: 5.0, beam: 16.0, ..Weights::of(&[
    (Landing, 0.662), (RowTransitions, -6.399), (ColumnTransitions, -4.956), (Holes, -3.125), (WellRuns, -3.77),
    (HoleDepth, -10.3), (RowsWithHoles, -8.993), (FitsOsz, 0.751), (Bumpiness, -3.256), (DeepPits, -0.62),
    (HeightSquares, -0.062), (Crowding, -1.965), (ReadyRows, 10.623), (TSlots, 20.618),
]) };

/// Tuned for its lifetime on 20 rows; docs/benchmarks.md has the command.
#[rustfmt::skip]
const ENDURANCE: Weights = Weights::of(&[
    (Landing, -4.737), (Eroded, 1.746), (Lines, 2.616), (RowTransitions, -7.788), (ColumnTransitions, -10.948),
    (Holes, -5.94), (Wells, -0.938), (WellRuns, -9.045), (HoleDepth, -0.597), (RowsWithHoles, -28.734),
    (CoveringRows, -4.052), (Diversity, 2.464), (Fits, 1.55), (FitsOsz, 5.202), (SpareFits, 5.96), (Flats, -4.133),
    (Steps, 1.619), (Cliffs, -1.581), (Bumpiness, -3.052), (WallSlope, -0.02), (WallHeight, 0.603), (Pits, 3.004),
    (DeepPits, -8.377), (MaxHeight, 2.253), (Crowding, -0.401), (HighHoles, -0.928), (ReadyRows, 3.513),
    (NearRows, 3.497), (CoverGaps, 0.116), (TopCover, -4.277), (TopHole, -7.0), (MinHeight, -0.909), (WallPits, -1.919),
]);
