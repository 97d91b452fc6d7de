//! The shape that all experiments share: a job hands out tasks, takes them back finished, and reports at any time.

use serde::{Deserialize, Serialize};

use super::contest::Bout;
use super::games::Games;
use super::training::Training;
use super::{Player, Workshop};
use crate::agents::pagerank::TableKey;
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};

/// A piece of work that carries its own state, so that it can pause and travel between threads.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    Games(Box<Games>),
    Bout(Box<Bout>),
    Training(Box<Training>),
}

impl Task {
    /// Works until the task is done or the clock passes `until`.
    pub fn advance(&mut self, shop: &dyn Workshop, until: f64) -> Result<()> {
        match self {
            Self::Games(games) => games.advance(shop, until),
            Self::Bout(bout) => bout.advance(shop, until),
            Self::Training(training) => training.advance(shop, until),
        }
    }

    pub fn is_done(&self) -> bool {
        match self {
            Self::Games(games) => games.is_done(),
            Self::Bout(bout) => bout.is_done(),
            Self::Training(training) => training.is_done(),
        }
    }

    pub fn table_keys(&self) -> Vec<TableKey> {
        match self {
            Self::Games(games) => games.player.table_key().into_iter().collect(),
            Self::Bout(bout) => bout.players.iter().filter_map(Player::table_key).collect(),
            Self::Training(_) => Vec::new(),
        }
    }
}

/// A source of tasks.
pub(crate) trait Schedule {
    /// The next task with its id, if one can start now.
    fn next_task(&mut self) -> Option<(u64, Task)>;
    fn finish_task(&mut self, id: u64, task: Task);
    /// From 0 to exactly 1 when all is done.
    fn progress(&self) -> f64;
}

/// An experiment that can say what it has found so far.
pub(crate) trait Job: std::any::Any {
    fn schedule(&mut self) -> &mut dyn Schedule;
    fn report(&self) -> Report;
    fn json(&self) -> serde_json::Value;
    /// The arguments of the `stacklab` command that repeats it.
    fn arguments(&self) -> Vec<String>;

    fn command(&self) -> String {
        shell_line(self.arguments())
    }
}

fn shell_line(arguments: Vec<String>) -> String {
    let is_plain = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=:,./".contains(c));
    let quote = |word: String| if is_plain(&word) { word } else { format!("'{}'", word.replace('\'', "'\\''")) };
    arguments.into_iter().map(quote).fold("stacklab".to_owned(), |command, word| command + " " + &word)
}

/// `--name value` for each pair, after the command's name.
pub(super) fn arguments<'a>(command: &str, options: impl IntoIterator<Item = (&'a str, String)>) -> Vec<String> {
    std::iter::once(command.to_owned())
        .chain(options.into_iter().flat_map(|(name, value)| [format!("--{name}"), value]))
        .collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    /// The findings in words, the main one first.
    pub findings: Vec<String>,
    pub sheet: Sheet,
    /// Who played each row of the sheet, where that is one player.
    pub players: Vec<Player>,
    pub figure: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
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

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    pub name: String,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Figure {
    #[default]
    None,
    Lines {
        axes: [String; 2],
        series: Vec<Series>,
    },
    /// `values` go row by row of the sheet: the second axis varies fastest.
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
        let row = |name: &str, point: &Point| vec![Entry::text(name), Entry::Number(point.x), Entry::Number(point.y)];
        let rows =
            series.iter().flat_map(|series| series.points.iter().map(|point| row(&series.name, point))).collect();
        Sheet { rows, ..Sheet::new(["series", &axes[0], &axes[1]]) }
    }
}
