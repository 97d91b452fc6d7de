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

pub use assignment::Assignment;
pub use attempt::{Attempt, Status};
pub use ladder::CHALLENGES;
pub use marking::{HandIn, Marking};
pub use rung::{Challenge, Conditions};
