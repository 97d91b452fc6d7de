//! The figures of "Learn from rewards", on Sarjant's learner.

mod one_move;
mod pupils;
mod window;

pub use one_move::OneMove;
pub use pupils::Pupils;
pub use window::Window;

use crate::agents::substate::{BrainKind, Learner};

/// The learner that the chapter teaches: Sarjant's design, without this project's two additions.
const PLAIN_LEARNER: &str = "substate:overlap=best,discount=0";
pub const KIND: BrainKind = BrainKind { learner: Learner::Table, range: 3 };
