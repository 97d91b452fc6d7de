//! What an experiment has found, as words, a table and a chart.

use super::player::Player;
use crate::formats::sheet::{Entry, Sheet};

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
