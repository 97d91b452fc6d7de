//! Yokota's 22 settings, played again with his search and with the full one.

use serde_json::{Value, json};

use super::command::CommandLine;
use super::finding::Finding;
use super::grid::{Arm, Grid};
use super::job::{Job, Schedule};
use super::paired::Verdict;
use super::player::Player;
use super::report::{Figure, Point, Report, Series};
use super::setup::Setup;
use super::summary::Summary;
use crate::agents::AgentSpec;
use crate::engine::{Measure, Rules};
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};

/// h, c, v and the divisor, with the lines of five games, as Eugene Yokota published them in "tetrix in Scala".
pub const PUBLISHED: [([f64; 4], [u8; 5]); 22] = [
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

pub struct Yokota {
    /// For each setting, an arm with the original search and then one with the full search.
    grid: Grid,
}

/// His agent with one of his settings.
pub fn setting([h, c, v, divisor]: [f64; 4], is_original: bool) -> Result<AgentSpec> {
    let search = if is_original { "original" } else { "full" };
    format!("heuristic:h={h},c={c},v={v},divisor={divisor},search={search}").parse()
}

/// The median, the least and the most of five games.
fn spread(mut lines: [u8; 5]) -> [u8; 3] {
    lines.sort_unstable();
    [lines[2], lines[0], lines[4]]
}

impl Yokota {
    /// His rules, and as many pieces as his sequences have.
    pub fn setup(games: u64) -> Setup {
        Setup { max_pieces: Some(1000), ..Setup::new(Rules::TETRIX, games) }
    }

    pub fn new(setup: Setup) -> Result<Self> {
        let mut players = Vec::new();
        for (weights, _) in PUBLISHED {
            for is_original in [true, false] {
                players.push(Player::from(setting(weights, is_original)?));
            }
        }
        Ok(Self { grid: Grid::new(setup, &players, Measure::Lines) })
    }

    /// What these games show, once every setting has played one.
    fn finding(&self) -> Option<Finding> {
        let summaries: Vec<Summary> = self.grid.arms.iter().map(Arm::summary).collect::<Option<_>>()?;
        if summaries.iter().filter(|summary| summary.is_all_censored()).count() > PUBLISHED.len() {
            return Some(Finding::Capped { games: "Every game of most settings".to_owned() });
        }
        let mut within_spread = 0;
        let mut better = 0;
        let mut worse = 0;
        for (index, (_, his_lines)) in PUBLISHED.into_iter().enumerate() {
            let [original, full] = [2 * index, 2 * index + 1];
            let [_, least, most] = spread(his_lines).map(f64::from);
            within_spread += u32::from((least..=most).contains(&summaries[original].median));
            let verdict = self.grid.pair(full, original).map(|pair| pair.verdict);
            better += u32::from(verdict == Some(Verdict::Better));
            worse += u32::from(verdict == Some(Verdict::Worse));
        }
        Some(Finding::Reproduced { settings: PUBLISHED.len(), within_spread, better, worse })
    }

    fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(["#", "setting", "search", "his median", "his least", "his most"]);
        sheet.columns.extend(Summary::columns(self.grid.objective));
        for (index, arm) in self.grid.arms.iter().enumerate() {
            let ([h, c, v, _], his_lines) = PUBLISHED[index / 2];
            let mut row = vec![Entry::Count(index as u64 / 2 + 1), Entry::Text(format!("h{h}:c{c}:v{v}"))];
            if index % 2 == 0 {
                row.push(Entry::text("original"));
                row.extend(spread(his_lines).map(|lines| Entry::Count(lines.into())));
            } else {
                row.extend([Entry::text("full"), Entry::Blank, Entry::Blank, Entry::Blank]);
            }
            row.extend(Summary::entries(self.grid.objective, arm.summary()));
            sheet.rows.push(row);
        }
        sheet
    }

    fn figure(&self) -> Figure {
        let mut his = Series { name: "Yokota's five games, least to most".to_owned(), points: Vec::new() };
        let mut ours = Series { name: "These games, original search".to_owned(), points: Vec::new() };
        for (index, (_, his_lines)) in PUBLISHED.into_iter().enumerate() {
            let x = (index + 1) as f64;
            let [median, least, most] = spread(his_lines).map(f64::from);
            his.points.push(Point { interval: Some([least, most]), ..Point::at(x, median) });
            if let Some(summary) = self.grid.arms[2 * index].summary() {
                ours.points.push(Point { row: Some(2 * index), ..Point::at(x, summary.median) });
            }
        }
        Figure::lines("setting", "median lines", vec![his, ours])
    }
}

impl Job for Yokota {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        self.grid.report(Vec::from_iter(self.finding()), self.sheet(), self.figure())
    }

    fn json(&self) -> Value {
        let mut settings = Vec::new();
        for (index, arm) in self.grid.arms.iter().enumerate() {
            let mut value = arm.json();
            value["published_lines"] = json!((index % 2 == 0).then_some(PUBLISHED[index / 2].1));
            settings.push(value);
        }
        self.grid.json(json!({ "settings": settings }))
    }

    fn setup(&self) -> Setup {
        self.grid.setup.clone()
    }

    fn command(&self) -> CommandLine {
        self.grid.setup.add_options(CommandLine::new("sweep").option("preset", "yokota"))
    }
}
