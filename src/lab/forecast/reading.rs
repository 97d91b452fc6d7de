//! What two settings' samples say so far, in a way that stays true however often it is looked at.

use strum::Display;

use super::quantity::{Quantity, Sample};
use super::trial::MAX_SAMPLES;
use crate::lab::stats::moments::Moments;
use crate::text::{grouped, rounded};

/// The interval assumes a spread, and a few equal differences have none. This many agree by luck once in 128 times.
const MIN_PAIRS: u64 = 8;
/// If this many pairs show no difference at all, more are unlikely to.
const PAIRS_TO_GIVE_UP: u64 = 100;
/// After a verdict it plays on until the interval reaches no more than this share of the difference to either side.
const WANTED_PRECISION: f64 = 0.3;
/// The shares of wins are shown too, and this many rounds give each to within about five points.
const WANTED_ROUNDS: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// There is none yet, and games are still being played.
    Running,
    Better,
    Worse,
    /// It has finished without telling the settings apart.
    Close,
}

/// The current setting against the baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub quantity: Quantity,
    pub verdict: Verdict,
    /// From 0 to exactly 1. It goes on after a verdict, while the interval narrows.
    pub progress: f64,
    /// How many pairs it rests on.
    pub samples: u64,
    /// By how much the current setting was better in each pair.
    pub(super) gains: Moments,
    /// Where the true gain lies. With 95% confidence it does so at every moment.
    interval: Option<[f64; 2]>,
    /// Of the current setting's values, and of the baseline's.
    sums: [f64; 2],
    /// The pairs that showed no difference.
    ties: u64,
    /// The pairs in which one or both had only a lower bound.
    bounded: u64,
}

/// Taking in the pairs.
impl Reading {
    pub(super) fn new(quantity: Quantity) -> Self {
        Self {
            quantity,
            verdict: Verdict::Running,
            progress: 0.0,
            samples: 0,
            gains: Moments::default(),
            interval: None,
            sums: [0.0; 2],
            ties: 0,
            bounded: 0,
        }
    }

    /// Takes in one more pair, by the end of which this share of the budget is spent.
    pub(super) fn add(&mut self, current: &Sample, baseline: &Sample, share_of_budget: f64) {
        let gain = self.quantity.lead(current, baseline);
        self.gains.extend(&[gain]);
        self.samples += 1;
        self.sums[0] += self.quantity.value(current);
        self.sums[1] += self.quantity.value(baseline);
        self.ties += u64::from(gain == 0.0);
        let has_bound = current.merit.is_bound || baseline.merit.is_bound;
        self.bounded += u64::from(has_bound && self.quantity != Quantity::Wins);
        self.judge();
        self.progress = self.progress.max(self.share_done(share_of_budget));
        if self.progress == 1.0 && self.verdict == Verdict::Running {
            self.verdict = Verdict::Close;
        }
    }

    fn judge(&mut self) {
        let mean = self.gains.mean;
        let Some([mut low, mut high]) = self.gains.anytime_interval().filter(|_| self.could_have_verdict()) else {
            return;
        };
        if self.quantity == Quantity::Wins {
            // An upset that has not happened in n rounds may still happen 3 times in n.
            let least_margin = 100.0 * 3.0 / self.samples as f64;
            low = low.min(mean - least_margin).max(-100.0);
            high = high.max(mean + least_margin).min(100.0);
        }
        // All the intervals hold at once, so what an earlier one ruled out stays ruled out, and the verdict does not
        // flicker. Only a mean that changes sides takes it back.
        match (self.verdict, self.interval) {
            (Verdict::Better, Some([earlier_low, _])) if low <= 0.0 && mean > 0.0 => low = earlier_low.min(mean),
            (Verdict::Worse, Some([_, earlier_high])) if high >= 0.0 && mean < 0.0 => high = earlier_high.max(mean),
            _ => {}
        }
        self.verdict = if low > 0.0 {
            Verdict::Better
        } else if high < 0.0 {
            Verdict::Worse
        } else {
            Verdict::Running
        };
        self.interval = Some([low, high]);
    }

