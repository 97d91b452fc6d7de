//! What the chapters are made of.

mod controls;
mod intervals;
mod text;

pub(super) use controls::{Dial, handle, input, use_inputs};
pub(super) use intervals::{Interval, comparison_results, intervals, twin};
pub(super) use text::{Text, address, link_to, paragraphs};
