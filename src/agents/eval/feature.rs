//! The names of the features. `linear`'s parameters describe each in words.

/// Something counted about a move or the board that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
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
    /// The heuristic's: the squared height of the lower neighbour of each crevasse.
    CrevasseSquares,
    /// The heuristic's: (y + 1) squared for each cover-up.
    CoverUpSquares,
}

impl Feature {
    pub const COUNT: usize = Self::CoverUpSquares as usize + 1;
    /// The features before this one belong to the move, the rest to the board.
    pub const OF_MOVE: usize = Self::RowTransitions as usize;
    /// The features before this one are the linear agent's.
    pub const LINEAR: usize = Self::CrevasseSquares as usize;
}

/// A value for each [`Feature`].
pub(crate) type Features = [f32; Feature::COUNT];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FeatureSet(u64);

impl FeatureSet {
    pub const ALL: Self = Self(!0);

    pub fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        Self(indices.into_iter().fold(0, |set, index| set | 1 << index))
    }

    #[inline(always)]
    pub const fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    /// Whether it has any feature from `first` to `last`.
    #[inline(always)]
    pub const fn has_any(self, first: Feature, last: Feature) -> bool {
        self.0 & ((2 << last as u32) - (1 << first as u32)) != 0
    }
}
