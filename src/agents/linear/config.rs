//! The linear agent's parameters.

use super::presets::Preset;
use crate::agents::eval::Feature;
use crate::agents::{Domain, Param, config};

/// The index of the first weight. The weights follow in the order of `Feature`, then `attack` and `burn`.
pub(crate) const FIRST_WEIGHT: usize = 1;

config! {
    pub(super) struct Config {
        /// It has done its work by the time that the config is read: it chose the defaults of the weights.
        _preset: Preset = Param::new("preset", "Weights", Domain::choice::<Preset>(), f64::from(Preset::Dt20 as u8),
            "The set of weights that the sliders start from."),
        weights: [f32; Feature::LINEAR] = feature_weights(),
        attack: f32 = weight("attack", "Attack", 50.0, "Garbage lines that the move sends."),
        burn: f32 = weight("burn", "Burn", 50.0, "Lines cleared by neither a spin nor four at once."),
        lookahead: usize = Param::new("lookahead", "Look-ahead", Domain::whole(0, 6), 1.0,
            "Previewed pieces that it places before it judges."),
        beam: usize = Param::new("beam", "Beam width", Domain::whole(1, 256), 6.0,
            "Boards kept at each step of the look-ahead."),
        hold: bool = Param::new("hold", "Use hold", Param::SWITCH, 1.0,
            "Whether it swaps pieces, where the rules allow."),
    }
}

/// A weight whose slider runs from `-reach` to `reach`.
fn weight(key: &'static str, label: &'static str, reach: f64, help: &'static str) -> Param {
    let step = if reach > 5.0 { 0.05 } else { 0.005 };
    Param::new(key, label, Domain::Weight { min: -reach, max: reach, step }, 0.0, help)
}

#[rustfmt::skip]
fn feature_weights() -> [Param; Feature::LINEAR] {
    [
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
    ]
}
