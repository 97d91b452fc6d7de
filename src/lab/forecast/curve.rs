//! The contest's quantity along one slider.

use super::sampler::{Sample, Sampler};
use super::trial::{Quantity, Trial, first_game};
use crate::lab::job::Schedule;
use crate::lab::player::Player;
use crate::lab::tasks::Task;

const POINTS: usize = 9;
/// A value is done after this many samples, or this many seconds of work.
const SAMPLES: usize = 200;
const BUDGET: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CurvePoint {
    /// The slider's value.
    pub value: f64,
    /// In the quantity's unit. For a lifetime it is the geometric mean.
    pub mean: f64,
    /// Where to draw it, from 0 for the worst point to 1 for the best. Lifetimes are drawn by their logarithm.
    pub height: f64,
    pub samples: usize,
}

struct Stop {
    value: f64,
    sampler: Sampler,
}

impl Stop {
    fn progress(&self) -> f64 {
        (self.sampler.samples.len() as f64 / SAMPLES as f64).max(self.sampler.seconds() / BUDGET).min(1.0)
    }
}

/// A rough look at many values. The highest of them is partly the luckiest, so confirm it before believing it.
pub(crate) struct Curve {
    quantity: Quantity,
    /// The player's own value.
    own_value: f64,
    /// In the order of their values.
    stops: Vec<Stop>,
    next_id: u64,
}

fn mean(samples: &[Sample]) -> f64 {
    samples.iter().map(|sample| sample.value).sum::<f64>() / samples.len() as f64
}

impl Curve {
    /// Tries the player's own value of its parameter `index`, and others along the slider. It leaves out those that
    /// need another computed table, which would take seconds that the visitor has not asked for.
    pub fn new(trial: Trial, player: &Player, index: usize) -> Self {
        let mut curve = Self { quantity: trial.quantity(), own_value: 0.0, stops: Vec::new(), next_id: 0 };
        let Ok(spec) = player.spec() else { return curve };
        let Some(param) = spec.params().get(index).filter(|param| !param.learning) else { return curve };
        curve.own_value = spec.values()[index];

        let (min, max, step) = param.domain.range();
        let mut values = param.domain.spread(min, max, POINTS);
        for value in &mut values {
            // On a notch of the slider, so that taking the value puts the slider exactly there.
            *value = min + ((*value - min) / step).round() * step;
        }
        values.push(curve.own_value);
        values.sort_by(f64::total_cmp);
        values.dedup_by(|a, b| (*a - *b).abs() < 1e-9);

        let method = trial.method(first_game::CURVE, player);
        for value in values {
            let mut changed = spec.clone();
            let is_own = (value - curve.own_value).abs() < 1e-9;
            if (is_own || changed.set(index, value).is_ok()) && changed.computed_tables() == spec.computed_tables() {
                let value = changed.values()[index];
                curve.stops.push(Stop { value, sampler: Sampler::new(&method, &player.with_spec(changed)) });
            }
        }
        curve
    }

    fn sampled(&self) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(|stop| !stop.sampler.samples.is_empty())
    }

    /// The values that have a sample so far, from the lowest up.
    pub fn points(&self) -> Vec<CurvePoint> {
        let means: Vec<f64> = self.sampled().map(|stop| mean(&stop.sampler.samples)).collect();
        let lowest = means.iter().copied().fold(f64::INFINITY, f64::min);
        let highest = means.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let height_of = |mean: f64| {
            let share = if highest > lowest { (mean - lowest) / (highest - lowest) } else { 0.5 };
            if self.quantity.is_fewer_better() { 1.0 - share } else { share }
        };
        let point = |(stop, mean): (&Stop, f64)| CurvePoint {
            value: stop.value,
            mean: if self.quantity == Quantity::Lifetime { libm::exp(mean) } else { mean },
            height: height_of(mean),
            samples: stop.sampler.samples.len(),
        };
        self.sampled().zip(means).map(point).collect()
    }

    /// The value with the best mean so far. Of equals, it is the one nearest to the player's own.
    pub fn best(&self) -> Option<f64> {
        let distance = |point: &CurvePoint| (point.value - self.own_value).abs();
        let points = self.points();
        let best = points.iter().max_by(|a, b| a.height.total_cmp(&b.height).then(distance(b).total_cmp(&distance(a))));
        best.map(|point| point.value)
    }
}

impl Schedule for Curve {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let open = self.stops.iter_mut().filter(|stop| stop.progress() < 1.0 && stop.sampler.issued < SAMPLES);
        let behind = open.min_by_key(|stop| stop.sampler.issued)?;
        self.next_id += 1;
        Some((self.next_id, behind.sampler.issue(self.next_id)))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        for stop in &mut self.stops {
            stop.sampler.finish(id, &task);
        }
    }

    fn progress(&self) -> f64 {
        if self.stops.is_empty() {
            return 1.0;
        }
        self.stops.iter().map(Stop::progress).sum::<f64>() / self.stops.len() as f64
    }

    fn wants(&self, id: u64) -> bool {
        self.stops.iter().any(|stop| stop.progress() < 1.0 && stop.sampler.awaits(id))
    }
}
