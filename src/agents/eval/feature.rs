//! The table of features. A feature is something counted about a move or about the board that it leaves.
//!
//! To add one, name it in [`Feature`]. The compiler then asks for its row here, its recipe in `recipes/mod.rs` and its
//! definition in `reference.rs`, and the tests compare those two. It becomes a weight of the linear agent.

use std::ops::{Index, IndexMut};

use strum::{EnumCount, VariantArray};

/// Sliders and explanations list the features in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Feature {
    Landing,
    Eroded,
    Lines,
    RowTransitions,
    ColumnTransitions,
    Holes,
    Wells,
    WellRuns,
    HoleDepth,
    RowsWithHoles,
    CoveringRows,
    Diversity,
    Fits,
    FitsOsz,
    SpareFits,
    Flats,
    Steps,
    Cliffs,
    Bumpiness,
    WallSlope,
    WallHeight,
    Pits,
    DeepPits,
    MaxHeight,
    HeightSquares,
    Crowding,
    HighHoles,
    ReadyRows,
    TSlots,
    NearRows,
    CoverGaps,
    TopCover,
    TopHole,
    LowFits,
    MinHeight,
    WallPits,
    CrevasseSquares,
    CoverUpSquares,
}

/// A bit for each feature.
#[derive(Clone, Copy, Default)]
pub(super) struct FeatureSet(u64);

impl FeatureSet {
    pub const fn of(features: &[Feature]) -> Self {
        match features {
            [] => Self(0),
            [first, others @ ..] => Self::of(others).with(*first),
        }
    }

    pub const fn with(self, feature: Feature) -> Self {
        const { assert!(Feature::COUNT <= 64) };
        Self(self.0 | 1 << feature as u32)
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What a recipe reads. Each includes those before it, and the evaluator prepares no more than its features need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// Where the piece landed, and what it cleared.
    Move,
    /// The filled cells.
    Cells,
    /// The columns with their holes filled in.
    Outline,
    /// The height of each column.
    Heights,
    /// How often each small difference between neighbouring heights occurs.
    Rises,
}

/// One row of the table.
#[derive(Clone, Copy, Debug)]
pub struct FeatureRow {
    /// Its name in specs, formulas and JSON.
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub basis: Basis,
    /// How far its weight's slider goes each way.
    pub reach: f64,
    /// Its slider is shown without opening "More settings".
    pub main: bool,
    /// The linear agent has a weight for it.
    pub linear: bool,
    /// Recipes count in whole numbers. This is what one of them is worth.
    pub unit: f32,
}

impl Feature {
    pub const ALL: &[Self] = Self::VARIANTS;
    pub const COUNT: usize = <Self as EnumCount>::COUNT;

