//! The ladder of challenges: goals for a visitor's sliders and then for their formulas, judged on games that anyone can
//! play again from their seed.

mod attempt;
mod ladder;
mod rung;

#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Status};
pub(crate) use ladder::CHALLENGES;
pub(crate) use rung::{Challenge, Conditions};
