//! Board features for all of a piece's moves at once.
//!
//! Each move gets one lane of a SIMD vector, so ten vectors hold the boards that up to 32 moves leave, a column each.
//!
//! | File | Job |
//! | --- | --- |
//! | `feature` | The table of features |
//! | `lanes`, `vector` | Integer operations on every lane, for columns of 16, 32 and 64 bits |
//! | `placing` | Puts one move's piece into each lane |
//! | `afterstate` | Clears lines, and prepares what several features share |
//! | `recipes` | Counts each feature |
//! | `evaluator` | Runs those steps, and weighs the counts |
//! | `single` | Runs them for one board or one move |
//! | `reference` | Counts each feature again, cell by cell, for the tests |
//!
//! Counts are whole numbers and scores add them in a fixed order, so every processor gives the same bits.

#![expect(
    clippy::needless_range_loop,
    reason = "`x` is the column, and one loop reads several arrays and neighbours by it"
)]

mod afterstate;
mod evaluator;
mod feature;
mod lanes;
mod placing;
mod recipes;
#[cfg(not(target_arch = "wasm32"))]
pub mod reference;
mod single;
mod vector;

#[cfg(test)]
mod tests;

pub(crate) use evaluator::Evaluator;
pub use feature::{Feature, Features};
pub(crate) use single::{board_features, move_features};
