//! How many lines an agent clears in a game, even if no game could be played to its end: independent repeats of
//! splitting, until their mean is precise enough.

use serde_json::{Value, json};

use super::command::CommandLine;
use super::estimate::Estimate;
use super::finding::Finding;
use super::in_order::InOrder;
use super::job::{Job, Schedule};
use super::player::Player;
use super::report::{Figure, Point, Report, Series};
use super::setup::Setup;
use super::tasks::Task;
use super::tasks::splitting::{Repeat, Splitting};
use crate::engine::Rules;
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};

/// The spread of fewer repeats than this is too uncertain to stop on.
const MIN_REPEATS: u64 = 15;
/// After this many repeats without a top-out, a lower bound is all that so few paths will find.
const REPEATS_FOR_A_BOUND: u64 = 5;
/// If that bound took fewer pieces than this for each path, the paths died out early, and a new round has more of them.
const PIECES_A_PATH_TO_SETTLE: u64 = 500;
const MORE_PATHS: usize = 4;
/// The repeats of the second round are numbered from here.
const SECOND_ROUND: u64 = 1 << 32;

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// The paths from each level in one repeat.
    pub paths: usize,
    /// Stop once the interval reaches no more than this share of the estimate to either side, on average.
    pub precision: f64,
    /// Stop after the repeat that brings all the pieces played to this many.
    pub max_pieces: u64,
}

impl Default for Effort {
    fn default() -> Self {
        Self { paths: 400, precision: 0.2, max_pieces: 20_000_000 }
    }
}

pub struct Lifetime {
    player: Player,
    rules: Rules,
    seed: u64,
    effort: Effort,
    /// What the first round found, once it has given way to a second with more paths.
    first_round: Option<Estimate>,
    next_index: u64,
    order: InOrder<Repeat>,
    /// The repeats that count: all up to the one after which there were enough.
    repeats: Vec<Repeat>,
    progress: f64,
}

impl Lifetime {
    pub fn new(player: Player, rules: Rules, seed: u64, effort: Effort) -> Result<Self> {
        Self::check_rules(rules)?;
        let player = player.frozen();
        Ok(Self {
            player,
            rules,
            seed,
            effort,
            first_round: None,
            next_index: 0,
            order: InOrder::new(),
            repeats: Vec::new(),
            progress: 0.0,
        })
    }

    /// Splitting takes every game to go on until it is lost.
    pub(super) fn check_rules(rules: Rules) -> Result<()> {
        if rules.dig > 0 {
            return Err(bad_input!("a dig race ends once its garbage is cleared, so it has no lifetime"));
        }
        Ok(())
    }

    pub fn estimate(&self) -> Option<Estimate> {
        let Some(mut estimate) = Estimate::of(&self.repeats) else { return self.first_round };
        estimate.pieces += self.first_round.map_or(0, |first| first.pieces);
        Some(estimate)
    }

    fn paths(&self) -> usize {
        if self.first_round.is_some() { MORE_PATHS * self.effort.paths } else { self.effort.paths }
    }

    /// Whether a second round is to come, unless a path still tops out in the first.
    fn needs_more_paths(&self, estimate: &Estimate) -> bool {
        let is_cheap = estimate.pieces < self.effort.max_pieces.min(PIECES_A_PATH_TO_SETTLE * self.effort.paths as u64);
        estimate.lower_bound && is_cheap && self.first_round.is_none()
    }

    /// Counts the next repeat in order.
    fn count(&mut self, repeat: Repeat) {
        self.repeats.push(repeat);
        let Some(estimate) = self.estimate() else { return };
        if !self.needs_more_paths(&estimate) {
            self.progress = self.progress.max(self.share_done(&estimate));
        } else if estimate.repeats == REPEATS_FOR_A_BOUND {
            self.first_round = Some(estimate);
            self.repeats.clear();
            self.next_index = SECOND_ROUND;
            self.order = InOrder::starting_at(SECOND_ROUND);
        }
    }

    /// How near the estimate is to being enough, which it is at 1.
    fn share_done(&self, estimate: &Estimate) -> f64 {
        let repeats = estimate.repeats as f64;
        let of_the_goal = match estimate.precision() {
            // An interval narrows with the root of the number of repeats.
            Some(precision) => {
                let ratio = self.effort.precision / precision.max(f64::MIN_POSITIVE);
                (ratio * ratio).min(repeats / MIN_REPEATS as f64)
            }
            None if estimate.lower_bound => repeats / REPEATS_FOR_A_BOUND as f64,
            None => repeats / MIN_REPEATS as f64,
        };
        of_the_goal.max(estimate.pieces as f64 / self.effort.max_pieces as f64).min(1.0)
    }

    fn findings(&self) -> Vec<Finding> {
        let Some(estimate) = self.estimate() else { return Vec::new() };
        let mut findings = vec![Finding::Lifetime(estimate)];
        if estimate.lower_bound {
            findings.push(Finding::OnlyABound);
        } else if self.progress == 1.0 && estimate.precision().is_some_and(|reached| reached > self.effort.precision) {
            findings.push(Finding::ShortOfPrecision { pieces: self.effort.max_pieces });
        }
        findings
    }

    /// The estimate as it settled, at up to about fifty points.
    fn figure(&self) -> Figure {
        let mut points = Vec::new();
        let stride = self.repeats.len() / 50 + 1;
        for count in (1..=self.repeats.len()).rev().step_by(stride) {
            if let Some(Estimate { mean_lines, ci95, lower_bound: false, .. }) = Estimate::of(&self.repeats[..count]) {
                let interval = ci95.filter(|_| count >= 5);
                points.insert(0, Point { interval, ..Point::at(count as f64, mean_lines) });
            }
        }
        Figure::lines("repeats", "estimated lines a game", vec![Series { name: self.player.label(), points }])
    }
}

impl Schedule for Lifetime {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.progress == 1.0 {
            return None;
        }
        let index = self.next_index;
        self.next_index += 1;
        let splitting = Splitting::new(self.player.clone(), self.rules, self.seed, index, self.paths());
        Some((index, Task::Splitting(Box::new(splitting))))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        let Task::Splitting(splitting) = task else { return };
        for repeat in self.order.add(id, vec![splitting.repeat]) {
            if self.wants(id) {
                self.count(repeat);
            }
        }
    }

    fn progress(&self) -> f64 {
        self.progress
    }

    fn wants(&self, id: u64) -> bool {
        self.progress < 1.0 && (self.first_round.is_none() || id >= SECOND_ROUND)
    }
}

impl Job for Lifetime {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let mut sheet = Sheet::new(["agent"].into_iter().chain(Estimate::COLUMNS));
        sheet.rows.push([vec![Entry::Text(self.player.label())], Estimate::entries(self.estimate())].concat());
        Report { findings: self.findings(), sheet, figure: self.figure(), ..Report::default() }
    }

    fn json(&self) -> Value {
        let mut value = json!(self.estimate());
        value["agent"] = self.player.to_string().into();
        value["rules"] = json!(self.rules);
        value["seed"] = self.seed.into();
        value["paths"] = self.paths().into();
        value
    }

    fn setup(&self) -> Setup {
        Setup::open_ended(self.rules, self.seed)
    }

    fn command(&self) -> CommandLine {
        CommandLine::new("lifetime")
            .option("agent", &self.player)
            .option("rules", self.rules)
            .option("seed", self.seed)
            .option("paths", self.effort.paths)
            .option("precision", self.effort.precision)
            .option("max-pieces", self.effort.max_pieces)
    }
}
