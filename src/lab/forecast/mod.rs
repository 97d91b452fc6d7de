//! The quick experiments beside the sliders. They play the contest on screen, and may be watched as they run.

mod comparison;
mod curve;
mod quantity;
mod reading;
mod rounds;
mod sampler;
mod trial;

#[cfg(test)]
mod tests;

pub use comparison::Forecast;
pub use curve::{Curve, CurvePoint};
pub use quantity::Quantity;
#[cfg(test)]
pub use reading::Reading;
pub use reading::Verdict;
pub use trial::Trial;
