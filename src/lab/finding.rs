//! What an experiment can find, and the words for it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::command::CommandLine;
use super::estimate::Estimate;
use super::forfeit::{Forfeit, Forfeits};
use super::paired::{Paired, Verdict, cap_advice};
use super::summary::Summary;
use crate::engine::{Contest, Measure, Objective, Rules};
use crate::formats::roster::BadLine;
use crate::text::{brief, grouped};

/// It is displayed as a sentence or two, and stored as those.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Finding {
    /// Words that need no figures, or a finding that was read back from storage.
    Note(String),
    Mean(Summary),
    Pair {
        names: [String; 2],
        paired: Paired,
    },
    BestOfAll {
        name: String,
        measure: Measure,
    },
    /// These games reached the cap, so they rank nothing.
    Capped {
        games: String,
    },
    /// Some dig races were not finished.
    Unfinished(Objective),
    /// The first of so many, with the command that saves its replay.
    Forfeit {
        first: Forfeit,
        count: u64,
        command: String,
    },
    AllSettingsTie(Summary),
    BestSetting {
        setting: String,
        summary: Summary,
        beaten: usize,
        others: usize,
    },
    Lifetime(Estimate),
    /// No path of a lifetime's search topped out.
    OnlyABound,
    ShortOfPrecision {
        pieces: u64,
    },
    /// The first in a tournament's table against the second. The verdict is `Identical` if they are level.
    Leader {
        names: [String; 2],
        contest: Contest,
        wins: u64,
        losses: u64,
        verdict: Verdict,
    },
    LeftOut(BadLine),
    /// The lines are a lower bound if no game ended.
    Trained {
        pieces: u64,
        mean_lines: f64,
        is_bound: bool,
        rules: Rules,
    },
    Generation {
        number: usize,
        mean: f64,
        criterion: String,
    },
    /// The tuned agent against its start, on games that the tuner never saw.
    TestedOnGames(Paired),
    TestedInBattles {
        battles: u64,
        wins: [f64; 2],
        verdict: Verdict,
    },
    TestedForLifetime([Estimate; 2]),
    /// The key of each weight, with its value before and after.
    Tuned(Vec<(String, f64, f64)>),
    /// Of Yokota's settings: those whose median lies within his spread, and those that the full search changes.
    Reproduced {
        settings: usize,
        within_spread: u32,
        better: u32,
        worse: u32,
    },
}

impl Finding {
    /// The first forfeit, if there was any. `replay` gives the command that plays one game again.
    pub(super) fn of_forfeits(forfeits: &Forfeits, replay: impl Fn(u64) -> CommandLine) -> Option<Self> {
        let first = forfeits.earliest.first()?.clone();
        let command = replay(first.game).option("replay", "forfeit.json").to_string();
        Some(Self::Forfeit { first, count: forfeits.count, command })
    }

