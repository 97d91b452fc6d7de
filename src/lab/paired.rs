//! One player against another, game by game on the same pieces.

use serde::Serialize;
use serde_json::{Value, json};

use super::stats::moments::Moments;
use super::tasks::games::GameResult;
use crate::engine::Objective;
use crate::text::{brief, grouped};

/// With fewer, the interval that a verdict rests on has no ends.
const MIN_GAMES: u64 = 5;

/// Why there is no answer when `games` all reached the cap, and what gives one.
pub(super) fn cap_advice(games: &str) -> String {
    format!(
        "{games} reached the cap, which ranks nothing. For an answer, race for points, let garbage rise, or use a \
         short board."
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Better,
    Worse,
    TooClose,
    /// Every game went the same.
    Identical,
    /// Both reached the cap in every game, so the games say nothing.
    Capped,
}

impl Verdict {
    /// What an interval of the first player's lead shows.
    pub(super) fn of_lead(interval: Option<[f64; 2]>) -> Self {
        match interval {
            Some([low, _]) if low > 0.0 => Self::Better,
            Some([_, high]) if high < 0.0 => Self::Worse,
            _ => Self::TooClose,
        }
    }
}

/// A measured number, with as many decimals as show which side of zero it is on.
fn apart_from_zero(value: f64) -> String {
    if value == 0.0 || value.abs() >= 0.1 {
        return brief(value);
    }
    grouped(value, (1.0 - libm::log10(value.abs()).floor()) as usize)
}

/// The running totals behind a [`Paired`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PairTotals {
    differences: Moments,
    /// How far the first player was ahead in each game.
    leads: Moments,
    both_capped: u64,
    identical: u64,
}

impl PairTotals {
    /// Takes in the games that both lists have.
    pub fn extend(&mut self, first: &[GameResult], second: &[GameResult], objective: Objective) {
        let mut differences = Vec::new();
        let mut leads = Vec::new();
        for (first, second) in first.iter().zip(second) {
            let [a, b] = [first, second].map(|result| objective.merit(result));
            differences.push(a.value as f64 - b.value as f64);
            leads.push(objective.lead(a, b));
            self.both_capped += u64::from(a.is_bound && b.is_bound);
            self.identical += u64::from(first == second);
        }
        self.differences.extend(&differences);
        self.leads.extend(&leads);
    }

    pub fn paired(&self, objective: Objective) -> Option<Paired> {
        let games = self.differences.count;
        if games == 0 {
            return None;
        }
        let lead_interval = self.leads.anytime_interval();
        let verdict = match Verdict::of_lead(lead_interval) {
            Verdict::TooClose if self.both_capped == games => Verdict::Capped,
            Verdict::TooClose if self.identical == games => Verdict::Identical,
            verdict => verdict,
        };
        let as_difference =
            |[low, high]: [f64; 2]| if objective.is_fewer_better() { [0.0 - high, 0.0 - low] } else { [low, high] };
        Some(Paired {
            objective,
            games,
            difference: self.differences.mean,
            ci95: self.differences.student_interval(),
            lead: self.leads.mean,
            anytime95: lead_interval.map(as_difference),
            verdict,
        })
    }
}

/// The first player's results less the second's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paired {
    objective: Objective,
    pub games: u64,
    pub difference: f64,
    pub ci95: Option<[f64; 2]>,
    /// How far the first player is ahead in a game, on average.
    pub lead: f64,
    /// The interval of the difference that the verdict rests on.
    pub anytime95: Option<[f64; 2]>,
    pub verdict: Verdict,
}

impl Paired {
    /// `first` and `second` name the players.
    pub fn in_words(&self, first: &str, second: &str) -> String {
        let games = grouped(self.games as f64, 0);
        let mean = format!("mean {}", self.objective.measure());
        let gap = self.gap_in_words();
        match (self.verdict, self.anytime95) {
            (Verdict::Better, _) => format!("{first} is better than {second} by {mean}. {gap}"),
            (Verdict::Worse, _) => format!("{first} is worse than {second} by {mean}. {gap}"),
            (Verdict::TooClose, None) => format!(
                "{first} against {second} has no verdict by {mean}, which takes at least {MIN_GAMES} games. {gap}"
            ),
            (Verdict::TooClose, Some([0.0, 0.0])) => format!(
                "{first} and {second} tie by {} in all {games} games. Another measure may tell them apart.",
                self.objective.measure()
            ),
            (Verdict::TooClose, Some(_)) => {
                format!("{first} against {second} is too close to call by {mean}. {gap} More games may settle it.")
            }
            (Verdict::Identical, _) if self.games == 1 => {
                format!("{first} and {second} tie exactly in their one game.")
            }
            (Verdict::Identical, _) => format!("{first} and {second} tie exactly: all {games} games went the same."),
            (Verdict::Capped, _) => cap_advice("Every game"),
        }
    }

    /// The difference that the verdict rests on, with its interval.
    fn gap_in_words(&self) -> String {
        let difference = if self.objective.is_fewer_better() { -self.lead } else { self.lead };
        let interval = match self.anytime95 {
            Some([low, high]) => format!(" (95%: {} to {})", apart_from_zero(low), apart_from_zero(high)),
            None => String::new(),
        };
        let games = grouped(self.games as f64, 0);
        let noun = if self.games == 1 { "game" } else { "games" };
        let measure = self.objective.measure();
        format!("The difference in {measure} is {}{interval} over {games} {noun}.", apart_from_zero(difference))
    }

    /// The figures are null until there is a pair of games.
    pub(super) fn json(pair: Option<Self>) -> Value {
        json!({
            "difference": pair.map(|pair| pair.difference),
            "ci95": pair.and_then(|pair| pair.ci95),
            "anytime95": pair.and_then(|pair| pair.anytime95),
            "verdict": pair.map(|pair| pair.verdict),
            "verdict_about": "mean",
        })
    }
}
