//! The heuristic's parameters.

use strum::{VariantArray, VariantNames};

use crate::agents::{Choices, Domain, Param, config};

const WEIGHT: Domain = Domain::Weight { min: 0.0, max: 30.0, step: 0.1 };
const GREED: Domain = Domain::Weight { min: 0.0, max: 100.0, step: 0.5 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum SearchKind {
    Full,
    Original,
}

impl Choices for SearchKind {}

config! {
    pub(super) struct Config {
        height: f64 = Param::new("h", "Height", WEIGHT, 11.0, "Yokota's penalty on tall columns.").main(),
        crevasse: f64 = Param::new("c", "Crevasse", WEIGHT, 10.0,
            "Yokota's penalty on deep gaps that need the long piece.").main(),
        cover_up: f64 = Param::new("v", "Cover-up", WEIGHT, 0.0, "Yokota's penalty on cells that cover a hole.").main(),
        greed: f64 = Param::new("greed", "Greed", GREED, 0.0,
            "Ours: how high it stacks to wait for four lines.").main(),
        hold: bool = Param::switch("hold", "Use hold", false,
            "Whether the full search swaps pieces, where the rules allow. Yokota's game had no hold."),
        search: SearchKind = Param::choice("search", "Search", SearchKind::Full,
            "The original is Yokota's program: no greed, no hold, and two faults that end its games early."),
        depth: usize = Param::new("depth", "Depth", Domain::whole(1, 2), 2.0,
            "Pieces that the full search places before it judges."),
        divisor: f64 = Param::new("divisor", "Divisor", Domain::number(0.1, 1000.0, 0.1), 10.0,
            "This much penalty cancels one cleared line."),
    }
}

impl Config {
    /// Whether it has greed or hold. Yokota's own search has neither, whatever those say.
    pub fn is_extended(&self) -> bool {
        self.search == SearchKind::Full && (self.greed > 0.0 || self.hold)
    }
}
