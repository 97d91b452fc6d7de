//! A game's moves, each graded against the best that the planner finds from the same view. docs/review.md explains it.
//!
//! | File | Job |
//! | --- | --- |
//! | `subject`, `fumen_garbage` | Cuts a game or a fumen into turns; tells what a fumen was played for |
//! | `grading` | The grades, and what they add up to |
//! | `reason`, `faults`, `pair` | Why a move is worse than another; finds that; compares their two lines |
//! | `afterstate`, `gaps`, `slots` | What a move leaves; its holes and overhangs; its T-spin set-ups |

mod afterstate;
mod faults;
mod fumen_garbage;
mod gaps;
mod grading;
mod pair;
mod reason;
mod slots;
mod subject;

#[cfg(test)]
mod tests;

pub use grading::{Judgement, Review};
pub use subject::{Subject, Turn};
