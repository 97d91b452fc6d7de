//! The figures of "Try every move", on Yokota's heuristic.

mod cover_up;
mod painting;
mod placing;
mod searches;
mod towers;

pub(crate) use cover_up::CoverUp;
pub(crate) use painting::Painting;
pub(crate) use placing::Placing;
pub(crate) use searches::Searches;
pub(crate) use towers::Towers;
