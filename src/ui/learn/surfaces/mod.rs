//! Chapter 2, "Rank the surfaces".

mod fitting;
mod iteration;
mod millions;
mod rankings;
mod skyline;
mod small_graph;
mod text;

pub(super) use text::{CREDIT, millions, pagerank, ranks, skyline};
