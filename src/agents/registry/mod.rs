//! The one place that names the built-in agents: their list, the parts that they play, and their kinds of table.

pub(super) mod computed;
pub(super) mod learned;
pub(crate) mod roles;

use super::design::Design;

/// Every built-in agent, in the order of the menus.
#[rustfmt::skip]
pub(crate) const DESIGNS: &[&Design] = &[
    &super::heuristic::DESIGN,
    &super::pagerank::DESIGN,
    &super::substate::DESIGN,
    &super::linear::DESIGN,
];
