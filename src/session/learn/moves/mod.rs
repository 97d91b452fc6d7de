//! The figures of "Try every move", on Yokota's heuristic.

mod painting;
mod placing;
mod searches;
mod towers;

pub use painting::Painting;
pub use placing::Placing;
pub use searches::Searches;
pub use towers::Towers;
