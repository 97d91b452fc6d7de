//! The figures of "Rank the surfaces", on Heise's stacker.

mod fitting;
mod iteration;
mod millions;
mod rankings;
mod skyline;
mod small_graph;
mod thumb;

pub use fitting::Fitting;
pub use iteration::Iteration;
pub use millions::Millions;
pub use rankings::Rankings;
pub use skyline::Skyline;
pub use small_graph::SmallGraph;
pub use thumb::Thumb;
