//! Board features for all of a piece's moves at once.
//!
//! One kernel, generic over its integer type, serves as SIMD on 16-bit columns while the stack is low and as plain
//! 64-bit code when it is tall. Features are whole numbers, so both give the same bits.

mod drops;
mod evaluator;
mod feature;
mod kernel;
mod lanes;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod reference;

#[cfg(test)]
mod tests;

pub(crate) use evaluator::{Evaluator, board_features, move_features};
pub(crate) use feature::{Feature, FeatureSet, Features};
