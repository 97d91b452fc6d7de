//! The one place that names the built-in agents: their list, the parts that they play, and the models that they play from.

pub(super) mod build;
pub(super) mod learned;
pub(super) mod loaded;
pub(super) mod model;
pub mod roles;

use super::design::Design;
use super::source::Translation;
use super::spec::AgentSpec;

/// Every built-in agent, in the order of the menus.
#[rustfmt::skip]
pub const DESIGNS: &[&Design] = &[
    &super::heuristic::DESIGN,
    &super::pagerank::DESIGN,
    &super::substate::DESIGN,
    &super::linear::DESIGN,
    &super::formula::DESIGN,
    &super::planner::DESIGN,
    &super::network::DESIGN,
];

impl AgentSpec {
    /// A formula that plays as this agent does, if there is one.
    #[doc(hidden)]
    pub fn as_formula(&self) -> Option<Self> {
        if self.source().is_some() {
            return Some(self.clone());
        }
        let Translation { text, reach } = (self.design.as_formula)(self.settings())?;
        let mut formula = Self::new(&super::formula::DESIGN).with_source(&text).ok()?;
        for (key, value) in
            [("beam", reach.width as f64), ("hold", reach.hold.into()), ("lookahead", reach.lookahead as f64)]
        {
            formula = formula.with(key, value).ok()?;
        }
        Some(formula.with_name(self.name()))
    }
}
