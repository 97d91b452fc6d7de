//! What a game is played for.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::Rules;
use crate::error::{Result, bad_input};

/// What a player is told to try for. It changes no rule: only an agent that adapts its play reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Aim {
    #[default]
    Points,
    /// To send garbage, and outlast what comes back.
    Battle,
    /// To clear lines and stay low.
    Survival,
    /// To clear the garbage of a dig race in few pieces.
    Dig,
}

impl Aim {
    /// This aim, if a game under these rules can have it.
    pub fn check(self, rules: Rules) -> Result<Self> {
        if self == Self::Dig && rules.dig == 0 {
            return Err(bad_input!("the aim cannot be `dig` under rules that have no rows to dig"));
        }
        Ok(self)
    }

    /// Whether spins, combos and four-line clears are worth more than their lines.
    #[inline]
    pub fn rewards_big_clears(self) -> bool {
        matches!(self, Self::Points | Self::Battle)
    }
}
