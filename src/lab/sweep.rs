//! One parameter as a curve, or two as a heat map.

use serde_json::{Value, json};

use super::command::CommandLine;
use super::defaults::Purpose;
use super::finding::Finding;
use super::grid::{Arm, Grid};
use super::job::{Job, Schedule};
use super::paired::Verdict;
use super::player::Player;
use super::report::{Figure, Point, Report, Series};
use super::setup::Setup;
use super::summary::Summary;
use crate::agents::spec_text::{read_value, write_value};
use crate::agents::{AgentSpec, Domain, Param};
use crate::engine::Measure;
use crate::error::{Result, bad_input};
use crate::formats::sheet::Entry;
use crate::text;

const DEFAULT_VALUES: usize = 7;
/// Each value of a setting that shapes learning takes a training of its own.
const DEFAULT_VALUES_TO_LEARN: usize = 3;
const MAX_VALUES: u64 = 100;

/// A parameter and the values to try.
#[derive(Clone, Debug)]
pub struct Axis {
    /// The parameter's place in the spec.
    index: usize,
    param: Param,
    values: Vec<f64>,
}

impl Axis {
    /// Reads `key` (its slider's range), `key=from:to:count` or `key=a,b,c`.
    pub fn parse(spec: &AgentSpec, written: &str) -> Result<Self> {
        let (key, list) = written.split_once('=').unwrap_or((written, ""));
        let index = spec.index_of(key)?;
        let param = &spec.params()[index];
        if param.switches_learning {
            return Err(bad_input!("a sweep plays frozen tables, so `{}` has no effect on it", param.key));
        }
        let (min, max, _) = param.domain.range();
        let values = match list.split(':').collect::<Vec<_>>()[..] {
            [""] if param.learning => param.domain.spread(min, max, DEFAULT_VALUES_TO_LEARN),
            [""] => param.domain.spread(min, max, DEFAULT_VALUES),
            [from, to, count] => {
                let count = text::whole("the number of values", count, 2..=MAX_VALUES)?;
                param.domain.spread(read_value(param, from)?, read_value(param, to)?, count as usize)
            }
            [list] => list.split(',').map(|value| read_value(param, value)).collect::<Result<_>>()?,
            _ => return Err(bad_input!("write the values of `{}` as `from:to:count` or `a,b,c`", param.key)),
        };
        if values.len() as u64 > MAX_VALUES {
            return Err(bad_input!("a sweep takes at most {MAX_VALUES} values of a parameter"));
        }
        Ok(Self { index, param: param.clone(), values })
    }

    /// The key to vary where none is chosen: that of the agent's first main slider.
    pub fn default_key(spec: &AgentSpec) -> Option<String> {
        let can_vary = |param: &&Param| Self::parse(spec, &param.key).is_ok();
        let params = || spec.params().iter().filter(can_vary);
        let slider = params().find(|param| param.main && !matches!(param.domain, Domain::Choice(_)));
        slider.or(params().next()).map(|param| param.key.to_string())
    }

    fn is_choice(&self) -> bool {
        matches!(self.param.domain, Domain::Choice(_))
    }

    fn ticks(&self) -> Vec<String> {
        self.values.iter().map(|&value| write_value(&self.param, value)).collect()
    }

    /// The fewest decimals that show each value to three digits or in full, and tell all of them apart.
    fn decimals(&self) -> u8 {
        const MAX_DECIMALS: u8 = 12;
        let is_enough = |&decimals: &u8| {
            let scale = libm::pow(10.0, f64::from(decimals));
            let cut = |value: f64| (value * scale).round() / scale;
            let is_clear = |&value: &f64| cut(value) == value || value.abs() * scale >= 100.0;
            let stands_apart = |&a: &f64| self.values.iter().all(|&b| a == b || cut(a) != cut(b));
            self.values.iter().all(is_clear) && self.values.iter().all(stands_apart)
        };
        (0..MAX_DECIMALS).find(is_enough).unwrap_or(MAX_DECIMALS)
    }

    fn labels(&self) -> Vec<String> {
        self.values.iter().map(|&value| self.entry(value).to_string()).collect()
    }

    fn entry(&self, value: f64) -> Entry {
        if self.is_choice() {
            Entry::Text(write_value(&self.param, value))
        } else {
            Entry::Fixed { value, decimals: self.decimals() }
        }
    }
}

pub struct Sweep {
    base: Player,
    axes: Vec<Axis>,
    /// For each arm, its value on each axis.
    points: Vec<Vec<f64>>,
    grid: Grid,
}

/// The base player with a value on each axis.
fn player_at(base: &Player, axes: &[Axis], point: &[f64]) -> Result<Player> {
    let mut changes: Vec<(usize, f64)> = axes.iter().map(|axis| axis.index).zip(point.iter().copied()).collect();
    // The first parameter may reset the others, so it goes first.
    changes.sort_by_key(|&(index, _)| index);
    let mut spec = base.spec()?.clone();
    for (index, value) in changes {
        spec.set(index, value)?;
    }
    Ok(base.with_spec(spec))
}

