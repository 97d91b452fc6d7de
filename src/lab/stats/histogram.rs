//! How often each result has occurred, for medians and survival curves.

use std::collections::BTreeMap;

/// One game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Observation {
    pub value: u64,
    /// The game was stopped early, so the value is only a lower bound.
    pub is_censored: bool,
}

/// Its size depends on how many different results there are, and not on the number of games.
#[derive(Clone, Debug, Default)]
pub struct Histogram {
    counts: BTreeMap<Observation, u64>,
    total: u64,
}

impl Histogram {
    pub fn add(&mut self, observation: Observation) {
        *self.counts.entry(observation).or_default() += 1;
        self.total += 1;
    }

    /// The greatest value, or 0 if there is none.
    pub fn max(&self) -> u64 {
        self.counts.last_key_value().map_or(0, |(observation, _)| observation.value)
    }

    /// The mean if every censored game had come to `value`.
    pub fn mean_with_censored_at(&self, value: u64) -> Option<f64> {
        let mut sum = 0.0;
        for (observation, &count) in &self.counts {
            sum += count as f64 * if observation.is_censored { value } else { observation.value } as f64;
        }
        (self.total > 0).then(|| sum / self.total as f64)
    }

    pub fn median(&self) -> f64 {
        (self.nth(self.total.saturating_sub(1) / 2) + self.nth(self.total / 2)) / 2.0
    }

    /// The value with `rank` others before it.
    fn nth(&self, rank: u64) -> f64 {
        let mut passed = 0;
        for (observation, count) in &self.counts {
            passed += count;
            if passed > rank {
                return observation.value as f64;
            }
        }
        0.0
    }

    /// The Kaplan-Meier estimate of the share of games that get beyond each value, as the corners of a staircase of
    /// (value, share). Steps of under 1% are gathered into larger ones.
    pub fn survival(&self) -> Vec<(f64, f64)> {
        let mut curve = vec![(0.0, 1.0)];
        let mut at_risk = self.total;
        let mut alive = 1.0;
        let mut last_shown = 1.0;
        for (observation, &count) in &self.counts {
            let before = alive;
            if !observation.is_censored {
                alive *= 1.0 - count as f64 / at_risk as f64;
            }
            at_risk -= count;
            if last_shown - alive >= 0.01 || at_risk == 0 {
                let value = observation.value as f64;
                curve.extend([(value, before), (value, alive)]);
                last_shown = alive;
            }
        }
        curve
    }
}
