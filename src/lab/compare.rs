//! Players on paired games. With one player, this is `stacklab run`.

use serde_json::Value;

use super::command::CommandLine;
use super::defaults::Purpose;
use super::finding::Finding;
use super::grid::{Arm, Grid};
use super::job::{Job, Schedule};
use super::paired::{Paired, Verdict};
use super::player::Player;
use super::report::{Figure, Point, Report, Series};
use super::setup::Setup;
use crate::engine::Measure;
use crate::formats::sheet::Entry;

pub struct Compare {
    pub grid: Grid,
}

fn letter(index: usize) -> String {
    char::from(b'A' + (index % 26) as u8).to_string()
}

impl Compare {
    pub fn new(setup: Setup, players: &[Player], measure: Measure) -> Self {
        Self { grid: Grid::new(setup, players, measure) }
    }

    fn name(&self, index: usize) -> String {
        format!("{}: {}", letter(index), self.grid.arms[index].player.label())
    }

    /// The player that is better than every other.
    fn winner(&self) -> Option<usize> {
        let count = self.grid.arms.len();
        let beats = |a, b| self.grid.pair(a, b).is_some_and(|pair| pair.verdict == Verdict::Better);
        (0..count).find(|&a| (0..count).all(|b| a == b || beats(a, b)))
    }

    fn findings(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let Some(winner) = self.winner().filter(|_| self.grid.arms.len() > 2) {
            findings.push(Finding::BestOfAll { name: letter(winner), measure: self.grid.measure() });
        }
        for other in 1..self.grid.arms.len() {
            findings
                .extend(self.grid.pair(0, other).map(|paired| Finding::Pair { names: [0, other].map(letter), paired }));
        }
        findings.dedup();
        if let [only] = &self.grid.arms[..] {
            findings.extend(only.summary().map(Finding::Mean));
        }
        findings.extend(self.grid.unfinished_note());
        findings.extend(self.grid.arms.iter().filter_map(|arm| arm.forfeit_finding(&self.grid.setup)));
        findings
    }

    fn survival_curves(&self) -> Figure {
        let mut series = Vec::new();
        for (index, arm) in self.grid.arms.iter().enumerate() {
            let curve = arm.totals().measured.histogram.survival();
            let points = curve.into_iter().map(|(value, share)| Point::at(value, 100.0 * share)).collect();
            series.push(Series { name: self.name(index), points });
        }
        let measure = self.grid.measure();
        let share = if self.grid.objective.is_length() { "games alive (%)" } else { "games with more (%)" };
        Figure::lines(&measure.to_string(), share, series)
    }
}

impl Job for Compare {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        let sheet = self.grid.sheet(&["agent"], |index| vec![Entry::Text(self.name(index))]);
        self.grid.report(self.findings(), sheet, self.survival_curves())
    }

    fn json(&self) -> Value {
        if let [only] = &self.grid.arms[..] {
            return self.grid.json(only.json());
        }
        let mut value = Paired::json(self.grid.pair(0, 1));
        value["winner"] = self.winner().into();
        value["agents"] = self.grid.arms.iter().map(Arm::json).collect();
        self.grid.json(value)
    }

    fn setup(&self) -> Setup {
        self.grid.setup.clone()
    }

    fn command(&self) -> CommandLine {
        let (name, purpose) =
            if self.grid.arms.len() == 1 { ("run", Purpose::Run) } else { ("compare", Purpose::Compare) };
        let command = CommandLine::new(name).options("agent", self.grid.arms.iter().map(|arm| &arm.player));
        self.grid.add_options(command, purpose)
    }
}
