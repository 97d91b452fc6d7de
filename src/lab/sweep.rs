//! One parameter as a curve, or two as a heat map.

use serde_json::{Value, json};

use super::compare::{CAP_ADVICE, arm_json, arms_sheet};
use super::grid::{Arm, Grid};
use super::job::arguments;
use super::setup::Setup;
use super::stats::{Measure, Paired, Verdict};
use super::{Figure, Job, Player, Point, Report, Schedule, Series};
use crate::agents::{AgentSpec, Domain, Param};
use crate::error::{Result, bad_input};
use crate::formats::sheet::Entry;
use crate::formats::spec::{read_value, write_value};
use crate::formats::text;
use crate::order::sort_by;

const MAX_VALUES: u64 = 100;

/// A parameter and the values to try.
#[derive(Clone, Debug)]
pub(crate) struct Axis {
    param: Param,
    values: Vec<f64>,
}

impl Axis {
    /// Reads `key` (its slider's range), `key=from:to:count` or `key=a,b,c`.
    pub fn parse(spec: &AgentSpec, written: &str) -> Result<Self> {
        let (key, list) = written.split_once('=').unwrap_or((written, ""));
        let param = &spec.params()[spec.index_of(key)?];
        if param.learning {
            return Err(bad_input!("`{}` affects only learning, and a sweep plays a frozen table", param.key));
        }
        let (min, max, _) = param.domain.range();
        let values = match list.split(':').collect::<Vec<_>>()[..] {
            [""] => param.domain.spread(min, max, 7),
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
        Ok(Self { param: param.clone(), values })
    }

    fn ticks(&self) -> Vec<String> {
        self.values.iter().map(|&value| write_value(&self.param, value)).collect()
    }
}

pub(crate) struct Sweep {
    base: Player,
    axes: Vec<Axis>,
    /// The values of each arm.
    points: Vec<Vec<f64>>,
    grid: Grid,
}

impl Sweep {
    pub fn new(setup: Setup, base: Player, axes: Vec<Axis>) -> Result<Self> {
        let points: Vec<Vec<f64>> = match &axes[..] {
            [x] => x.values.iter().map(|&x| vec![x]).collect(),
            [x, y] if x.param != y.param => {
                x.values.iter().flat_map(|&x| y.values.iter().map(move |&y| vec![x, y])).collect()
            }
            _ => return Err(bad_input!("a sweep takes one parameter, or two different ones")),
        };
        let player = |point: &Vec<f64>| {
            let mut spec = base.spec()?.clone();
            let mut changes = axes
                .iter()
                .zip(point)
                .map(|(axis, &value)| Ok((spec.index_of(&axis.param.key)?, value)))
                .collect::<Result<Vec<_>>>()?;
            sort_by(&mut changes, |a, b| a.0.cmp(&b.0));
            changes.into_iter().try_for_each(|(index, value)| spec.set(index, value))?;
            Ok(base.with_spec(spec))
        };
        let players = points.iter().map(player).collect::<Result<Vec<_>>>()?;
        Ok(Self { grid: Grid::new(setup, &players), base, axes, points })
    }

    fn means(&self) -> Vec<Option<f64>> {
        self.grid.arms.iter().map(Arm::mean_lines).collect()
    }

    fn best(&self) -> Option<usize> {
        let means = self.means().into_iter().enumerate().filter_map(|(index, mean)| Some((index, mean?)));
        means.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(index, _)| index)
    }

    fn finding(&self) -> Option<String> {
        let (arms, row) = (&self.grid.arms, self.best()?);
        let best = &arms[row];
        if arms.iter().all(|arm| arm.summary().is_none_or(|summary| summary.is_all_capped())) {
            return Some(CAP_ADVICE.to_owned());
        }
        let verdicts = arms.iter().filter_map(|arm| Paired::of(&best.results, &arm.results, Measure::Lines));
        let beaten = verdicts.filter(|pair| pair.verdict == Verdict::Better).count();
        let values = self.axes.iter().zip(&self.points[row]);
        let values: Vec<String> =
            values.map(|(axis, &value)| format!("{} {}", axis.param.label, write_value(&axis.param, value))).collect();
        let (setting, summary, others) = (values.join(" and "), best.summary()?.in_words(), arms.len() - 1);
        Some(format!(
            "The highest mean is at {setting}: {summary}. It is clearly ahead of {beaten} of the other {others} settings."
        ))
    }

    fn figure(&self) -> Figure {
        let x = &self.axes[0];
        if self.axes.len() == 2 || matches!(x.param.domain, Domain::Choice(_)) {
            let (label, ticks) = self.axes.get(1).map_or(("", vec![String::new()]), |y| (&*y.param.label, y.ticks()));
            return Figure::Heat {
                axes: [&*x.param.label, label].map(str::to_owned),
                ticks: [x.ticks(), ticks],
                values: self.means(),
            };
        }
        let point = |(row, &x): (usize, &f64)| {
            self.grid.arms[row].summary().map(|summary| Point {
                x,
                y: summary.mean_lines,
                interval: Some(summary.ci95),
                row: Some(row),
            })
        };
        let points = x.values.iter().enumerate().filter_map(point).collect();
        Figure::lines(&x.param.label, "mean lines", vec![Series { name: self.base.to_string(), points }])
    }
}

impl Job for Sweep {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        let keys: Vec<&str> = self.axes.iter().map(|axis| &*axis.param.key).collect();
        let entry = |(axis, &value): (&Axis, &f64)| match axis.param.domain {
            Domain::Choice(_) => Entry::Text(write_value(&axis.param, value)),
            _ => Entry::Number(value),
        };
        let sheet =
            arms_sheet(&self.grid.arms, &keys, |row| self.axes.iter().zip(&self.points[row]).map(entry).collect());
        Report {
            findings: self.finding().into_iter().collect(),
            sheet,
            players: self.grid.players(),
            figure: self.figure(),
        }
    }

    fn json(&self) -> Value {
        let params: Vec<Value> =
            self.axes.iter().map(|axis| json!({ "key": axis.param.key, "values": axis.ticks() })).collect();
        let settings: Vec<Value> = self.grid.arms.iter().map(arm_json).collect();
        self.grid.setup.json(json!({ "params": params, "settings": settings, "best": self.best() }))
    }

    fn arguments(&self) -> Vec<String> {
        let axes = self.axes.iter().map(|axis| ("param", format!("{}={}", axis.param.key, axis.ticks().join(","))));
        arguments("sweep", [("agent", self.base.to_string())].into_iter().chain(axes).chain(self.grid.setup.options()))
    }
}
