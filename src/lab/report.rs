//! What an experiment has found, as findings, a table and a chart, and which games it found that from.

use serde::{Deserialize, Serialize};

use super::finding::Finding;
use super::player::Player;
use super::setup::Setup;
use crate::agents::AgentSpec;
use crate::engine::{Contest, Measure, Objective};
use crate::formats::sheet::{Entry, Sheet};

/// Every number in it is finite, so it survives JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The main one comes first.
    pub findings: Vec<Finding>,
    pub sheet: Sheet,
    pub figure: Figure,
    /// What the games were judged by, where there is a choice. A follow-up should keep it.
    pub measure: Option<Measure>,
    /// There is none where the rows do not stand for players.
    pub counted: Option<Counted>,
    /// The agent that a tuning found, once unseen games have shown it to be better than its start.
    pub tuned: Option<AgentSpec>,
}

impl Report {
    /// What was better in its games, where they were judged by a measure.
    pub fn objective(&self) -> Option<Objective> {
        Some(self.counted.as_ref()?.setup.objective(self.measure?))
    }

    /// Who played a row of the sheet, if that is a built-in agent.
    pub fn agent(&self, row: usize) -> Option<&SeatSpec> {
        let lineup = self.counted.as_ref()?.rows.get(row)?.first()?;
        lineup.seats.get(lineup.own_seat)
    }
}

/// The very games that a report's rows count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counted {
    /// The `nth` game of every line-up began at `setup.start(nth)`, and had `setup.limit()` pieces at most.
    pub setup: Setup,
    /// Plain games are open play.
    pub contest: Contest,
    /// For each row of the sheet, the line-ups that it played in: one, or in a battle one for each opponent. Those with
    /// an outside bot are left out.
    pub rows: Vec<Vec<Lineup>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub seats: Vec<SeatSpec>,
    /// Where the row's own player sat.
    pub own_seat: usize,
    /// How many of its games the row counts, from the first on.
    pub games: u64,
}

impl Lineup {
    /// There is none if a player is an outside bot.
    pub(super) fn of<'a>(players: impl IntoIterator<Item = &'a Player>, own_seat: usize, games: u64) -> Option<Self> {
        let mut seats = Vec::new();
        for player in players {
            let table = player.own_model().map(|named| named.name.clone());
            seats.push(SeatSpec { spec: player.spec().ok()?.clone(), table });
        }
        Some(Self { seats, own_seat, games })
    }
}

/// A player without the bulk of its learned table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatSpec {
    pub spec: AgentSpec,
    /// The name of its learned table, unless that is the built-in one.
    pub table: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub interval: Option<[f64; 2]>,
    /// The row of the sheet that it stands for.
    pub row: Option<usize>,
}

impl Point {
    pub fn at(x: f64, y: f64) -> Self {
        Self { x, y, interval: None, row: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    #[default]
    None,
    Lines {
        axes: [String; 2],
        series: Vec<Series>,
    },
    /// `values` go row by row of the sheet: the second axis varies fastest. They are means of the report's measure.
    Heat {
        axes: [String; 2],
        ticks: [Vec<String>; 2],
        values: Vec<Option<f64>>,
    },
}

impl Figure {
    pub fn lines(x: &str, y: &str, series: Vec<Series>) -> Self {
        Self::Lines { axes: [x.to_owned(), y.to_owned()], series }
    }

    /// The numbers behind a line chart.
    pub fn sheet(&self) -> Sheet {
        let Self::Lines { axes, series } = self else { return Sheet::default() };
        let mut sheet = Sheet::new(["series", &axes[0], &axes[1]]);
        for Series { name, points } in series {
            for point in points {
                sheet.rows.push(vec![Entry::text(name), Entry::Number(point.x), Entry::Number(point.y)]);
            }
        }
        sheet
    }
}
