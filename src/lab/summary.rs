//! One player's games in a few numbers.

use serde::Serialize;

use super::measure::{Measure, PIECES_FOR_A_ROW_LEFT};
use super::stats::histogram::Histogram;
use super::stats::moments::Moments;
use super::tasks::games::GameResult;
use crate::formats::sheet::Entry;
use crate::formats::text::brief;

/// The spread of one measure over some games.
#[derive(Clone, Debug, Default)]
pub(super) struct Distribution {
    pub sum: f64,
    moments: Moments,
    pub histogram: Histogram,
}

impl Distribution {
    fn extend(&mut self, results: &[GameResult], measure: Measure) {
        let values: Vec<f64> = results.iter().map(|result| measure.of(result)).collect();
        self.sum += values.iter().sum::<f64>();
        self.moments.extend(&values);
        for result in results {
            self.histogram.add(measure.observe(result));
        }
    }
}

/// The running totals behind a [`Summary`].
#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    measure: Measure,
    pub measured: Distribution,
    lines: Distribution,
    pub games: u64,
    pub capped: u64,
    pieces: u64,
    score: f64,
    tetrises: u64,
    fallback_moves: u64,
    is_dig_race: bool,
    /// Dig races that ended with rows left.
    unfinished: u64,
}

impl Totals {
    pub fn new(measure: Measure) -> Self {
        Self { measure, ..Self::default() }
    }

    pub fn extend(&mut self, results: &[GameResult]) {
        self.measured.extend(results, self.measure);
        self.lines.extend(results, Measure::Lines);
        for result in results {
            self.games += 1;
            self.capped += u64::from(result.is_censored());
            self.pieces += result.pieces;
            self.score += result.score as f64;
            self.tetrises += result.tetrises;
            self.fallback_moves += result.fallback_moves;
            self.is_dig_race = result.is_dig_race();
            self.unfinished += u64::from(result.rows_left > Some(0));
        }
    }

    pub fn summary(&self, pieces_per_second: f64) -> Option<Summary> {
        if self.games == 0 {
            return None;
        }
        // A single game is taken to be exponential, which a dig race or one that was stopped is not.
        let has_no_spread = self.games == 1 && (self.capped == 1 || self.is_dig_race);
        let interval = |moments: &Moments| if has_no_spread { [moments.mean; 2] } else { moments.skewed_interval() };
        let games = self.games as f64;
        let mean_lines = self.lines.moments.mean;
        Some(Summary {
            games_played: self.games,
            capped: self.capped,
            unfinished: self.is_dig_race.then_some(self.unfinished),
            measure: self.measure,
            mean: self.measured.moments.mean,
            mean_ci95: interval(&self.measured.moments),
            median: self.measured.histogram.median(),
            mean_lines,
            ci95: interval(&self.lines.moments),
            median_lines: self.lines.histogram.median(),
            estimated_lines: (self.capped < self.games).then(|| mean_lines * games / (games - self.capped as f64)),
            mean_score: self.score / games,
            tetris_share: 4.0 * self.tetrises as f64 / self.lines.sum.max(1.0),
            fallback_share: self.fallback_moves as f64 / self.pieces.max(1) as f64,
            pieces_per_second,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Summary {
    pub games_played: u64,
    /// Games stopped while alive. With any, a mean of lines or pieces is a lower bound.
    pub capped: u64,
    /// Of dig races, those that ended with rows left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<u64>,
    /// What the next three are of.
    pub measure: Measure,
    pub mean: f64,
    pub mean_ci95: [f64; 2],
    pub median: f64,
    pub mean_lines: f64,
    /// Of `mean_lines`.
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
    /// How many of the first columns are about the measure.
    pub const MEASURE_COLUMNS: usize = 6;

    pub fn columns(measure: Measure) -> Vec<String> {
        let mean = format!("mean {measure}");
        let names = ["games", "capped", &mean, "95% low", "95% high", "median", "four-line", "fallback", "µs a move"];
        names.map(str::to_owned).into()
    }

    /// The entries under [`Summary::columns`].
    pub fn entries(summary: Option<Self>) -> Vec<Entry> {
        let Some(summary) = summary else { return vec![Entry::Blank; Self::columns(Measure::Lines).len()] };
        let [low, high] = summary.interval().map_or([Entry::Blank, Entry::Blank], |bounds| bounds.map(Entry::Number));
        vec![
            Entry::Count(summary.games_played),
            Entry::Count(summary.capped),
            Entry::Number(summary.mean),
            low,
            high,
            Entry::Number(summary.median),
            Entry::Share(summary.tetris_share),
            Entry::Share(summary.fallback_share),
            Entry::Number(1e6 / summary.pieces_per_second.max(1e-6)),
        ]
    }

    /// Whether the games say nothing of the measure, because it is their length and none of them ended.
    pub fn is_all_censored(&self) -> bool {
        self.measure.is_length() && self.capped == self.games_played && self.unfinished.is_none()
    }

    /// The mean's interval, where it has a meaning.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let has_spread = self.measure.is_length() && self.unfinished.is_none() || self.games_played > 1;
        (has_spread && !self.is_all_censored()).then_some(self.mean_ci95)
    }

    /// The mean with its interval, or the honest bound where games were capped.
    pub fn in_words(&self) -> String {
        let amount = format!("{} {}", brief(self.mean), self.measure.unit());
        if let (Measure::Pieces, Some(unfinished @ 1..)) = (self.measure, self.unfinished) {
            return format!(
                "{amount} ({unfinished} unfinished, charged {PIECES_FOR_A_ROW_LEFT} pieces for each row left)"
            );
        }
        if self.is_all_censored() {
            return format!("capped, alive at {amount}");
        }
        let Some([low, high]) = self.interval().map(|bounds| bounds.map(brief)) else { return amount };
        if self.measure.is_length() && self.capped > 0 {
            format!("at least {amount} (95%: {low} to {high}; {} capped)", self.capped)
        } else {
            format!("{amount} (95%: {low} to {high})")
        }
    }
}
