//! A twin: the agent that plays most like someone, fitted to their games and tested on moves that it has not seen.

mod likeness;
mod turns;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use self::likeness::{HabitShares, Likeness};
pub use self::turns::Turns;
use crate::agents::linear::imitation::{Habit, Turn, attention, imitate, predicted};
use crate::agents::{AgentSpec, roles};
use crate::error::{Result, bad_input};

/// One move in so many is left out of the fit, to test it.
const TESTED_ONE_IN: usize = 5;
/// The habits settle on far fewer boards than the weights do.
const BOARDS_FOR_HABITS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Twin {
    pub agent: AgentSpec,
    pub likeness: Likeness,
}

impl Twin {
    pub const MIN_MOVES: usize = 30;

    pub fn fit(turns: &[Turn]) -> Result<Self> {
        if turns.len() < Self::MIN_MOVES {
            return Err(bad_input!(
                "too few moves, since a twin needs {} and these games have {} of the player's own",
                Self::MIN_MOVES,
                turns.len()
            ));
        }
        let (mut fitted, mut tested) = (Vec::new(), Vec::new());
        for (number, turn) in (1..).zip(turns) {
            if number % TESTED_ONE_IN == 0 { &mut tested } else { &mut fitted }.push(turn.clone());
        }
        let agent = imitate(&fitted)?;

        let boards = &turns[..turns.len().min(BOARDS_FOR_HABITS)];
        let (own, champions) = (attention(&agent, boards), attention(&roles::champion(), boards));
        let shares =
            |(index, &habit): (usize, &Habit)| HabitShares { habit, own: own[index], champion: champions[index] };
        let likeness = Likeness {
            moves: turns.len(),
            tested: tested.len(),
            predicted: predicted(&agent, &tested),
            habits: Habit::VARIANTS.iter().enumerate().map(shares).collect(),
        };
        Ok(Self { agent, likeness })
    }
}
