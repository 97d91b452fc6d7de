//! The ladder of challenges: goals for a visitor's sliders and then for their formulas, judged on games that anyone can
//! play again from their seed. A teacher sets one of them, or a contest, as an assignment, and has the class marked.

mod assignment;
mod attempt;
mod ladder;
mod marking;
mod rung;

#[cfg(test)]
mod marking_tests;
#[cfg(test)]
mod tests;

pub(crate) use assignment::Assignment;
pub(crate) use attempt::{Attempt, Status};
pub(crate) use ladder::CHALLENGES;
pub(crate) use marking::{HandIn, Marking};
pub(crate) use rung::{Challenge, Conditions};
