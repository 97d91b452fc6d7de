//! How many decisions a second one thread makes.

use serde_json::{Value, json};

use super::grid::Grid;
use super::job::arguments;
use super::setup::Setup;
use super::{Job, Player, Report, Schedule};
use crate::agents::AgentSpec;
use crate::engine::Rules;
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};

pub(crate) struct Speed {
    pub grid: Grid,
}

impl Speed {
    pub const GAMES: u64 = 40;
    const AGENTS: [&'static str; 4] =
        ["linear:preset=dellacherie", "linear:preset=dt20", "linear:preset=champion", "heuristic"];

    /// Plays `games` research games of up to 100,000 pieces with each of four agents.
    pub fn new(games: u64) -> Result<Self> {
        let players =
            Self::AGENTS.iter().map(|text| text.parse::<AgentSpec>().map(Player::from)).collect::<Result<Vec<_>>>()?;
        let mut grid = Grid::new(Setup { max_pieces: Some(100_000), ..Setup::new(Rules::RESEARCH, games) }, &players);
        // Without a preview the heuristic's games are short, so it needs more of them to fill the time.
        grid.arms[3].games *= 200;
        Ok(Self { grid })
    }

    pub fn rates(&self) -> impl Iterator<Item = (&'static str, f64)> {
        Self::AGENTS
            .into_iter()
            .zip(&self.grid.arms)
            .filter_map(|(name, arm)| Some((name, arm.summary()?.pieces_per_second)))
    }
}

impl Job for Speed {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        Report {
            findings: vec!["Whole decisions a second on one thread, under research rules.".to_owned()],
            sheet: Sheet {
                rows: self.rates().map(|(name, rate)| vec![Entry::text(name), Entry::Number(rate)]).collect(),
                ..Sheet::new(["agent", "decisions a second"])
            },
            ..Report::default()
        }
    }

    fn json(&self) -> Value {
        json!({ "agents": self.rates().map(|(name, rate)| json!({ "agent": name, "decisions_per_second": rate })).collect::<Vec<_>>() })
    }

    fn arguments(&self) -> Vec<String> {
        arguments("bench", [("games", self.grid.setup.games.to_string())])
    }
}