    #[rustfmt::skip]
    #[inline]
    pub const fn row(self) -> FeatureRow {
        use Basis::{Cells, Heights, Move, Outline, Rises};
        match self {
            Self::Landing => FeatureRow::new("landing", "Landing", Move, "The height at which the piece lands.").main().in_halves(),
            Self::Eroded => FeatureRow::new("eroded", "Eroded cells", Move, "Lines cleared, times the piece's own cells in them."),
            Self::Lines => FeatureRow::new("lines", "Lines", Move, "Lines cleared."),
            Self::RowTransitions => FeatureRow::new("row_transitions", "Row changes", Cells, "Changes between filled and empty along the rows.").main(),
            Self::ColumnTransitions => FeatureRow::new("column_transitions", "Column changes", Cells, "Changes between filled and empty down the columns."),
            Self::Holes => FeatureRow::new("holes", "Holes", Outline, "Empty cells with a filled cell above.").main(),
            Self::Wells => FeatureRow::new("wells", "Wells", Cells, "Empty cells between filled ones, each with the empty run beneath."),
            Self::WellRuns => FeatureRow::new("well_runs", "Well runs", Cells, "A well of d cells counts 1 + 2 + ... + d."),
            Self::HoleDepth => FeatureRow::new("hole_depth", "Hole depth", Cells, "Filled cells with a hole beneath."),
            Self::RowsWithHoles => FeatureRow::new("rows_with_holes", "Rows with holes", Outline, "Rows that hold a hole."),
            Self::CoveringRows => FeatureRow::new("covering_rows", "Covering rows", Cells, "Rows with a cell that has a hole beneath."),
            Self::Diversity => FeatureRow::new("diversity", "Diversity", Heights, "How many of the steps -2 to 2 the surface offers."),
            Self::Fits => FeatureRow::new("fits", "Fits", Rises, "Kinds of piece that fit without making a hole."),
            Self::FitsOsz => FeatureRow::new("fits_osz", "Fits O, S, Z", Rises, "The same for O, S and Z alone."),
            Self::SpareFits => FeatureRow::new("spare_fits", "Spare fits", Rises, "How many of O, S and Z fit in two ways."),
            Self::Flats => FeatureRow::new("flats", "Flats", Rises, "Neighbouring columns of equal height."),
            Self::Steps => FeatureRow::new("steps", "Steps", Rises, "Neighbouring columns that differ by one."),
            Self::Cliffs => FeatureRow::new("cliffs", "Cliffs", Rises, "Neighbouring columns that differ by three or more."),
            Self::Bumpiness => FeatureRow::new("bumpiness", "Bumpiness", Heights, "The sum of all height differences."),
            Self::WallSlope => FeatureRow::new("wall_slope", "Wall slope", Heights, "How far the surface falls towards each wall."),
            Self::WallHeight => FeatureRow::new("wall_height", "Wall height", Heights, "The heights of the two outer columns.").reach(10.0),
            Self::Pits => FeatureRow::new("pits", "Pits", Heights, "Columns exactly two below their lower neighbour."),
            Self::DeepPits => FeatureRow::new("deep_pits", "Deep pits", Heights, "Columns three or more below both neighbours."),
            Self::MaxHeight => FeatureRow::new("max_height", "Greatest height", Heights, "The height of the tallest column."),
            Self::HeightSquares => FeatureRow::new("height_squares", "Squared heights", Heights, "The sum of the squared column heights.").reach(1.0),
            Self::Crowding => FeatureRow::new("crowding", "Crowding", Heights, "The squares of how far columns reach into the top four rows.").reach(5.0),
            Self::HighHoles => FeatureRow::new("high_holes", "High holes", Outline, "Rows with a hole among the top six."),
            Self::ReadyRows => FeatureRow::new("ready_rows", "Ready rows", Outline, "Rows that lack one open cell, up to four."),
            Self::TSlots => FeatureRow::new("t_slots", "T slots", Outline, "Roofed slots for a T-spin.").reach(50.0),
            Self::NearRows => FeatureRow::new("near_rows", "Near rows", Outline, "Rows that lack two cells and hold no hole."),
            Self::CoverGaps => FeatureRow::new("cover_gaps", "Cover gaps", Cells, "Empty cells in the covering rows.").reach(10.0),
            Self::TopCover => FeatureRow::new("top_cover", "Top cover", Outline, "Rows to clear before the highest holes lie open."),
            Self::TopHole => FeatureRow::new("top_hole", "Top hole", Outline, "The height of the highest hole."),
            Self::LowFits => FeatureRow::new("low_fits", "Low fits", Heights, "How many of the steps -1, 0 and 1 occur below the top five rows."),
            Self::MinHeight => FeatureRow::new("min_height", "Least height", Heights, "The height of the lowest column."),
            Self::WallPits => FeatureRow::new("wall_pits", "Wall pits", Heights, "Outer columns two or more below their neighbour."),
            Self::CrevasseSquares => FeatureRow::new("crevasse_squares", "Squared crevasses", Heights, "For each deep pit, the squared height of its lower neighbour.").not_linear(),
            Self::CoverUpSquares => FeatureRow::new("cover_up_squares", "Squared cover-ups", Cells, "For each cell with a hole beneath, its squared height.").not_linear(),
        }
    }

    /// The feature with this key.
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|feature| feature.row().key == key)
    }

    /// The features that the linear agent weighs.
    pub fn linear() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|feature| feature.row().linear)
    }

    /// Whether it describes a board alone, whatever move led there.
    pub fn is_of_board(self) -> bool {
        self.row().basis != Basis::Move
    }
}

impl FeatureRow {
    const fn new(key: &'static str, label: &'static str, basis: Basis, help: &'static str) -> Self {
        Self { key, label, help, basis, reach: 25.0, main: false, linear: true, unit: 1.0 }
    }

    const fn reach(self, reach: f64) -> Self {
        Self { reach, ..self }
    }

    const fn main(self) -> Self {
        Self { main: true, ..self }
    }

    const fn not_linear(self) -> Self {
        Self { linear: false, ..self }
    }

    const fn in_halves(self) -> Self {
        Self { unit: 0.5, ..self }
    }
}

/// A number for each [`Feature`], such as its value or its weight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features([f32; Feature::COUNT]);

impl Default for Features {
    fn default() -> Self {
        Self([0.0; Feature::COUNT])
    }
}

impl Features {
    /// The features whose number is not 0.
    pub fn nonzero(&self) -> Vec<Feature> {
        Feature::ALL.iter().copied().filter(|&feature| self[feature] != 0.0).collect()
    }
}

impl Index<Feature> for Features {
    type Output = f32;

    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}
