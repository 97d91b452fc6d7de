//! The sets of weights that the linear agent's sliders start from.

use strum::{VariantArray, VariantNames};

use crate::agents::param::{Base, Choices};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Preset {
    Dellacherie,
    Bcts,
    Dt10,
    Dt20,
    Champion,
    Versus,
    Endurance,
}

impl Choices for Preset {}

/// The weights of each [`Preset`], in its order.
pub(super) const BASES: [Base; <Preset as VariantArray>::VARIANTS.len()] =
    [DELLACHERIE, BCTS, DT10, DT20, CHAMPION, VERSUS, ENDURANCE];

#[rustfmt::skip]
const DELLACHERIE: Base = &[
    ("landing", -1.0), ("eroded", 1.0), ("row_transitions", -1.0), ("column_transitions", -1.0), ("holes", -4.0),
    ("wells", -1.0),
];

/// Thiery and Scherrer.
#[rustfmt::skip]
const BCTS: Base = &[
    ("landing", -12.629), ("eroded", 6.601974), ("row_transitions", -9.215815), ("column_transitions", -19.77356),
    ("holes", -13.08335), ("wells", -10.48747), ("hole_depth", -1.611863), ("rows_with_holes", -24.04087),
];

/// Gabillon, Ghavamzadeh and Scherrer, tuned on 10 rows.
#[rustfmt::skip]
const DT10: Base = &[
    ("landing", -2.18), ("eroded", 2.42), ("row_transitions", -2.17), ("column_transitions", -3.31), ("holes", 0.95),
    ("well_runs", -2.22), ("hole_depth", -0.81), ("rows_with_holes", -9.65), ("diversity", 1.27),
];

/// The same, tuned on 20 rows.
#[rustfmt::skip]
const DT20: Base = &[
    ("landing", -2.68), ("eroded", 1.38), ("row_transitions", -2.41), ("column_transitions", -6.32), ("holes", 2.03),
    ("well_runs", -2.71), ("hole_depth", -0.43), ("rows_with_holes", -9.48), ("diversity", 0.89),
];

/// Tuned to survive on a short board; docs/benchmarks.md has the commands.
#[rustfmt::skip]
const CHAMPION: Base = &[
    ("landing", -3.231), ("eroded", 0.798), ("lines", 2.465), ("row_transitions", -5.314),
    ("column_transitions", -8.359), ("holes", -3.586), ("well_runs", -7.465), ("hole_depth", 0.644),
    ("rows_with_holes", -15.722), ("covering_rows", -5.16), ("diversity", 0.307), ("fits", 0.914),
    ("fits_osz", 5.119), ("spare_fits", 3.115), ("flats", -1.967), ("steps", 1.039), ("cliffs", -0.706),
    ("bumpiness", -2.235), ("wall_slope", 0.817), ("wall_height", 0.717), ("pits", 2.74), ("deep_pits", -7.49),
    ("max_height", -0.192), ("height_squares", -0.055), ("crowding", -0.181), ("high_holes", -10.443),
    ("ready_rows", 1.758), ("near_rows", 1.122), ("cover_gaps", -0.545), ("top_cover", -0.79), ("top_hole", -0.779),
    ("low_fits", 1.379), ("min_height", -4.701), ("wall_pits", -0.709),
];

/// Tuned to attack under rising garbage; docs/benchmarks.md has the command.
#[rustfmt::skip]
const VERSUS: Base = &[
    ("landing", 0.662), ("row_transitions", -6.399), ("column_transitions", -4.956), ("holes", -3.125),
    ("well_runs", -3.77), ("hole_depth", -10.3), ("rows_with_holes", -8.993), ("fits_osz", 0.751),
    ("bumpiness", -3.256), ("deep_pits", -0.62), ("height_squares", -0.062), ("crowding", -1.965),
    ("ready_rows", 10.623), ("t_slots", 20.618), ("attack", 17.482), ("burn", -25.777), ("lookahead", 5.0),
    ("beam", 16.0),
];

/// Tuned for its lifetime on 20 rows; docs/benchmarks.md has the command.
#[rustfmt::skip]
const ENDURANCE: Base = &[
    ("landing", -4.737), ("eroded", 1.746), ("lines", 2.616), ("row_transitions", -7.788),
    ("column_transitions", -10.948), ("holes", -5.94), ("wells", -0.938), ("well_runs", -9.045),
    ("hole_depth", -0.597), ("rows_with_holes", -28.734), ("covering_rows", -4.052), ("diversity", 2.464),
    ("fits", 1.55), ("fits_osz", 5.202), ("spare_fits", 5.96), ("flats", -4.133), ("steps", 1.619),
    ("cliffs", -1.581), ("bumpiness", -3.052), ("wall_slope", -0.02), ("wall_height", 0.603), ("pits", 3.004),
    ("deep_pits", -8.377), ("max_height", 2.253), ("crowding", -0.401), ("high_holes", -0.928), ("ready_rows", 3.513),
    ("near_rows", 3.497), ("cover_gaps", 0.116), ("top_cover", -4.277), ("top_hole", -7.0), ("min_height", -0.909),
    ("wall_pits", -1.919),
];
