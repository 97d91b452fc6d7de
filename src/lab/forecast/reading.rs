//! What two settings' samples say so far, in a way that stays true however often it is looked at.

use strum::Display;

use super::sampler::{MOST_SAMPLES, Sample};
use super::trial::Quantity;
use crate::formats::text::{grouped, rounded};
use crate::lab::stats::moments::Moments;

/// The interval assumes a spread, and a few equal differences have none. This many agree by luck once in 128 times.
const LEAST_PAIRS: u64 = 8;
/// If this many pairs show no difference at all, more are unlikely to.
const PAIRS_TO_GIVE_UP: u64 = 100;
/// After a verdict it plays on until the interval reaches no more than this share of the difference to either side.
const WANTED_PRECISION: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    /// There is none yet, and games are still being played.
    Running,
    Better,
    Worse,
    /// It has finished without telling the settings apart.
    Close,
}

/// The current setting against the baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reading {
    pub quantity: Quantity,
    pub verdict: Verdict,
    /// From 0 to exactly 1. It goes on after a verdict, while the interval narrows.
    pub progress: f64,
    /// How many pairs it rests on.
    pub samples: u64,
    /// The current setting less the baseline, in the quantity's unit. For a lifetime it is their ratio.
    pub difference: Option<f64>,
    /// Where the true difference lies. With 95% confidence it does so at every moment.
    pub interval: Option<[f64; 2]>,
    /// The pairs that showed no difference.
    ties: u64,
    /// The pairs in which one or both had only a lower bound.
    bounded: u64,
}

/// The difference that a pair of samples proves. Where the lesser is only a lower bound, it could be the greater.
fn proven_difference(current: &Sample, baseline: &Sample) -> f64 {
    let lesser = if current.value < baseline.value { current } else { baseline };
    if lesser.is_lower_bound { 0.0 } else { current.value - baseline.value }
}

impl Reading {
    /// Goes through the pairs in order, until they settle the matter or have taken `budget` seconds of work.
    pub(super) fn of(quantity: Quantity, current: &[Sample], baseline: &[Sample], budget: f64) -> Self {
        let mut reading = Self {
            quantity,
            verdict: Verdict::Running,
            progress: 0.0,
            samples: 0,
            difference: None,
            interval: None,
            ties: 0,
            bounded: 0,
        };
        let mut gains = Moments::default();
        let mut seconds = 0.0;
        for (current, baseline) in current.iter().zip(baseline) {
            let difference = proven_difference(current, baseline);
            gains.extend(&[if quantity.is_fewer_better() { -difference } else { difference }]);
            seconds += current.seconds + baseline.seconds;
            reading.ties += u64::from(difference == 0.0);
            reading.bounded += u64::from(current.is_lower_bound || baseline.is_lower_bound);
            reading.judge(&gains);
            reading.progress = reading.progress.max(reading.share_done(seconds / budget));
            if reading.progress == 1.0 {
                break;
            }
        }
        if reading.progress == 1.0 && reading.verdict == Verdict::Running {
            reading.verdict = Verdict::Close;
        }
        if quantity == Quantity::Lifetime {
            reading.difference = reading.difference.map(libm::exp);
            reading.interval = reading.interval.map(|bounds| bounds.map(libm::exp));
        }
        if quantity.is_fewer_better() {
            reading.difference = reading.difference.map(|gain| -gain);
            reading.interval = reading.interval.map(|[low, high]| [-high, -low]);
        }
        reading
    }

    fn judge(&mut self, gains: &Moments) {
        let mean = gains.mean;
        self.samples = gains.count;
        self.difference = Some(mean);
        let Some([mut low, mut high]) = gains.anytime_interval().filter(|_| self.samples >= LEAST_PAIRS) else {
            return;
        };
        if self.quantity == Quantity::Wins {
            // An upset that has not happened in n battles may still happen 3 times in n.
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
        let mut share = share_of_budget.max(samples / MOST_SAMPLES as f64);
        if self.ties == self.samples && self.samples >= PAIRS_TO_GIVE_UP {
            share = 1.0;
        }
        if let (Verdict::Better | Verdict::Worse, Some(mean), Some([low, high])) =
            (self.verdict, self.difference, self.interval)
        {
            // An interval narrows with the root of the number of pairs.
            let ratio = WANTED_PRECISION * mean / (mean - low).max(high - mean).max(f64::MIN_POSITIVE);
            share = share.max(ratio * ratio);
        }
        share.min(samples / LEAST_PAIRS as f64).min(1.0)
    }

    /// Whether it has enough pairs for a verdict to be possible.
    pub fn could_have_verdict(&self) -> bool {
        self.samples >= LEAST_PAIRS
    }

    /// The reading in a sentence or two. `baseline` names the setting that it is judged against.
    pub fn sentence(&self, baseline: &str) -> String {
        let samples = self.quantity.samples();
        let Some(difference) = self.difference else {
            return format!("Playing the first {samples} against {baseline}.");
        };
        let is_all_ties = self.ties == self.samples;
        let count = grouped(self.samples as f64, 0);
        match (self.verdict, self.interval) {
            (Verdict::Better | Verdict::Worse, Some(interval)) => {
                let amount = self.amount(difference);
                let [near, far] = self.sizes(difference, interval);
                if self.bounded > 0 {
                    format!("At least {amount} {baseline} (between {near} and {far}, or more where no game ended).")
                } else {
                    format!("About {amount} {baseline} (between {near} and {far}).")
                }
            }
            (Verdict::Close, _) if is_all_ties && self.bounded == self.samples => {
                format!("Too close to call: this and {baseline} both last longer than {count} {samples} could tell.")
            }
            (Verdict::Close, _) if is_all_ties && self.quantity != Quantity::Wins => {
                format!("No difference from {baseline} in any of {count} {samples}.")
            }
            (Verdict::Close, Some([low, high])) => format!(
                "Too close to call: anywhere from {} to {} {baseline}.",
                self.short_amount(low),
                self.amount(high)
            ),
            _ if is_all_ties => format!("So far no difference from {baseline}."),
            _ => format!("So far {} {baseline}, which may be luck.", self.amount(difference)),
        }
    }

    fn is_increase(&self, difference: f64) -> bool {
        difference >= if self.quantity == Quantity::Lifetime { 1.0 } else { 0.0 }
    }

    /// The size of a difference that is taken as an increase, or as a decrease.
    fn size(&self, difference: f64, as_increase: bool) -> String {
        match self.quantity {
            Quantity::Lifetime if !as_increase => rounded(1.0 / difference),
            _ => rounded(difference.abs()),
        }
    }

    /// The sizes of the ends of an interval that lies on the side of `difference`, the smaller first.
    fn sizes(&self, difference: f64, [low, high]: [f64; 2]) -> [String; 2] {
        let is_increase = self.is_increase(difference);
        let ends = if is_increase { [low, high] } else { [high, low] };
        ends.map(|end| self.size(end, is_increase))
    }

    /// Such as "780 more".
    fn short_amount(&self, difference: f64) -> String {
        let is_increase = self.is_increase(difference);
        let direction = match (self.quantity, is_increase) {
            (Quantity::Lifetime, true) => "times longer",
            (Quantity::Lifetime, false) => "times shorter",
            (_, true) => "more",
            (_, false) => "fewer",
        };
        format!("{} {direction}", self.size(difference, is_increase))
    }

    /// Such as "780 more points a race than".
    fn amount(&self, difference: f64) -> String {
        let unit = if self.quantity == Quantity::Lifetime { "a life" } else { self.quantity.unit() };
        format!("{} {unit} than", self.short_amount(difference))
    }
}
