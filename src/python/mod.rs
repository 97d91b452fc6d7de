//! What the Python package is made of, with no Python in it. The crate in `python/` only converts these values.
//!
//! | File | Job |
//! | --- | --- |
//! | `afterstates` | Lists the legal moves with their features |
//! | `episode`, `games` | One board's game; plays those of an environment, a step at a time |
//! | `observation` | Lays those games out as arrays |
//! | `function` | Plays by the scores that a function gives |

mod afterstates;
mod episode;
mod function;
mod games;
mod observation;

#[cfg(test)]
mod tests;

pub use episode::Options;
pub use function::function_agent;
pub use games::{Games, Steps};
pub use observation::{Info, Observation, Sizes};

pub use crate::cli::{Caller, call, load_network, save_network};
