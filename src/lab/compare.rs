//! Players on paired games. With one player, this is `stacklab run`.

use serde_json::{Value, json};

use super::grid::{Arm, Grid};
use super::job::arguments;
use super::setup::Setup;
use super::stats::{Measure, Paired, Verdict, survival};
use super::summary::Summary;
use super::{Figure, Job, Player, Point, Report, Schedule, Series};
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::text::{brief, grouped};

pub(super) const CAP_ADVICE: &str = "Every game reached the cap, so these games cannot rank the players. Try a short board (research rules, height 10) or rising garbage.";

pub(crate) struct Compare {
    pub grid: Grid,
}

impl Compare {
    pub fn new(setup: Setup, players: &[Player]) -> Self {
        Self { grid: Grid::new(setup, players) }
    }

    fn pair(&self, first: usize, second: usize) -> Option<Paired> {
        Paired::of(&self.grid.arms[first].results, &self.grid.arms.get(second)?.results, Measure::Lines)
    }

    /// The player that is better than every other.
    fn winner(&self) -> Option<usize> {
        let all = 0..self.grid.arms.len();
        let beats = |a, b| a == b || self.pair(a, b).is_some_and(|pair| pair.verdict == Verdict::Better);
        all.clone().find(|&a| all.clone().all(|b| beats(a, b)))
    }
}

/// A paired result as a sentence.
pub(super) fn in_words(pair: &Paired, first: &str, second: &str, measure: Measure) -> String {
    let interval = pair.ci95.map_or(String::new(), |[low, high]| format!(" (95%: {} to {})", brief(low), brief(high)));
    let games = grouped(pair.games as f64, 0);
    let gap =
        format!("The difference in {} is {}{interval} over {games} games.", measure.name(), brief(pair.difference));
    match pair.verdict {
        Verdict::Better => format!("{first} is better than {second}. {gap}"),
        Verdict::Worse => format!("{first} is worse than {second}. {gap}"),
        Verdict::TooClose => {
            let stricter = if pair.ci95.is_some_and(|[low, high]| low * high > 0.0) {
                " A verdict asks for more than that interval, so that it is safe to watch as games arrive."
            } else {
                ""
            };
            format!("{first} against {second} is too close to call. {gap}{stricter} More games may settle it.")
        }
        Verdict::Identical => format!("{first} and {second} tie exactly: all {games} games went the same."),
        Verdict::Capped => CAP_ADVICE.to_owned(),
    }
}

pub(super) fn pair_json(pair: Option<Paired>) -> Value {
    let verdict = pair.map(|pair| ["better", "worse", "too_close", "identical", "capped"][pair.verdict as usize]);
    let (ci95, anytime95) = (pair.and_then(|pair| pair.ci95), pair.and_then(|pair| pair.anytime95));
    json!({ "difference": pair.map(|pair| pair.difference), "ci95": ci95, "anytime95": anytime95, "verdict": verdict })
}

/// A player's summary with its name and its games.
pub(super) fn arm_json(arm: &Arm) -> Value {
    let mut value = json!(arm.summary());
    value["agent"] = arm.player.to_string().into();
    value["games"] = json!(arm.results);
    value
}

/// A row for each arm, after the entries that `lead` gives it.
pub(super) fn arms_sheet(arms: &[Arm], columns: &[&str], lead: impl Fn(usize) -> Vec<Entry>) -> Sheet {
    let rows =
        arms.iter().enumerate().map(|(index, arm)| [lead(index), Summary::entries(arm.summary())].concat()).collect();
    Sheet { rows, ..Sheet::new(columns.iter().copied().chain(Summary::COLUMNS)) }
}

impl Job for Compare {
    fn schedule(&mut self) -> &mut dyn Schedule {
        &mut self.grid
    }

    fn report(&self) -> Report {
        let arms = &self.grid.arms;
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8).to_string();
        let name = |index: usize| format!("{}: {}", letter(index), arms[index].player);
        let against = |other| Some(in_words(&self.pair(0, other)?, "A", &letter(other), Measure::Lines));
        let mut findings: Vec<String> = (1..arms.len()).filter_map(against).collect();
        findings.dedup();
        findings.extend(
            arms[0].summary().filter(|_| arms.len() == 1).map(|summary| format!("Mean: {}.", summary.in_words())),
        );
        let curve = |arm: &Arm| {
            survival(&arm.results).into_iter().map(|(lines, share)| Point::at(lines, 100.0 * share)).collect()
        };
        let series =
            arms.iter().enumerate().map(|(index, arm)| Series { name: name(index), points: curve(arm) }).collect();
        Report {
            findings,
            sheet: arms_sheet(arms, &["agent"], |index| vec![Entry::Text(name(index))]),
            players: self.grid.players(),
            figure: Figure::lines("lines", "games alive (%)", series),
        }
    }

    fn json(&self) -> Value {
        if let [arm] = &self.grid.arms[..] {
            return self.grid.setup.json(arm_json(arm));
        }
        let mut value = pair_json(self.pair(0, 1));
        value["winner"] = self.winner().into();
        value["agents"] = self.grid.arms.iter().map(arm_json).collect();
        self.grid.setup.json(value)
    }

    fn arguments(&self) -> Vec<String> {
        let agents = self.grid.arms.iter().map(|arm| ("agent", arm.player.to_string()));
        arguments(if self.grid.arms.len() == 1 { "run" } else { "compare" }, agents.chain(self.grid.setup.options()))
    }
}
