//! A played move beside the best one that a coach finds.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::engine::{Aim, Move};

/// Two perfect clears may differ by hundreds of points, but no player calls the way to either one a fault.
const MAX_SEVERITY_OF_A_PERFECT_CLEAR: f64 = 0.3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub aim: Aim,
    /// Each is a move followed by its continuation. Garbage that would rise on the way is left out, so they can be
    /// played in order on the board as it stands.
    pub best: Vec<Move>,
    pub played: Vec<Move>,
    /// How much less the played move is worth, in [`Appraisal::unit`]s. Points are those of level 1.
    pub loss: f64,
    /// With how many pieces the played line makes a perfect clear, if it does and the aim rewards that.
    pub perfect_clear_in: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Appraisal {
    /// What its loss counts, in the plural.
    pub fn unit(&self) -> &'static str {
        match self.aim {
            Aim::Points => "points",
            Aim::Battle => "lines of attack",
            Aim::Survival => "lines",
            Aim::Dig => "pieces",
        }
    }

    /// The loss as a share of the least that makes a blunder.
    pub fn severity(&self) -> f64 {
        let blunder = match self.aim {
            Aim::Points => 900.0,
            Aim::Battle => 2.4,
            Aim::Survival => 1.2,
            Aim::Dig => 2.4,
        };
        let severity = self.loss / blunder;
        if self.perfect_clear_in.is_some() { severity.min(MAX_SEVERITY_OF_A_PERFECT_CLEAR) } else { severity }
    }

    /// As on lichess, an inaccuracy loses a third as much as a blunder, and a mistake two thirds.
    pub fn grade(&self) -> Grade {
        match 3.0 * self.severity() {
            3.0.. => Grade::Blunder,
            2.0.. => Grade::Mistake,
            1.0.. => Grade::Inaccuracy,
            0.03.. => Grade::Good,
            _ => Grade::Best,
        }
    }
}
