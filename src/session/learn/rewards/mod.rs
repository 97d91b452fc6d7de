//! The figures of "Learn from rewards", on Sarjant's learner.

mod one_move;
mod pupils;
mod window;

pub(crate) use one_move::OneMove;
pub(crate) use pupils::Pupils;
pub(crate) use window::Window;

use crate::agents::substate::{BrainKind, Learner};

/// The learner that the chapter teaches: Sarjant's design, without this project's two additions.
const PLAIN_LEARNER: &str = "substate:overlap=best,discount=0";
pub(crate) const KIND: BrainKind = BrainKind { learner: Learner::Table, range: 3 };
