//! Challenges: goals for a visitor's own formula, judged on games that anyone can play again from their seed.

mod attempt;
mod list;

#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Status};
pub(crate) use list::{CHALLENGES, Challenge};