impl Sweep {
    pub fn new(setup: Setup, base: Player, axes: Vec<Axis>, measure: Measure) -> Result<Self> {
        let mut points = Vec::new();
        match &axes[..] {
            [only] => points.extend(only.values.iter().map(|&x| vec![x])),
            [first, second] if first.index != second.index => {
                for &x in &first.values {
                    points.extend(second.values.iter().map(|&y| vec![x, y]));
                }
            }
            _ => return Err(bad_input!("a sweep takes one parameter, or two different ones")),
        }
        let players = points.iter().map(|point| player_at(&base, &axes, point)).collect::<Result<Vec<_>>>()?;
        Ok(Self { grid: Grid::new(setup, &players, measure), base, axes, points })
    }

    fn summaries(&self) -> Vec<Option<Summary>> {
        self.grid.arms.iter().map(Arm::summary).collect()
    }

    /// The first setting with the best mean. There is none if it reached the cap in every game, and so did another.
    fn best(&self, summaries: &[Option<Summary>]) -> Option<usize> {
        let figures = self.grid.ranking_figures();
        let highest = figures.iter().flatten().copied().reduce(f64::max)?;
        let best = figures.iter().position(|&figure| figure == Some(highest))?;
        (always_capped(summaries) < 2).then_some(best)
    }

    fn finding(&self, summaries: &[Option<Summary>]) -> Option<Finding> {
        let Some(best) = self.best(summaries) else {
            let capped = always_capped(summaries);
            return (capped > 0).then(|| Finding::Capped { games: format!("Every game of {capped} settings") });
        };
        let summary = summaries[best]?;
        let figures = self.grid.ranking_figures();
        if figures.len() > 1 && figures.iter().all(|&figure| figure == figures[best]) {
            return Some(Finding::AllSettingsTie(summary));
        }
        let mut setting = Vec::new();
        for (axis, &value) in self.axes.iter().zip(&self.points[best]) {
            setting.push(format!("{} {}", axis.param.label, axis.entry(value)));
        }
        let pairs = (0..summaries.len()).filter_map(|other| self.grid.pair(best, other));
        let beaten = pairs.filter(|pair| pair.verdict == Verdict::Better).count();
        Some(Finding::BestSetting { setting: setting.join(" and "), summary, beaten, others: summaries.len() - 1 })
    }

    fn figure(&self, summaries: &[Option<Summary>]) -> Figure {
        let x = &self.axes[0];
        let heat_map = |label: &str, ticks: Vec<String>| Figure::Heat {
            axes: [x.param.label.to_string(), label.to_owned()],
            ticks: [x.labels(), ticks],
            values: summaries.iter().map(|summary| summary.map(|summary| summary.mean)).collect(),
        };
        if let Some(y) = self.axes.get(1) {
            return heat_map(&y.param.label, y.labels());
        }
        if x.is_choice() {
            return heat_map("", vec![String::new()]);
        }
        let mut points = Vec::new();
        for (row, summary) in summaries.iter().enumerate() {
            if let Some(summary) = summary {
                points.push(Point { x: x.values[row], y: summary.mean, interval: summary.interval(), row: Some(row) });
            }
        }
        let series = Series { name: self.base.label(), points };
        Figure::lines(&x.param.label, &format!("mean {}", self.grid.measure()), vec![series])
    }
}

/// How many settings reached the cap in every game.
fn always_capped(summaries: &[Option<Summary>]) -> usize {
    summaries.iter().flatten().filter(|summary| summary.is_all_censored()).count()
}

impl Job for Sweep {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        let summaries = self.summaries();
        let keys: Vec<&str> = self.axes.iter().map(|axis| &*axis.param.key).collect();
        let values = |row: usize| self.axes.iter().zip(&self.points[row]).map(|(axis, &x)| axis.entry(x)).collect();
        let findings = self.finding(&summaries).into_iter().chain(self.grid.unfinished_note()).collect();
        self.grid.report(findings, self.grid.sheet(&keys, values), self.figure(&summaries))
    }

    fn json(&self) -> Value {
        let params: Vec<Value> =
            self.axes.iter().map(|axis| json!({ "key": axis.param.key, "values": axis.ticks() })).collect();
        let mut value = json!({ "params": params, "best": self.best(&self.summaries()), "verdict_about": "mean" });
        value["settings"] = self.grid.arms.iter().map(Arm::json).collect();
        self.grid.json(value)
    }

    fn setup(&self) -> Setup {
        self.grid.setup.clone()
    }

    fn command(&self) -> CommandLine {
        let params = self.axes.iter().map(|axis| format!("{}={}", axis.param.key, axis.ticks().join(",")));
        let command = CommandLine::new("sweep").option("agent", &self.base).options("param", params);
        self.grid.add_options(command, Purpose::Sweep)
    }
}
