//! The PageRank agent's parameters.

use super::table::{Ranking, TableKey};
use crate::agents::{Choices, Domain, Param, config};

impl Choices for Ranking {}

const fn weight(max: f64) -> Domain {
    Domain::Weight { min: 0.0, max, step: 0.05 }
}

config! {
    pub(super) struct Config {
        ceiling: u8 = Param::new("ceiling", "Stack up to", Domain::whole(4, 20), 15.0,
            "Above this height it gives up waiting for four lines, and digs.").main(),
        burn_cost: f32 = Param::new("burn", "Burn cost", weight(10.0), 0.0,
            "While it digs, the price of clearing fewer than four lines, and of filling the well.").main(),
        hole_cost: f32 = Param::new("holes", "Hole cost", weight(10.0), 4.0,
            "While it digs, the price of a hole, and of a row with one.").main(),
        lookahead: usize = Param::new("lookahead", "Look-ahead", Domain::whole(0, 6), 6.0,
            "Previewed pieces that it plans with."),
        hold: bool = Param::switch("hold", "Use hold", true,
            "Whether it swaps pieces, where the rules allow."),
        range: u8 = Param::new("range", "Range", Domain::whole(2, 4), 4.0,
            "The biggest step between columns that its table knows."),
        clear_at: u8 = Param::new("clear_at", "Clear at", Domain::whole(4, 16), 8.0,
            "From this height on, an I must go down the well."),
        rank_weight: f32 = Param::new("rank", "Rank weight", weight(30.0), 13.0,
            "While it digs, how much the surface's rank counts against the costs."),
        cover_cost: f32 = Param::new("cover", "Cover cost", weight(3.0), 0.15,
            "While it digs, the price of a cell on top of a hole."),
        landing_cost: f32 = Param::new("landing", "Landing cost", weight(5.0), 0.3,
            "While it digs, the price of each row higher that a piece lands."),
        well_cost: f32 = Param::new("well", "Well cost", weight(15.0), 5.0,
            "While it digs, the price of each row by which the well is too deep."),
        beam: usize = Param::new("beam", "Beam width", Domain::whole(1, 512), 32.0,
            "Stacks kept at each step of the look-ahead."),
        ranking: Ranking = Param::choice("ranking", "Ranking", Ranking::Survival,
            "Links is textbook PageRank. It rates how easy a surface is to reach, and plays far worse."),
    }
}

impl Config {
    pub fn table_key(&self) -> TableKey {
        TableKey { range: self.range, ranking: self.ranking }
    }
}
