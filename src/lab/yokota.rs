//! Yokota's 22 settings, played again with his search and with the full one.

use serde_json::{Value, json};

use super::compare::arm_json;
use super::grid::Grid;
use super::job::arguments;
use super::setup::Setup;
use super::stats::median;
use super::summary::Summary;
use super::{Figure, Job, Player, Point, Report, Schedule, Series};
use crate::agents::{AgentSpec, heuristic};
use crate::engine::Rules;
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};
use crate::order::sort_by;

/// h, c, v and the divisor, with the lines of five games, as Eugene Yokota published them in "tetrix in Scala".
pub(crate) const PUBLISHED: [([f64; 4], [u8; 5]); 22] = [
    ([1.0, 3.0, 1.0, 100.0], [9, 16, 8, 15, 12]),
    ([2.0, 3.0, 1.0, 10.0], [13, 19, 9, 16, 12]),
    ([3.0, 3.0, 1.0, 10.0], [20, 20, 20, 18, 43]),
    ([4.0, 3.0, 1.0, 10.0], [26, 39, 11, 22, 35]),
    ([5.0, 3.0, 1.0, 10.0], [22, 25, 11, 19, 16]),
    ([3.0, 3.0, 2.0, 10.0], [11, 13, 12, 14, 17]),
    ([3.0, 3.0, 0.0, 10.0], [35, 34, 22, 27, 33]),
    ([0.0, 1.0, 0.0, 10.0], [0, 0, 0, 1, 0]),
    ([1.0, 2.0, 0.0, 100.0], [35, 21, 19, 27, 21]),
    ([1.0, 1.0, 0.0, 10.0], [35, 34, 22, 27, 33]),
    ([12.0, 11.0, 0.0, 10.0], [32, 36, 23, 46, 29]),
    ([11.0, 10.0, 0.0, 10.0], [34, 34, 23, 52, 29]),
    ([10.0, 9.0, 0.0, 10.0], [31, 34, 23, 50, 29]),
    ([9.0, 8.0, 0.0, 10.0], [31, 34, 24, 50, 29]),
    ([8.0, 7.0, 0.0, 10.0], [31, 34, 24, 50, 29]),
    ([7.0, 6.0, 0.0, 10.0], [31, 26, 25, 50, 29]),
    ([6.0, 5.0, 0.0, 10.0], [31, 26, 25, 50, 29]),
    ([5.0, 4.0, 0.0, 10.0], [31, 25, 14, 49, 32]),
    ([4.0, 3.0, 0.0, 10.0], [31, 37, 13, 44, 27]),
    ([3.0, 2.0, 0.0, 10.0], [40, 36, 13, 31, 20]),
    ([2.0, 1.0, 0.0, 10.0], [29, 29, 16, 24, 17]),
    ([1.0, 0.0, 0.0, 10.0], [8, 6, 8, 11, 8]),
];

pub(crate) struct Yokota {
    /// For each setting, the original search and then the full one.
    grid: Grid,
}

/// The heuristic with one of his settings.
pub(crate) fn setting(weights: [f64; 4], original: bool) -> Result<AgentSpec> {
    let search = AgentSpec::new(&heuristic::DESIGN).with("search", original.into());
    ["h", "c", "v", "divisor"].into_iter().zip(weights).try_fold(search?, |spec, (key, value)| spec.with(key, value))
}

/// The median, the least and the most of his five games.
fn published(arm: usize) -> [f64; 3] {
    let mut lines = PUBLISHED[arm / 2].1;
    sort_by(&mut lines, Ord::cmp);
    [median(&lines.map(f64::from)), lines[0].into(), lines[4].into()]
}

impl Yokota {
    /// His rules, and as many pieces as his sequences have.
    pub fn setup(games: u64) -> Setup {
        Setup { max_pieces: Some(1000), ..Setup::new(Rules::TETRIX, games) }
    }

    pub fn new(setup: Setup) -> Result<Self> {
        let specs = PUBLISHED.iter().flat_map(|&(weights, _)| [true, false].map(|original| setting(weights, original)));
        let players = specs.map(|spec| spec.map(Player::from)).collect::<Result<Vec<_>>>()?;
        Ok(Self { grid: Grid::new(setup, &players) })
    }
}

impl Job for Yokota {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        let arms = &self.grid.arms;
        let columns = ["#", "setting", "search", "his median", "his least", "his most"];
        let mut sheet = Sheet::new(columns.into_iter().chain(Summary::COLUMNS.into_iter().take(6)));
        for (index, arm) in arms.iter().enumerate() {
            let ([h, c, v, _], original) = (PUBLISHED[index / 2].0, index % 2 == 0);
            let mut row = vec![Entry::Count(index as u64 / 2 + 1), Entry::Text(format!("h{h}:c{c}:v{v}"))];
            row.push(Entry::text(if original { "original" } else { "full" }));
            row.extend(published(index).map(|lines| if original { Entry::Count(lines as u64) } else { Entry::Blank }));
            row.extend(Summary::entries(arm.summary()).into_iter().take(6));
            sheet.rows.push(row);
        }
        let originals = || (0..arms.len()).step_by(2).map(|row| (row, (row / 2 + 1) as f64));
        let his = originals().map(|(row, x)| {
            let [median, least, most] = published(row);
            Point { interval: Some([least, most]), ..Point::at(x, median) }
        });
        let ours = originals()
            .filter_map(|(row, x)| Some(Point { row: Some(row), ..Point::at(x, arms[row].summary()?.median_lines) }));
        let series = vec![
            Series { name: "Yokota's five games, least to most".to_owned(), points: his.collect() },
            Series { name: "These games, original search".to_owned(), points: ours.collect() },
        ];
        let findings = vec![
            "His spreads overlap widely: five games cannot rank close settings. The full search is in the table."
                .to_owned(),
        ];
        Report {
            findings,
            sheet,
            players: self.grid.players(),
            figure: Figure::lines("setting", "median lines", series),
        }
    }

    fn json(&self) -> Value {
        let settings = self.grid.arms.iter().enumerate().map(|(index, arm)| {
            let mut value = arm_json(arm);
            value["published_lines"] = json!((index % 2 == 0).then_some(PUBLISHED[index / 2].1));
            value
        });
        self.grid.setup.json(json!({ "settings": settings.collect::<Vec<_>>() }))
    }

    fn arguments(&self) -> Vec<String> {
        arguments("sweep", [("preset", "yokota".to_owned())].into_iter().chain(self.grid.setup.options()))
    }
}
