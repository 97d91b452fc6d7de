//! How many decisions a second one thread makes.

use serde_json::{Value, json};

use super::command::CommandLine;
use super::grid::Grid;
use super::job::{Job, Schedule};
use super::player::Player;
use super::report::Report;
use super::setup::Setup;
use crate::agents::AgentSpec;
use crate::agents::roles::SPEED_TEST;
use crate::engine::{Measure, Rules};
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};

pub struct Speed {
    pub grid: Grid,
}

impl Speed {
    pub const GAMES: u64 = 40;

    /// Plays `games` research games of up to 100,000 pieces with each of a few agents, or more if its games are short.
    pub fn new(games: u64) -> Result<Self> {
        let mut players = Vec::new();
        for (text, _) in SPEED_TEST {
            players.push(Player::from(text.parse::<AgentSpec>()?));
        }
        let setup = Setup { max_pieces: Some(100_000), ..Setup::new(Rules::RESEARCH, games) };
        let mut grid = Grid::new(setup, &players, Measure::Lines);
        for (arm, (_, factor)) in grid.arms.iter_mut().zip(SPEED_TEST) {
            arm.games *= factor;
        }
        Ok(Self { grid })
    }

    /// Each agent that has finished a game, with its decisions a second.
    pub fn rates(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let arms = SPEED_TEST.into_iter().zip(&self.grid.arms);
        arms.filter_map(|((name, _), arm)| Some((name, arm.summary()?.pieces_per_second)))
    }
}

impl Job for Speed {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        Report {
            findings: vec!["Whole decisions a second on one thread, under research rules.".to_owned().into()],
            sheet: Sheet {
                rows: self.rates().map(|(name, rate)| vec![Entry::text(name), Entry::Number(rate)]).collect(),
                ..Sheet::new(["agent", "decisions a second"])
            },
            ..Report::default()
        }
    }

    fn json(&self) -> Value {
        let agent = |(name, rate)| json!({ "agent": name, "decisions_per_second": rate });
        json!({ "agents": self.rates().map(agent).collect::<Value>() })
    }

    fn setup(&self) -> Setup {
        self.grid.setup.clone()
    }

    fn command(&self) -> CommandLine {
        CommandLine::new("bench").option("games", self.grid.setup.games)
    }
}