    /// Whether it says that the cap left no answer.
    pub fn is_capped(&self) -> bool {
        match self {
            Self::Pair { paired, .. } | Self::TestedOnGames(paired) => paired.verdict == Verdict::Capped,
            _ => matches!(self, Self::Capped { .. }),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Note(words) => f.write_str(words),
            Self::Mean(summary) if summary.has_unfinished_races() => write!(f, "Races: {}.", summary.in_words()),
            Self::Mean(summary) => write!(f, "Mean: {}.", summary.in_words()),
            Self::Pair { names: [first, second], paired } => f.write_str(&paired.in_words(first, second)),
            Self::BestOfAll { name, measure } => write!(f, "{name} is better than every other by mean {measure}."),
            Self::Capped { games } => f.write_str(&cap_advice(games)),
            Self::Unfinished(objective) => {
                f.write_str("An unfinished race ranks behind every finished one: a mean counts it as ")?;
                match objective.unfinished_value(0) {
                    0 => write!(f, "0 {}.", objective.measure().unit()),
                    pieces => write!(f, "{} pieces and one more for each row left.", grouped(pieces as f64, 0)),
                }
            }
            Self::Forfeit { first: Forfeit { game, reason, fumen, .. }, count, command } => {
                let count = if *count > 1 { format!(", the first of {count} forfeits") } else { String::new() };
                writeln!(f, "Game {game} was forfeited{count}: {reason}.")?;
                writeln!(f, "To see the position: stacklab inspect '{fumen}'")?;
                write!(f, "To save its replay: {command}")
            }
            Self::AllSettingsTie(summary) => {
                write!(f, "All settings tie by mean {}: {}.", summary.measure, summary.in_words())
            }
            Self::BestSetting { setting, summary, beaten, others } => {
                write!(f, "The best by mean {} is {setting}: {}.", summary.measure, summary.in_words())?;
                match (beaten, others) {
                    (_, 0) => Ok(()),
                    (0, 1) => write!(f, " It is not clearly ahead of the other setting."),
                    (_, 1) => write!(f, " It is clearly ahead of the other setting."),
                    (0, _) => write!(f, " It is not clearly ahead of any other setting."),
                    _ => write!(f, " It is clearly ahead of {beaten} of the other {others} settings."),
                }
            }
            Self::Lifetime(estimate) => write!(f, "It clears {}.", estimate.in_words()),
            Self::OnlyABound => f.write_str(
                "A bound shows only how hard the search tried, and ranks nothing. For an estimate, take away the \
                 preview and hold, and if need be some rows.",
            ),
            Self::ShortOfPrecision { pieces } => {
                let limit = grouped(*pieces as f64, 0);
                write!(f, "It stopped at its limit of {limit} pieces, short of the precision asked for.")
            }
            Self::Leader { names: [leader, next], contest, wins, losses, verdict } => {
                let contest = if *contest == Contest::Dig { "dig race".to_owned() } else { contest.to_string() };
                let record = format!("{wins} to {losses} against {next}");
                match verdict {
                    Verdict::Identical => write!(f, "{leader} and {next} are level in the {contest} by share of wins."),
                    Verdict::Better => write!(f, "{leader} clearly leads the {contest} by share of wins: {record}."),
                    _ => write!(
                        f,
                        "{leader} is ahead in the {contest} by share of wins, but {record} could be luck. \
                         Play more seeds to find out."
                    ),
                }
            }
            Self::LeftOut(line) => write!(f, "Left out {line}"),
            Self::Trained { pieces, mean_lines, is_bound, rules } => write!(
                f,
                "After {} pieces it clears {}{} lines a game under `{rules}` rules, exploring moves included.",
                grouped(*pieces as f64, 0),
                if *is_bound { "over " } else { "" },
                brief(*mean_lines)
            ),
            Self::Generation { number, mean, criterion } => {
                let mean = brief(*mean);
                write!(f, "Generation {number} averaged {mean} ({criterion}). Not yet measured on unseen games.")
            }
            Self::TestedOnGames(_) if self.is_capped() => f.write_str(&cap_advice("Every unseen game")),
            Self::TestedOnGames(pair) => {
                write!(f, "On unseen games, {}", pair.in_words("the tuned agent", "the start"))
            }
            Self::TestedInBattles { battles, wins: [tuned, start], verdict } => {
                write!(f, "Of {battles} unseen battles the tuned agent won {tuned}, and the start {start}. ")?;
                f.write_str(match verdict {
                    Verdict::Better => "By the share of wins, it is better.",
                    Verdict::Worse => "By the share of wins, it is worse.",
                    _ => "By the share of wins, that is too close to call.",
                })
            }
            Self::TestedForLifetime(estimates) => {
                let [tuned, start] = estimates.map(|estimate| estimate.in_words());
                write!(f, "On unseen pieces, the tuned agent clears {tuned}. The start clears {start}.")
            }
            Self::Tuned(weights) => {
                let changes: Vec<String> =
                    weights.iter().map(|(key, old, new)| format!("{key} {old} → {new}")).collect();
                write!(f, "Weights: {}.", changes.join(", "))
            }
            Self::Reproduced { settings, within_spread, better, worse } => write!(
                f,
                "With his search, the median of these games lies within the spread of his five for {within_spread} of \
                 the {settings} settings. By mean lines, the full search is clearly better for {better} of them, and \
                 clearly worse for {worse}."
            ),
        }
    }
}

impl From<String> for Finding {
    fn from(words: String) -> Self {
        Self::Note(words)
    }
}

impl From<Finding> for String {
    fn from(finding: Finding) -> Self {
        finding.to_string()
    }
}

/// Findings are equal if they say the same, so one equals its stored copy.
impl PartialEq for Finding {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