    /// How near it is to the first of its reasons to stop.
    fn share_done(&self, share_of_budget: f64) -> f64 {
        let samples = self.samples as f64;
        let mut share = share_of_budget.max(samples / MAX_SAMPLES as f64);
        if self.is_all_ties() && self.samples >= PAIRS_TO_GIVE_UP {
            share = 1.0;
        }
        if let (Verdict::Better | Verdict::Worse, Some([low, high])) = (self.verdict, self.interval) {
            // An interval narrows with the root of the number of pairs.
            let mean = self.gains.mean;
            let ratio = WANTED_PRECISION * mean / (mean - low).max(high - mean).max(f64::MIN_POSITIVE);
            let of_rounds = if self.quantity == Quantity::Wins { samples / WANTED_ROUNDS } else { 1.0 };
            share = share.max((ratio * ratio).min(of_rounds));
        }
        share.min(samples / MIN_PAIRS as f64).min(1.0)
    }

    pub(super) fn is_all_ties(&self) -> bool {
        self.ties == self.samples
    }

    /// Whether it has enough pairs for a verdict to be possible.
    pub fn could_have_verdict(&self) -> bool {
        self.samples >= MIN_PAIRS
    }
}

/// Its words.
impl Reading {
    /// The reading in a sentence. `baseline` names the setting that it is judged against.
    pub fn sentence(&self, baseline: &str) -> String {
        let samples = self.quantity.samples();
        if self.samples == 0 {
            return format!("Playing the first {samples} against {baseline}.");
        }
        if self.quantity == Quantity::Wins {
            return self.sentence_on_wins(baseline);
        }
        let gain = self.gains.mean;
        let is_all_ties = self.is_all_ties();
        let count = grouped(self.samples as f64, 0);
        match (self.verdict, self.interval) {
            (Verdict::Better | Verdict::Worse, Some([low, high])) => {
                let [near, far] = if gain > 0.0 { [low, high] } else { [high, low] }.map(|end| self.size(end));
                let amount = self.amount(gain);
                if self.bounded > 0 {
                    format!("At least {amount} {baseline} (between {near} and {far}, or more where no game ended).")
                } else {
                    format!("About {amount} {baseline} (between {near} and {far}).")
                }
            }
            (Verdict::Close, _) if is_all_ties && self.bounded == self.samples => {
                format!("Too close to call: this and {baseline} both last longer than {count} {samples} could tell.")
            }
            (Verdict::Close, _) if is_all_ties => format!("No difference from {baseline} in any of {count} {samples}."),
            (Verdict::Close, Some([low, high])) => {
                let (from, to) = (self.short_amount(low), self.amount(high));
                format!("Too close to call: anywhere from {from} to {to} {baseline}.")
            }
            _ if is_all_ties => format!("So far no difference from {baseline}."),
            _ => format!("So far {} {baseline}, which may be luck.", self.amount(gain)),
        }
    }

    fn sentence_on_wins(&self, baseline: &str) -> String {
        let [now, before] = self.sums.map(|sum| sum / self.samples as f64);
        match self.verdict {
            Verdict::Better => format!("Wins {now:.0}% of rounds, up from {before:.0}% with {baseline}."),
            Verdict::Worse => format!("Wins {now:.0}% of rounds, down from {before:.0}% with {baseline}."),
            Verdict::Close => format!("Wins {now:.0}% of rounds, against {before:.0}% with {baseline}."),
            Verdict::Running => format!("So far it wins {now:.0}% of rounds, against {before:.0}% with {baseline}."),
        }
    }

    /// The size of a gain or a loss.
    fn size(&self, gain: f64) -> String {
        rounded(self.quantity.shown(gain.abs()))
    }

    /// Such as "780 more".
    fn short_amount(&self, gain: f64) -> String {
        let is_increase = (gain >= 0.0) != self.quantity.is_fewer_better();
        let direction = match (self.quantity, is_increase) {
            (Quantity::Lifetime, true) => "times longer",
            (Quantity::Lifetime, false) => "times shorter",
            (_, true) => "more",
            (_, false) => "fewer",
        };
        format!("{} {direction}", self.size(gain))
    }

    /// Such as "780 more points a race than".
    fn amount(&self, gain: f64) -> String {
        let unit = if self.quantity == Quantity::Lifetime { "a life".to_owned() } else { self.quantity.unit() };
        format!("{} {unit} than", self.short_amount(gain))
    }
}
