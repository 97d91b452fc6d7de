//! What the chapters are made of.

mod controls;
mod diagram;
mod intervals;
mod text;

pub(super) use controls::{Dial, DragAxis, Handle, input, use_inputs};
pub(super) use diagram::{Diagram, piece_icon, thumbnail};
pub(super) use intervals::{Interval, comparison_results, intervals};
pub(super) use text::{Text, address, decimal, link_to, paragraphs, signed};
