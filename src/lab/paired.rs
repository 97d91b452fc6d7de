//! One player against another, game by game on the same pieces.

use serde::Serialize;
use serde_json::{Value, json};

use super::measure::Measure;
use super::stats::moments::Moments;
use super::tasks::games::GameResult;
use crate::formats::text::{brief, grouped};

pub(super) const CAP_ADVICE: &str = "Every game reached the cap, so these games cannot rank the players. \
    Try a short board (research rules, height 10) or rising garbage.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Better,
    Worse,
    TooClose,
    /// Every game went the same.
    Identical,
    /// Both reached the cap in every game, so the games say nothing.
    Capped,
}

/// The running totals behind a [`Paired`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PairTotals {
    differences: Moments,
    /// The same, with a tie for two games that both reached the cap: nobody knows which would have lasted longer.
    known_differences: Moments,
    both_capped: u64,
    identical: u64,
    is_fewer_better: bool,
}

impl PairTotals {
    /// Takes in the games that both lists have.
    pub fn extend(&mut self, first: &[GameResult], second: &[GameResult], measure: Measure) {
        let mut differences = Vec::new();
        let mut known_differences = Vec::new();
        for (a, b) in first.iter().zip(second) {
            let difference = measure.of(a) - measure.of(b);
            let both_capped = measure.observe(a).is_censored && measure.observe(b).is_censored;
            differences.push(difference);
            known_differences.push(if both_capped { 0.0 } else { difference });
            self.both_capped += u64::from(both_capped);
            self.identical += u64::from(a == b);
            self.is_fewer_better = measure.is_fewer_better(a.is_dig_race());
        }
        self.differences.extend(&differences);
        self.known_differences.extend(&known_differences);
    }

    pub fn paired(&self, measure: Measure) -> Option<Paired> {
        let games = self.differences.count;
        if games == 0 {
            return None;
        }
        let anytime95 = self.known_differences.anytime_interval();
        let (if_more, if_fewer) =
            if self.is_fewer_better { (Verdict::Worse, Verdict::Better) } else { (Verdict::Better, Verdict::Worse) };
        let verdict = match anytime95 {
            Some([low, _]) if low > 0.0 => if_more,
            Some([_, high]) if high < 0.0 => if_fewer,
            _ if self.both_capped == games => Verdict::Capped,
            _ if self.identical == games => Verdict::Identical,
            _ => Verdict::TooClose,
        };
        let ci95 = self.differences.student_interval();
        Some(Paired { measure, games, difference: self.differences.mean, ci95, anytime95, verdict })
    }
}

/// The first player's results less the second's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paired {
    pub measure: Measure,
    pub games: u64,
    pub difference: f64,
    pub ci95: Option<[f64; 2]>,
    pub anytime95: Option<[f64; 2]>,
    pub verdict: Verdict,
}

impl Paired {
    /// `first` and `second` name the players.
    pub fn in_words(&self, first: &str, second: &str) -> String {
        let games = grouped(self.games as f64, 0);
        let interval =
            self.ci95.map_or(String::new(), |[low, high]| format!(" (95%: {} to {})", brief(low), brief(high)));
        let noun = if self.games == 1 { "game" } else { "games" };
        let gap =
            format!("The difference in {} is {}{interval} over {games} {noun}.", self.measure, brief(self.difference));
        match self.verdict {
            Verdict::Better => format!("{first} is better than {second}. {gap}"),
            Verdict::Worse => format!("{first} is worse than {second}. {gap}"),
            Verdict::TooClose => {
                let mut words = format!("{first} against {second} is too close to call. {gap}");
                let seems_decided = self.ci95.is_some_and(|[low, high]| low * high > 0.0);
                if let Some([low, high]) = self.anytime95.filter(|_| seems_decided) {
                    words += &format!(
                        " A verdict needs the wider interval that is safe to watch as games arrive, which is {} to {}.",
                        brief(low),
                        brief(high)
                    );
                }
                words + " More games may settle it."
            }
            Verdict::Identical if self.games == 1 => format!("{first} and {second} tie exactly in their one game."),
            Verdict::Identical => format!("{first} and {second} tie exactly: all {games} games went the same."),
            Verdict::Capped => CAP_ADVICE.to_owned(),
        }
    }

    /// Every field is null until there is a pair of games.
    pub(super) fn json(pair: Option<Self>) -> Value {
        json!({
            "difference": pair.map(|pair| pair.difference),
            "ci95": pair.and_then(|pair| pair.ci95),
            "anytime95": pair.and_then(|pair| pair.anytime95),
            "verdict": pair.map(|pair| pair.verdict),
        })
    }
}
