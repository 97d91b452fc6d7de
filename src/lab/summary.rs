//! One player's games in a few numbers.

use serde::Serialize;

use super::stats::histogram::{Histogram, Observation};
use super::stats::moments::Moments;
use super::tasks::games::GameResult;
use crate::engine::{End, Measure, Merit, Objective};
use crate::formats::sheet::Entry;
use crate::text::brief;

/// The spread of one measure over some games.
#[derive(Clone, Debug, Default)]
pub(super) struct Distribution {
    moments: Moments,
    pub histogram: Histogram,
}

impl Distribution {
    fn extend(&mut self, results: &[GameResult], objective: Objective) {
        let merits: Vec<Merit> = results.iter().map(|result| objective.merit(result)).collect();
        let values: Vec<f64> = merits.iter().map(|merit| merit.value as f64).collect();
        self.moments.extend(&values);
        for merit in merits {
            self.histogram.add(Observation { value: merit.value, is_censored: merit.is_bound });
        }
    }

    /// The mean, its 95% interval and the median.
    fn centre(&self, has_spread: bool) -> (f64, [f64; 2], f64) {
        let mean = self.moments.mean;
        (mean, if has_spread { self.moments.skewed_interval() } else { [mean; 2] }, self.histogram.median())
    }
}

/// The running totals behind a [`Summary`].
#[derive(Clone, Debug, Default)]
pub(super) struct GameTotals {
    pub measured: Distribution,
    lines: Distribution,
    pub games: u64,
    capped: u64,
    pieces: u64,
    lines_cleared: u64,
    score: f64,
    tetrises: u64,
    fallback_moves: u64,
    /// The dig races that were finished, and the pieces that those took.
    finished: u64,
    pieces_to_finish: u64,
}

impl GameTotals {
    pub fn extend(&mut self, results: &[GameResult], objective: Objective) {
        self.measured.extend(results, objective);
        self.lines.extend(results, Objective::Most(Measure::Lines));
        for result in results {
            self.games += 1;
            self.capped += u64::from(result.is_censored());
            self.pieces += result.pieces;
            self.lines_cleared += result.lines;
            self.score += result.score as f64;
            self.tetrises += result.tetrises;
            self.fallback_moves += result.fallback_moves;
            if result.end == End::Cleared {
                self.finished += 1;
                self.pieces_to_finish += result.pieces;
            }
        }
    }

    pub fn summary(&self, objective: Objective, pieces_per_second: f64) -> Option<Summary> {
        if self.games == 0 {
            return None;
        }
        let is_dig_race = is_dig_race(objective);
        // A single game is taken to be exponential, which a dig race or one that was stopped is not.
        let has_spread = self.games > 1 || self.capped == 0 && !is_dig_race;
        let (mean, mean_ci95, median) = self.measured.centre(has_spread);
        let (mean_lines, ci95, median_lines) = self.lines.centre(has_spread);
        let games = self.games as f64;
        Some(Summary {
            games_played: self.games,
            capped: self.capped,
            dig: is_dig_race.then(|| DigSummary {
                finished: self.finished,
                unfinished: self.games - self.finished,
                mean_pieces_to_finish: (self.finished > 0).then(|| self.pieces_to_finish as f64 / self.finished as f64),
            }),
            objective,
            measure: objective.measure(),
            mean,
            mean_ci95,
            median,
            mean_lines,
            ci95,
            median_lines,
            estimated_lines: (self.capped < self.games).then(|| mean_lines * games / (games - self.capped as f64)),
            mean_score: self.score / games,
            tetris_share: 4.0 * self.tetrises as f64 / self.lines_cleared.max(1) as f64,
            fallback_share: self.fallback_moves as f64 / self.pieces.max(1) as f64,
            pieces_per_second,
        })
    }
}

fn is_dig_race(objective: Objective) -> bool {
    matches!(objective, Objective::Dig { .. })
}

/// How dig races ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct DigSummary {
    pub finished: u64,
    pub unfinished: u64,
    /// Of the finished races alone.
    pub mean_pieces_to_finish: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub games_played: u64,
    /// Games stopped while alive. With any, a mean of lines or pieces is a lower bound.
    pub capped: u64,
    #[serde(flatten)]
    pub dig: Option<DigSummary>,
    #[serde(skip)]
    objective: Objective,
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
    /// The style and speed of play, whatever the objective.
    pub const STYLE_COLUMNS: [&str; 3] = ["four-line", "fallback", "µs a move"];

    pub fn style_entries(self) -> [Entry; 3] {
        let microseconds = 1e6 / self.pieces_per_second.max(1e-6);
        [Entry::Share(self.tetris_share), Entry::Share(self.fallback_share), Entry::Number(microseconds)]
    }

    pub fn columns(objective: Objective) -> Vec<String> {
        let mean = format!("mean {}", objective.measure());
        let mut names = vec!["games"];
        if is_dig_race(objective) {
            names.extend(["finished", "pieces to finish"]);
        }
        names.extend(["capped", &mean, "95% low", "95% high", "median"]);
        names.into_iter().map(str::to_owned).collect()
    }

    /// The entries under [`Summary::columns`].
    pub fn entries(objective: Objective, summary: Option<Self>) -> Vec<Entry> {
        let Some(summary) = summary else { return vec![Entry::Blank; Self::columns(objective).len()] };
        let [low, high] = summary.interval().map_or([Entry::Blank, Entry::Blank], |bounds| bounds.map(Entry::Number));
        let mut entries = vec![Entry::Count(summary.games_played)];
        if let Some(dig) = summary.dig {
            entries.extend([Entry::Count(dig.finished), dig.mean_pieces_to_finish.map_or(Entry::Blank, Entry::Number)]);
        }
        entries.extend([
            Entry::Count(summary.capped),
            Entry::Number(summary.mean),
            low,
            high,
            Entry::Number(summary.median),
        ]);
        entries
    }

    /// Whether the games say nothing of the measure, because it is their length and none of them ended.
    pub fn is_all_censored(&self) -> bool {
        self.objective.is_length() && self.capped == self.games_played
    }

    /// The mean's interval, where it has a meaning.
    pub fn interval(&self) -> Option<[f64; 2]> {
        let has_spread = self.objective.is_length() || self.games_played > 1;
        (has_spread && !self.is_all_censored()).then_some(self.mean_ci95)
    }

    /// The mean with its interval, or the honest bound where games were capped.
    pub fn in_words(&self) -> String {
        let amount = format!("{} {}", brief(self.mean), self.measure.unit());
        if let Some(DigSummary { finished, unfinished: 1.., mean_pieces_to_finish }) = self.dig {
            let count = format!("{finished} of {} finished", self.games_played);
            return match mean_pieces_to_finish {
                Some(pieces) => format!("{count}, in {} pieces on average", brief(pieces)),
                None => count,
            };
        }
        if self.is_all_censored() {
            return format!("capped, alive at {amount}");
        }
        let Some([low, high]) = self.interval().map(|bounds| bounds.map(brief)) else { return amount };
        if self.objective.is_length() && self.capped > 0 {
            format!("at least {amount} (95%: {low} to {high}; {} capped)", self.capped)
        } else {
            format!("{amount} (95%: {low} to {high})")
        }
    }

    pub fn has_unfinished_races(&self) -> bool {
        self.dig.is_some_and(|dig| dig.unfinished > 0)
    }
}
