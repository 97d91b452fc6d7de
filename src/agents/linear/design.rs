//! The linear agent's parameters and presets.

use crate::agents::{Design, Domain, Param};

/// The index of the first weight. The weights follow in the order of `Feature`, then `attack` and `burn`.
pub(crate) const FIRST_WEIGHT: usize = 1;

const fn weight(key: &'static str, label: &'static str, reach: f64, help: &'static str) -> Param {
    Param::new(
        key,
        label,
        Domain::Weight { min: -reach, max: reach, step: if reach > 5.0 { 0.05 } else { 0.005 } },
        0.0,
        help,
    )
}

#[rustfmt::skip]
pub(crate) const DESIGN: Design = Design {
    name: "linear",
    title: "Linear",
    summary: "Dellacherie and others: a weighted sum",
    legend: "The largest terms of the chosen move's score.",
    params: &[
        Param::new("preset", "Weights", Domain::Choice(&["dellacherie", "bcts", "dt10", "dt20", "champion", "versus"]), 3.0, "The set of weights that the sliders start from."),
        weight("landing", "Landing", 25.0, "The height at which the piece lands.").main(),
        weight("eroded", "Eroded cells", 25.0, "Lines cleared, times the piece's own cells in them."),
        weight("lines", "Lines", 25.0, "Lines cleared."),
        weight("row_transitions", "Row changes", 25.0, "Changes between filled and empty along the rows.").main(),
        weight("column_transitions", "Column changes", 25.0, "Changes between filled and empty down the columns."),
        weight("holes", "Holes", 25.0, "Empty cells with a filled cell above.").main(),
        weight("wells", "Wells", 25.0, "Empty cells between filled ones, each with the empty run beneath."),
        weight("well_runs", "Well runs", 25.0, "A well of d cells counts 1 + 2 + ... + d."),
        weight("hole_depth", "Hole depth", 25.0, "Filled cells with a hole beneath."),
        weight("rows_with_holes", "Rows with holes", 25.0, "Rows that hold a hole."),
        weight("covering_rows", "Covering rows", 25.0, "Rows with a cell that has a hole beneath."),
        weight("diversity", "Diversity", 25.0, "How many of the steps -2 to 2 the surface offers."),
        weight("fits", "Fits", 25.0, "Kinds of piece that fit without making a hole."),
        weight("fits_osz", "Fits O, S, Z", 25.0, "The same for O, S and Z alone."),
        weight("spare_fits", "Spare fits", 25.0, "How many of O, S and Z fit in two ways."),
        weight("flats", "Flats", 25.0, "Neighbouring columns of equal height."),
        weight("steps", "Steps", 25.0, "Neighbouring columns that differ by one."),
        weight("cliffs", "Cliffs", 25.0, "Neighbouring columns that differ by three or more."),
        weight("bumpiness", "Bumpiness", 25.0, "The sum of all height differences."),
        weight("wall_slope", "Wall slope", 25.0, "How far the surface falls towards each wall."),
        weight("wall_height", "Wall height", 10.0, "The heights of the two outer columns."),
        weight("pits", "Pits", 25.0, "Columns exactly two below their lower neighbour."),
        weight("deep_pits", "Deep pits", 25.0, "Columns three or more below both neighbours."),
        weight("max_height", "Greatest height", 25.0, "The height of the tallest column."),
        weight("height_squares", "Squared heights", 1.0, "The sum of the squared column heights."),
        weight("crowding", "Crowding", 5.0, "The squares of how far columns reach into the top four rows."),
        weight("high_holes", "High holes", 25.0, "Rows with a hole among the top six."),
        weight("ready_rows", "Ready rows", 25.0, "Rows that lack one open cell, up to four."),
        weight("t_slots", "T slots", 50.0, "Roofed slots for a T-spin."),
        weight("near_rows", "Near rows", 25.0, "Rows that lack two cells and hold no hole."),
        weight("cover_gaps", "Cover gaps", 10.0, "Empty cells in the covering rows."),
        weight("top_cover", "Top cover", 25.0, "Rows to clear before the highest holes lie open."),
        weight("top_hole", "Top hole", 25.0, "The height of the highest hole."),
        weight("low_fits", "Low fits", 25.0, "How many of the steps -1, 0 and 1 occur below the top five rows."),
        weight("min_height", "Least height", 25.0, "The height of the lowest column."),
        weight("wall_pits", "Wall pits", 25.0, "Outer columns two or more below their neighbour."),
        weight("attack", "Attack", 50.0, "Garbage lines that the move sends."),
        weight("burn", "Burn", 50.0, "Lines cleared by neither a spin nor four at once."),
        Param::new("lookahead", "Look-ahead", Domain::whole(0, 6), 1.0, "Previewed pieces that it places before it judges."),
        Param::new("beam", "Beam width", Domain::whole(1, 256), 6.0, "Boards kept at each step of the look-ahead."),
        Param::new("hold", "Use hold", Param::SWITCH, 1.0, "Whether it swaps pieces, where the rules allow."),
    ],
    bases: &[DELLACHERIE, BCTS, DT10, DT20, CHAMPION, VERSUS],
    presets: &[
        ("Dellacherie", "preset=dellacherie"),
        ("BCTS", "preset=bcts"),
        ("DT-10", "preset=dt10"),
        ("DT-20", ""),
        ("Champion", "preset=champion"),
        ("Versus", "preset=versus"),
    ],
};

type Weights = &'static [(&'static str, f64)];

#[rustfmt::skip]
const DELLACHERIE: Weights = &[
    ("landing", -1.0), ("eroded", 1.0), ("row_transitions", -1.0), ("column_transitions", -1.0), ("holes", -4.0),
    ("wells", -1.0),
];

/// Thiery and Scherrer.
#[rustfmt::skip]
const BCTS: Weights = &[
    ("landing", -12.629), ("eroded", 6.601974), ("row_transitions", -9.215815), ("column_transitions", -19.77356),
    ("holes", -13.08335), ("wells", -10.48747), ("hole_depth", -1.611863), ("rows_with_holes", -24.04087),
];

/// Gabillon, Ghavamzadeh and Scherrer, tuned on 10 rows.
#[rustfmt::skip]
const DT10: Weights = &[
    ("landing", -2.18), ("eroded", 2.42), ("row_transitions", -2.17), ("column_transitions", -3.31), ("holes", 0.95),
    ("well_runs", -2.22), ("hole_depth", -0.81), ("rows_with_holes", -9.65), ("diversity", 1.27),
];

/// The same, tuned on 20 rows.
#[rustfmt::skip]
const DT20: Weights = &[
    ("landing", -2.68), ("eroded", 1.38), ("row_transitions", -2.41), ("column_transitions", -6.32), ("holes", 2.03),
    ("well_runs", -2.71), ("hole_depth", -0.43), ("rows_with_holes", -9.48), ("diversity", 0.89),
];

/// Tuned to survive on a short board; docs/benchmarks.md has the commands.
#[rustfmt::skip]
const CHAMPION: Weights = &[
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
const VERSUS: Weights = &[
    ("landing", 0.662), ("row_transitions", -6.399), ("column_transitions", -4.956), ("holes", -3.125),
    ("well_runs", -3.77), ("hole_depth", -10.3), ("rows_with_holes", -8.993), ("fits_osz", 0.751),
    ("bumpiness", -3.256), ("deep_pits", -0.62), ("height_squares", -0.062), ("crowding", -1.965),
    ("ready_rows", 10.623), ("t_slots", 20.618), ("attack", 17.482), ("burn", -25.777), ("lookahead", 5.0),
    ("beam", 16.0),
];
