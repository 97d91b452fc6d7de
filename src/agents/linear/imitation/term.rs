//! What the linear agent has a weight for.

use crate::agents::Param;
use crate::agents::eval::{Feature, Features};
use crate::agents::linear::config::Config;
use crate::agents::path::{Path, Total};

/// How large a weight is expected to be before any move has been seen, as a share of its slider. A weight of 1
/// multiplies the odds of a move by e for each unit of its term.
const EVERYDAY_SPREAD: f64 = 0.08;
/// Many features say much the same. Expecting less of the others lets the everyday ones explain all that they can.
const OTHER_SPREAD: f64 = 0.02;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Term {
    Feature(Feature),
    Attack,
    Burn,
}

impl Term {
    pub fn all() -> Vec<Self> {
        Feature::linear().map(Self::Feature).chain([Self::Attack, Self::Burn]).collect()
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Feature(feature) => feature.row().key,
            Self::Attack => "attack",
            Self::Burn => "burn",
        }
    }

    pub fn param(self) -> Param {
        Config::params().into_iter().find(|param| param.key == self.key()).expect("every term has a weight")
    }

    pub fn spread(self) -> f64 {
        use Feature::{Bumpiness, ColumnTransitions, Holes, Landing, Lines, RowTransitions, Wells};
        let is_everyday = matches!(
            self,
            Self::Feature(Landing | Lines | RowTransitions | ColumnTransitions | Holes | Wells | Bumpiness)
        );
        self.param().domain.reach() * if is_everyday { EVERYDAY_SPREAD } else { OTHER_SPREAD }
    }

    /// Its value for a line of moves, given the features of the board that the line ends on.
    pub fn value(self, line: &Path, board: &Features) -> f64 {
        let value = match self {
            Self::Feature(Feature::Landing) => line.total(Total::Landing),
            Self::Feature(Feature::Eroded) => line.total(Total::Eroded),
            Self::Feature(Feature::Lines) => line.total(Total::Lines),
            Self::Feature(feature) => board[feature],
            Self::Attack => line.total(Total::Attack),
            Self::Burn => line.total(Total::Burn),
        };
        value.into()
    }
}
