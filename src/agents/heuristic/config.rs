//! The heuristic's parameters.

use strum::{VariantArray, VariantNames};

use crate::agents::{Choices, Domain, Param, config};

const WEIGHT: Domain = Domain::Weight { min: 0.0, max: 30.0, step: 0.1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Search {
    Full,
    Original,
}

impl Choices for Search {}

config! {
    pub(super) struct Config {
        height: f64 = Param::new("h", "Height", WEIGHT, 11.0, "How much it dislikes tall columns.").main(),
        crevasse: f64 = Param::new("c", "Crevasse", WEIGHT, 10.0,
            "How much it dislikes deep gaps that need the long piece.").main(),
        cover_up: f64 = Param::new("v", "Cover-up", WEIGHT, 0.0, "How much it dislikes cells on top of a hole.").main(),
        search: Search = Param::new("search", "Search", Domain::choice::<Search>(), 0.0,
            "The original search has two faults that end its games early."),
        depth: usize = Param::new("depth", "Depth", Domain::whole(1, 2), 2.0,
            "Pieces that the full search places before it judges."),
        divisor: f64 = Param::new("divisor", "Divisor", Domain::number(0.1, 1000.0, 0.1), 10.0,
            "This much penalty cancels one cleared line."),
    }
}
