//! The figures of "Try every move", on Yokota's heuristic.

mod painting;
mod placing;
mod searches;
mod towers;

pub(crate) use painting::Painting;
pub(crate) use placing::Placing;
pub(crate) use searches::Searches;
pub(crate) use towers::Towers;
