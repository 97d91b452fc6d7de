//! One player's games in a few numbers.

use serde::Serialize;

use super::stats::{median, skewed_mean};
use super::tasks::games::GameResult;
use crate::formats::sheet::Entry;
use crate::formats::text::brief;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Summary {
    pub games_played: u64,
    /// Games stopped while alive. With any, `mean_lines` is a lower bound.
    pub capped: u64,
    pub mean_lines: f64,
    pub ci95: [f64; 2],
    pub median_lines: f64,
    /// All lines over the number of top-outs: the mean without a cap, if lengths are exponential.
    pub estimated_lines: Option<f64>,
    pub mean_score: f64,
    /// The share of lines cleared four at a time.
    pub tetris_share: f64,
    pub fallback_share: f64,
    /// Of one thread.
    pub pieces_per_second: f64,
}

impl Summary {
    pub const COLUMNS: [&'static str; 9] =
        ["games", "capped", "mean lines", "95% low", "95% high", "median", "four-line", "fallback", "µs a move"];

    pub fn of(results: &[GameResult], pieces_per_second: f64) -> Option<Self> {
        let total = |of: fn(&GameResult) -> u64| results.iter().map(|result| of(result) as f64).sum::<f64>();
        let lines: Vec<f64> = results.iter().map(|result| result.lines as f64).collect();
        let (mean_lines, ci95) = (!results.is_empty()).then(|| skewed_mean(&lines))?;
        let (games, capped) = (results.len() as f64, total(|result| result.is_censored().into()));
        Some(Self {
            games_played: games as u64,
            capped: capped as u64,
            mean_lines,
            ci95: if capped == 1.0 && games == 1.0 { [mean_lines; 2] } else { ci95 },
            median_lines: median(&lines),
            estimated_lines: (capped < games).then(|| mean_lines * games / (games - capped)),
            mean_score: total(|result| result.score) / games,
            tetris_share: 4.0 * total(|result| result.tetrises) / total(|result| result.lines).max(1.0),
            fallback_share: total(|result| result.fallback_moves) / total(|result| result.pieces).max(1.0),
            pieces_per_second,
        })
    }

    pub fn is_all_capped(&self) -> bool {
        self.capped == self.games_played
    }

    /// The entries under [`Summary::COLUMNS`].
    pub fn entries(summary: Option<Self>) -> Vec<Entry> {
        let Some(summary) = summary else { return vec![Entry::Blank; Self::COLUMNS.len()] };
        let bound = |value| if summary.is_all_capped() { Entry::Blank } else { Entry::Number(value) };
        vec![
            Entry::Count(summary.games_played),
            Entry::Count(summary.capped),
            Entry::Number(summary.mean_lines),
            bound(summary.ci95[0]),
            bound(summary.ci95[1]),
            Entry::Number(summary.median_lines),
            Entry::Share(summary.tetris_share),
            Entry::Share(summary.fallback_share),
            Entry::Number(1e6 / summary.pieces_per_second.max(1e-6)),
        ]
    }

    /// The mean with its interval, or the honest bound where games were capped.
    pub fn in_words(&self) -> String {
        let [mean, low, high] = [self.mean_lines, self.ci95[0], self.ci95[1]].map(brief);
        match self.capped {
            _ if self.is_all_capped() => format!("capped, alive at {mean} lines"),
            0 => format!("{mean} lines (95%: {low} to {high})"),
            capped => format!("at least {mean} lines (95%: {low} to {high}; {capped} capped)"),
        }
    }
}
