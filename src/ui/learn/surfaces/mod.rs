//! Chapter 2, "Rank the surfaces".

pub(super) mod fitting;
pub(super) mod iteration;
pub(super) mod millions;
pub(super) mod rankings;
mod skyline;
mod small_graph;
pub(super) mod text;
pub(super) mod thumb;
