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

pub(crate) use comparison::Forecast;
pub(crate) use curve::{Curve, CurvePoint};
pub(crate) use quantity::Quantity;
pub(crate) use reading::{Reading, Verdict};
pub(crate) use trial::Trial;
