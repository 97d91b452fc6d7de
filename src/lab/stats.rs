//! Means, intervals and verdicts. docs/lab.md explains the choices.

use super::tasks::games::GameResult;
use crate::order::sort_by;

const Z95: f64 = 1.959_963_985;

/// The mean, and the variance with divisor n.
fn moments(values: &[f64]) -> (f64, f64) {
    let n = values.len() as f64;
    let mean = values.iter().sum::<f64>() / n;
    (mean, values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>() / n)
}

/// The 97.5th percentile of Student's t: from the table, then by the Cornish-Fisher expansion.
fn t95(freedom: usize) -> f64 {
    let (z, n) = (Z95, freedom as f64);
    let z2 = z * z;
    let expansion = z * (1.0 + (z2 + 1.0) / (4.0 * n) + ((5.0 * z2 + 16.0) * z2 + 3.0) / (96.0 * n * n));
    [12.706, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306].get(freedom).copied().unwrap_or(expansion)
}

pub(crate) fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sort_by(&mut sorted, f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

/// The mean of values that cannot be negative, with a 95% interval that allows for their long upper tail: it treats
/// their sum as gamma-distributed (Wilson and Hilferty). A single value is taken to be exponential.
pub(crate) fn skewed_mean(values: &[f64]) -> (f64, [f64; 2]) {
    let (n, (mean, variance)) = (values.len(), moments(values));
    if n == 1 || mean == 0.0 {
        return (mean, [mean / 3.689, mean / 0.025_32]);
    }
    let relative_error = (variance / (n - 1) as f64).sqrt() / mean;
    let bound = |sign: f64| {
        let root = (1.0 - relative_error * relative_error / 9.0 + sign * t95(n - 1) * relative_error / 3.0).max(0.2);
        mean / (root * root * root)
    };
    (mean, [bound(1.0), bound(-1.0)])
}

/// The mean with Student's 95% interval, which needs two values.
pub(crate) fn symmetric_mean(values: &[f64]) -> (f64, Option<[f64; 2]>) {
    let (freedom, (mean, variance)) = (values.len() - 1, moments(values));
    let margin = t95(freedom) * (variance / freedom as f64).sqrt();
    (mean, (freedom > 0).then_some([mean - margin, mean + margin]))
}

/// An interval for the mean that holds at every sample size at once, with 95% confidence: the confidence sequence of
/// the sequential t-test with a unit Gaussian mixture. There is none for the first few values.
pub(crate) fn anytime_interval(values: &[f64]) -> Option<[f64; 2]> {
    let (n, (mean, variance)) = (values.len() as f64, moments(values));
    let q = libm::pow(0.05 * 0.05 / (n + 1.0), 1.0 / n);
    let room = q * (n + 1.0) - 1.0;
    let margin = (variance * (n + 1.0) * (1.0 - q) / room).sqrt();
    (room > 0.0).then_some([mean - margin, mean + margin])
}

/// Whether wins against losses show the better player, at any number of looks: a uniform mixture over the chance of
/// winning must be 20 times as likely as a fair coin.
pub(crate) fn is_clear_lead(wins: u64, losses: u64) -> bool {
    let flips = (1..=wins).chain(1..=losses).zip(2..);
    let evidence: f64 = flips.map(|(nth, so_far): (u64, u64)| libm::log(2.0 * nth as f64 / so_far as f64)).sum();
    wins > losses && evidence > libm::log(20.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Better,
    Worse,
    TooClose,
    /// Every game went the same.
    Identical,
    /// Both reached the cap in every game, so the games say nothing.
    Capped,
}

/// What the games are judged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    #[default]
    Lines,
    Score,
    Attack,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Lines, Self::Score, Self::Attack];
    pub const NAMES: [&'static str; 3] = ["lines", "score", "attack"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn of(self, result: &GameResult) -> f64 {
        [result.lines, result.score, result.attack][self as usize] as f64
    }
}

/// One player against another, on the games that both have finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paired {
    pub games: usize,
    pub difference: f64,
    pub ci95: Option<[f64; 2]>,
    pub anytime95: Option<[f64; 2]>,
    pub verdict: Verdict,
}

impl Paired {
    pub fn of(first: &[GameResult], second: &[GameResult], measure: Measure) -> Option<Self> {
        let pairs = || first.iter().zip(second);
        let differences: Vec<f64> = pairs().map(|(a, b)| measure.of(a) - measure.of(b)).collect();
        let (difference, ci95) = (!differences.is_empty()).then(|| symmetric_mean(&differences))?;
        // Of two games that both reached the cap, nobody knows which would have lasted longer.
        let is_unknown =
            |(a, b): (&GameResult, &GameResult)| measure == Measure::Lines && a.is_censored() && b.is_censored();
        let known: Vec<f64> =
            pairs().zip(&differences).map(|(pair, &gap)| if is_unknown(pair) { 0.0 } else { gap }).collect();
        let anytime95 = anytime_interval(&known);
        let verdict = match anytime95 {
            Some([low, _]) if low > 0.0 => Verdict::Better,
            Some([_, high]) if high < 0.0 => Verdict::Worse,
            _ if pairs().all(is_unknown) => Verdict::Capped,
            _ if pairs().all(|(a, b)| a == b) => Verdict::Identical,
            _ => Verdict::TooClose,
        };
        Some(Self { games: differences.len(), difference, ci95, anytime95, verdict })
    }
}

/// The Kaplan-Meier estimate of the share of games that last beyond each number of lines, as (lines, share).
pub(crate) fn survival(results: &[GameResult]) -> Vec<(f64, f64)> {
    let mut ends: Vec<(u64, bool)> = results.iter().map(|result| (result.lines, result.is_censored())).collect();
    sort_by(&mut ends, Ord::cmp);
    let mut curve = vec![(0.0, 1.0)];
    let mut alive = 1.0;
    for (gone, &(lines, censored)) in ends.iter().enumerate() {
        let before = alive;
        alive *= 1.0 - f64::from(!censored) / (ends.len() - gone) as f64;
        let shown = curve[curve.len() - 1].1;
        if shown - alive >= 0.01 || gone + 1 == ends.len() {
            curve.extend([(lines as f64, before), (lines as f64, alive)]);
        }
    }
    curve
}
