//! What a forecast reads from its rounds, and the words for it.

use std::fmt;

use crate::engine::{Measure, Merit, Objective};

/// One setting's result in one round.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sample {
    /// By the trial's figure.
    pub merit: Merit,
    /// The seat's share of the win, from 0 to 1. Equals split it.
    pub win: f64,
    /// The same for every seat, in order. It is empty where opponents were not played.
    pub wins: Vec<f64>,
    /// The work that it took.
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The percentage of rounds that the seat wins.
    Wins,
    /// The mean of the figure by which the contest ranks its games.
    Mean(Objective),
    /// Lines a game with no limit, by splitting. Two lifetimes are compared by their ratio.
    Lifetime,
}

impl Quantity {
    /// What is averaged: for a lifetime, its logarithm.
    pub(super) fn value(self, sample: &Sample) -> f64 {
        match self {
            Self::Wins => 100.0 * sample.win,
            Self::Mean(_) => sample.merit.value as f64,
            Self::Lifetime => libm::log(sample.merit.value.max(1) as f64),
        }
    }

    /// A mean of values, as it is shown.
    pub(super) fn shown(self, mean: f64) -> f64 {
        if self == Self::Lifetime { libm::exp(mean) } else { mean }
    }

    /// By how much the first sample is better than the second.
    pub(super) fn lead(self, first: &Sample, second: &Sample) -> f64 {
        if let Self::Mean(objective) = self {
            return objective.lead(first.merit, second.merit);
        }
        let lead = self.value(first) - self.value(second);
        // A lifetime that is only a lower bound could be the greater one.
        let lesser = if lead < 0.0 { first } else { second };
        if self == Self::Lifetime && lesser.merit.is_bound { 0.0 } else { lead }
    }

    pub fn is_fewer_better(self) -> bool {
        matches!(self, Self::Mean(objective) if objective.is_fewer_better())
    }

    /// What follows a number of it.
    pub fn unit(self) -> String {
        match self {
            Self::Wins => "wins in 100 rounds".to_owned(),
            Self::Mean(objective) if objective.measure() == Measure::Score => "points a race".to_owned(),
            Self::Mean(objective) => format!("{} a game", objective.measure().unit()),
            Self::Lifetime => "lines a life".to_owned(),
        }
    }

    /// What each sample of it comes from, in the plural.
    pub fn samples(self) -> &'static str {
        match self {
            Self::Wins => "rounds",
            Self::Mean(_) => "games",
            Self::Lifetime => "estimates",
        }
    }
}

/// Its name for programs.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins => f.write_str("wins"),
            Self::Mean(objective) => objective.measure().fmt(f),
            Self::Lifetime => f.write_str("lifetime"),
        }
    }
}
