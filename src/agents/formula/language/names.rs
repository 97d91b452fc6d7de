//! The built-in names and functions.

use strum::VariantArray;

use crate::agents::eval::Feature;
use crate::agents::path::Total;

/// Where a name has a value. Each place has the names of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Anywhere,
    Column,
    Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Feature(Feature),
    Total(Total),
    SurfaceRank,
    LearnedValue,
    Rows,
    X,
    Height,
    Left,
    Right,
    Y,
    Filled,
    Hole,
    Covers,
}

impl Name {
    pub fn all() -> impl Iterator<Item = Self> {
        let of_place =
            [Self::X, Self::Height, Self::Left, Self::Right, Self::Y, Self::Filled, Self::Hole, Self::Covers];
        let totals = Total::VARIANTS.iter().copied().map(Self::Total);
        let features = Feature::ALL.iter().copied().filter(|&f| f != Feature::Lines && f != Feature::Eroded);
        let others = [Self::Rows, Self::SurfaceRank, Self::LearnedValue];
        of_place.into_iter().chain(totals).chain(features.map(Self::Feature)).chain(others)
    }

    /// The name with this key, which is in lower case.
    pub fn find(key: &str) -> Option<Self> {
        Self::all().find(|name| name.key() == key)
    }

    pub fn key(self) -> &'static str {
        self.words().0
    }

    pub fn help(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        let of_feature = |feature: Feature| (feature.row().key, feature.row().help);
        match self {
            Self::Feature(feature) => of_feature(feature),
            Self::Total(Total::Lines) => of_feature(Feature::Lines),
            Self::Total(Total::Eroded) => of_feature(Feature::Eroded),
            Self::Total(Total::Landing) => ("total_landing", "The landing heights of all moves of the look-ahead."),
            Self::Total(Total::Attack) => ("attack", "Garbage lines sent."),
            Self::Total(Total::Burn) => ("burn", "Lines cleared by neither a spin nor four at once."),
            Self::SurfaceRank => {
                ("surface_rank", "Heise's rank of the left nine columns: 1 is average, and 0 is too steep.")
            }
            Self::LearnedValue => ("learned_value", "What the TD sub-state learner expects of this surface."),
            Self::Rows => ("rows", "The height of the board."),
            Self::X => ("x", "The column's number, from 0 on the left."),
            Self::Height => ("height", "The column's height."),
            Self::Left => ("left", "The height of the column to the left. A wall is as high as the board."),
            Self::Right => ("right", "The height of the column to the right. A wall is as high as the board."),
            Self::Y => ("y", "The cell's row, from 0 on the floor."),
            Self::Filled => ("filled", "1 if the cell is filled."),
            Self::Hole => ("hole", "1 if the cell is empty, under a filled one."),
            Self::Covers => ("covers", "1 if the cell is filled, with an empty one below it."),
        }
    }

    pub fn place(self) -> Place {
        match self {
            Self::X | Self::Height | Self::Left | Self::Right => Place::Column,
            Self::Y | Self::Filled | Self::Hole | Self::Covers => Place::Cell,
            _ => Place::Anywhere,
        }
    }

    /// Whether it sums up a whole board in a way that somebody else thought of.
    pub fn is_ready_made(self) -> bool {
        match self {
            Self::Feature(feature) => feature.is_of_board(),
            Self::SurfaceRank | Self::LearnedValue => true,
            _ => false,
        }
    }
}

/// A function that takes an expression to every column or cell, and makes one number of the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Survey {
    Columns,
    Highest,
    Lowest,
    Cells,
}

impl Survey {
    /// Where its expression stands.
    pub fn place(self) -> Place {
        if self == Self::Cells { Place::Cell } else { Place::Column }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Survey(Survey),
    If,
    Min,
    Max,
    Abs,
    Sqrt,
}

impl Function {
    pub const ALL: [Self; 9] = [
        Self::Survey(Survey::Columns),
        Self::Survey(Survey::Cells),
        Self::Survey(Survey::Highest),
        Self::Survey(Survey::Lowest),
        Self::If,
        Self::Min,
        Self::Max,
        Self::Abs,
        Self::Sqrt,
    ];

    /// The function with this key, which is in lower case.
    pub fn find(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|function| function.key() == key)
    }

    pub fn key(self) -> &'static str {
        self.words().0
    }

    pub fn help(self) -> &'static str {
        self.words().1
    }

    /// An expression that calls it.
    pub fn example(self) -> &'static str {
        self.words().2
    }

    #[rustfmt::skip]
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Survey(Survey::Columns) => ("columns", "The sum over the ten columns.", "columns(height)"),
            Self::Survey(Survey::Cells) => ("cells", "The sum over each column's cells, up to its height.", "cells(y == 1)"),
            Self::Survey(Survey::Highest) => ("highest", "The greatest value among the ten columns.", "highest(height)"),
            Self::Survey(Survey::Lowest) => ("lowest", "The least value among the ten columns.", "lowest(height)"),
            Self::If => ("if", "The second value if the first is not 0, and otherwise the third.", "columns(if(height > 2, 5, 0))"),
            Self::Min => ("min", "The least of two or more values.", "columns(min(height, 2))"),
            Self::Max => ("max", "The greatest of two or more values.", "columns(max(height - 2, 0))"),
            Self::Abs => ("abs", "A value without its sign.", "columns(abs(height - 2))"),
            Self::Sqrt => ("sqrt", "The square root.", "sqrt(columns(height^2))"),
        }
    }
}
