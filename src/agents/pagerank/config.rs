//! The PageRank agent's parameters.

use super::table::{Ranking, TableKey};
use crate::agents::{Choices, Domain, Param, config};

impl Choices for Ranking {}

config! {
    pub(super) struct Config {
        lookahead: usize = Param::new("lookahead", "Look-ahead", Domain::whole(0, 6), 6.0,
            "Previewed pieces that it plans with.").main(),
        clear_at: u8 = Param::new("clear_at", "Clear at", Domain::whole(4, 16), 8.0,
            "From this height on, an I must go down the well.").main(),
        range: u8 = Param::new("range", "Range", Domain::whole(2, 4), 4.0,
            "The biggest step allowed between columns.").main(),
        beam: usize = Param::new("beam", "Beam width", Domain::whole(1, 512), 32.0,
            "Stacks kept at each step of the look-ahead."),
        hold: bool = Param::new("hold", "Use hold", Param::SWITCH, 1.0,
            "Whether it swaps pieces, where the rules allow."),
        ranking: Ranking = Param::new("ranking", "Ranking", Domain::choice::<Ranking>(), 0.0,
            "Links is textbook PageRank. It rates how easy a surface is to reach, and plays far worse."),
    }
}

impl Config {
    pub fn table_key(&self) -> TableKey {
        TableKey { range: self.range, ranking: self.ranking }
    }
}
