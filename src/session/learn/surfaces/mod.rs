//! The figures of "Rank the surfaces", on Heise's stacker.

mod fitting;
mod iteration;
mod millions;
mod rankings;
mod skyline;
mod small_graph;

pub(crate) use fitting::Fitting;
pub(crate) use iteration::Iteration;
pub(crate) use millions::Millions;
pub(crate) use rankings::Rankings;
pub(crate) use skyline::Skyline;
pub(crate) use small_graph::SmallGraph;
