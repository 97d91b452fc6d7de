//! The contest's figure along one slider.

use super::quantity::{Quantity, Sample};
use super::rounds::Rounds;
use super::trial::{Trial, first_game};
use crate::lab::job::Schedule;
use crate::lab::player::Player;
use crate::lab::stats::moments::Moments;
use crate::lab::tasks::Task;

const POINTS: usize = 9;
/// A value is done after this many samples, or this many seconds of work.
const SAMPLES: usize = 200;
const BUDGET_SECONDS: f64 = 1.5;
/// Fewer samples say too little of their spread for a point to be drawn.
const MIN_SAMPLES: usize = 4;
/// Nine values have nine chances to look good by luck, so an offer needs more pairs than a verdict does.
const MIN_PAIRS_TO_OFFER: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    /// The slider's value.
    pub value: f64,
    /// In the quantity's unit. For a lifetime it is the geometric mean.
    pub mean: f64,
    /// Where to draw the mean, from 0 for the worst to 1 for the best. Lifetimes are drawn by their logarithm.
    pub height: f64,
    /// The same for the ends of its 95% interval, the lower first.
    pub band: [f64; 2],
}

/// A rough look at many values.
pub struct Curve {
    quantity: Quantity,
    /// From the lowest up, one for each setting of `rounds`.
    values: Vec<f64>,
    rounds: Rounds,
}

impl Curve {
    /// Tries the player's own value of its parameter `index`, and others along the slider. It leaves out those that
    /// need another table that is slow to build, which would take seconds that the visitor has not asked for.
    pub fn new(trial: Trial, player: &Player, index: usize) -> Self {
        // The seat's own figure needs no opponents, and shows a slope even where it never wins.
        let quantity = if trial.is_battle() { Quantity::Wins } else { trial.figure() };
        let own_tables = player.needed_models();
        let mut stops = stops(player, index);
        stops.retain(|(_, other)| other.needed_models().iter().all(|id| id.is_quick() || own_tables.contains(id)));
        let (values, players): (Vec<f64>, Vec<Player>) = stops.into_iter().unzip();
        Self { quantity, values, rounds: Rounds::new(trial, quantity, first_game::CURVE, &players) }
    }

    pub fn quantity(&self) -> Quantity {
        self.quantity
    }

    fn samples(&self, stop: usize) -> &[Sample] {
        &self.rounds.settings[stop].samples
    }

    fn progress_of(&self, stop: usize) -> f64 {
        let count = self.samples(stop).len() as f64;
        let share = (count / SAMPLES as f64).max(self.rounds.settings[stop].seconds / BUDGET_SECONDS);
        share.min(count / MIN_SAMPLES as f64).min(1.0)
    }

    /// The values that have samples enough so far, from the lowest up. The intervals fill the height between them, so
    /// that a curve which is only noise lies flat within its band.
    pub fn points(&self) -> Vec<CurvePoint> {
        let mut estimates = Vec::new();
        for (stop, &value) in self.values.iter().enumerate() {
            let values: Vec<f64> = self.samples(stop).iter().map(|sample| self.quantity.value(sample)).collect();
            let moments = Moments::of(&values);
            if let Some(interval) = moments.student_interval().filter(|_| values.len() >= MIN_SAMPLES) {
                estimates.push((value, moments.mean, interval));
            }
        }
        let lowest = estimates.iter().map(|(_, _, [low, _])| *low).fold(f64::INFINITY, f64::min);
        let highest = estimates.iter().map(|(_, _, [_, high])| *high).fold(f64::NEG_INFINITY, f64::max);
        let height_of = |mean: f64| {
            let share = if highest > lowest { (mean - lowest) / (highest - lowest) } else { 0.5 };
            if self.quantity.is_fewer_better() { 1.0 - share } else { share }
        };
        let point = |(value, mean, interval): (f64, f64, [f64; 2])| {
            let [a, b] = interval.map(height_of);
            CurvePoint { value, mean: self.quantity.shown(mean), height: height_of(mean), band: [a.min(b), a.max(b)] }
        };
        estimates.into_iter().map(point).collect()
    }

    /// The value that is most clearly better than those tried on both sides of `present`.
    pub fn clearly_better_than(&self, present: f64) -> Option<f64> {
        let below = self.values.iter().rposition(|&value| value <= present);
        let above = self.values.iter().position(|&value| value >= present);
        let proven_gain = |stop: usize| {
            let gains = below.into_iter().chain(above).map(|neighbour| self.proven_gain(stop, neighbour));
            gains.fold(f64::INFINITY, f64::min)
        };
        let best = (0..self.values.len()).max_by(|&a, &b| proven_gain(a).total_cmp(&proven_gain(b)))?;
        (proven_gain(best) > 0.0).then(|| self.values[best])
    }

    /// The low end of the interval of one stop's gain over another.
    fn proven_gain(&self, stop: usize, other: usize) -> f64 {
        let pairs = self.samples(stop).iter().zip(self.samples(other));
        let gains: Vec<f64> = pairs.map(|(own, others)| self.quantity.lead(own, others)).collect();
        Moments::of(&gains).anytime_interval().filter(|_| gains.len() >= MIN_PAIRS_TO_OFFER).map_or(0.0, |[low, _]| low)
    }
}

/// The player's own value and others along its slider, each with the player that it gives.
fn stops(player: &Player, index: usize) -> Vec<(f64, Player)> {
    let Ok(spec) = player.spec() else { return Vec::new() };
    let Some(param) = spec.params().get(index) else { return Vec::new() };
    let (min, max, step) = param.domain.range();
    let mut stops = vec![(spec.values()[index], player.clone())];
    for value in param.domain.spread(min, max, POINTS) {
        // On a notch of the slider, so that taking the value puts the slider exactly there.
        let notch = min + ((value - min) / step).round() * step;
        let mut changed = spec.clone();
        if changed.set(index, notch).is_ok() {
            stops.push((changed.values()[index], player.with_spec(changed)));
        }
    }
    stops.sort_by(|a, b| a.0.total_cmp(&b.0));
    stops.dedup_by(|a, b| a.0 == b.0);
    stops
}

impl Schedule for Curve {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let issued = |stop: usize| self.rounds.settings[stop].issued;
        let open = (0..self.values.len()).filter(|&stop| self.progress_of(stop) < 1.0 && issued(stop) < SAMPLES);
        let behind = open.min_by_key(|&stop| issued(stop))?;
        self.rounds.issue(behind)
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        self.rounds.finish(id, &task);
    }

    fn progress(&self) -> f64 {
        if self.values.is_empty() {
            return 1.0;
        }
        (0..self.values.len()).map(|stop| self.progress_of(stop)).sum::<f64>() / self.values.len() as f64
    }

    fn wants(&self, id: u64) -> bool {
        self.progress() < 1.0 && self.rounds.awaits(id)
    }
}
