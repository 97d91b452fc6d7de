//! What repeats of splitting say of a lifetime.

use serde::Serialize;

use super::stats::moments::Moments;
use super::tasks::splitting::Repeat;
use crate::formats::sheet::Entry;
use crate::text::rounded;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub mean_lines: f64,
    /// It takes two repeats and a top-out.
    pub ci95: Option<[f64; 2]>,
    /// No path topped out, so the mean is at least `mean_lines`.
    pub lower_bound: bool,
    pub repeats: u64,
    /// All that the repeats played.
    pub pieces: u64,
}

impl Estimate {
    pub const COLUMNS: [&'static str; 5] = ["mean lines", "95% low", "95% high", "repeats", "pieces played"];

    /// Averages the repeats' rates of topping out. Their inverses, the lifetimes, would average too high.
    pub fn of(repeats: &[Repeat]) -> Option<Self> {
        if repeats.is_empty() {
            return None;
        }
        let count = repeats.len() as f64;
        let lines: f64 = repeats.iter().map(|repeat| repeat.lines).sum();
        let top_outs: f64 = repeats.iter().map(|repeat| repeat.top_outs).sum();
        let pieces = repeats.iter().map(|repeat| repeat.pieces).sum();
        let mut estimate =
            Self { mean_lines: 0.0, ci95: None, lower_bound: top_outs == 0.0, repeats: count as u64, pieces };
        if estimate.lower_bound {
            estimate.mean_lines = lines / repeats.iter().map(|repeat| repeat.unseen_top_outs).sum::<f64>();
            return Some(estimate);
        }
        estimate.mean_lines = lines / top_outs;
        if repeats.len() > 1 && lines > 0.0 {
            // Repeats differ in their lines as well as their top-outs. This is each one's rate relative to the mean
            // rate, to first order in both.
            let relative_rate = |repeat: &Repeat| 1.0 + count * (repeat.top_outs / top_outs - repeat.lines / lines);
            let rates: Vec<f64> = repeats.iter().map(relative_rate).collect();
            let [low, high] = Moments::of(&rates).skewed_interval();
            estimate.ci95 = Some([estimate.mean_lines / high, estimate.mean_lines / low]);
        }
        Some(estimate)
    }

    /// The 95% interval of the logarithm of this lifetime over another. A bound gives none.
    pub(super) fn log_ratio_interval(&self, other: &Self) -> Option<[f64; 2]> {
        let below_and_above = |estimate: &Self| Some(estimate.ci95?.map(|end| libm::log(end / estimate.mean_lines)));
        let ([own_below, own_above], [other_below, other_above]) = (below_and_above(self)?, below_and_above(other)?);
        let centre = libm::log(self.mean_lines / other.mean_lines);
        Some([centre - libm::hypot(own_below, other_above), centre + libm::hypot(own_above, other_below)])
    }

    /// Half the interval's width, as a share of the mean.
    pub(super) fn precision(&self) -> Option<f64> {
        self.ci95.map(|[low, high]| (high - low) / 2.0 / self.mean_lines)
    }

    /// The entries under [`Estimate::COLUMNS`].
    pub fn entries(estimate: Option<Self>) -> Vec<Entry> {
        let Some(estimate) = estimate else { return vec![Entry::Blank; Self::COLUMNS.len()] };
        let mean = Entry::Number(estimate.mean_lines);
        let mut entries = match estimate.ci95 {
            Some([low, high]) => vec![mean, Entry::Number(low), Entry::Number(high)],
            None if estimate.lower_bound => vec![Entry::Blank, mean, Entry::Blank],
            None => vec![mean, Entry::Blank, Entry::Blank],
        };
        entries.extend([estimate.repeats, estimate.pieces].map(Entry::Count));
        entries
    }

    pub fn in_words(&self) -> String {
        let mean = rounded(self.mean_lines);
        match self.ci95 {
            Some([low, high]) => format!("about {mean} lines a game (95%: {} to {})", rounded(low), rounded(high)),
            None if self.lower_bound => format!("at least {mean} lines a game, since no path topped out"),
            None => format!("about {mean} lines a game"),
        }
    }
}
