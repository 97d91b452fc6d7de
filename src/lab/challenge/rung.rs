//! One challenge: its contest, its seats, what may be changed, and what must be reached.

use crate::agents::spec_text::preset;
use crate::agents::{AgentSpec, Design, roles};
use crate::engine::{Contest, Measure, Merit, Objective, Rules};
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::lab::stats::wins::shares_of_the_win;
use crate::text;

#[derive(Debug, PartialEq)]
pub struct Challenge {
    /// Its name in links and commands. What it asks must never change, or a link to a pass would stop being one.
    pub id: &'static str,
    pub title: &'static str,
    pub goal: &'static str,
    /// A nudge towards a solution.
    pub hint: &'static str,
    /// What a pass shows.
    pub lesson: &'static str,
    pub conditions: Conditions,
    pub(super) entrant: Eligibility,
    /// The others in the contest, each as a design and its settings.
    pub(super) rivals: &'static [(&'static Design, &'static str)],
    pub(super) target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    pub contest: Contest,
    /// As a visitor would choose them. The contest adds its garbage.
    pub rules: Rules,
    /// Each game stops here.
    pub max_pieces: u64,
}

impl Conditions {
    /// The arena keeps every game's moves for its replay, so even open play ends.
    pub const MAX_PIECES: u64 = 250_000;

    /// Those of an arena's link.
    pub fn in_link(link: &Link) -> Result<Self> {
        let rules = link.get("rules").map_or(Ok(Rules::GUIDELINE), str::parse)?;
        let default_contest = if rules.dig > 0 { Contest::Dig } else { Contest::Race };
        let contest = link.get("contest").map_or(Ok(default_contest), str::parse)?;
        let max_pieces = link.get("pieces").map_or(Ok(contest.default_limit(rules)), Self::read_pieces)?;
        Ok(Self { contest, rules: contest.fit(rules), max_pieces })
    }

    pub fn read_pieces(text: &str) -> Result<u64> {
        text::whole("pieces", text, 1..=Self::MAX_PIECES)
    }
}

/// What the visitor starts from, and what they may change.
#[derive(Debug, PartialEq)]
pub(super) enum Eligibility {
    /// A design with these settings, of which only those with the keys in `sliders` may change.
    Tuned { design: &'static Design, settings: &'static str, sliders: &'static [&'static str] },
    /// Any formula, with a limit on the ready-made measures of a board that it uses, if there is one.
    Written { start: StartingFormula, max_ready_made: Option<usize> },
}

#[derive(Debug, PartialEq)]
pub(super) enum StartingFormula {
    Example(&'static str),
    Own(&'static str),
}

/// What the entrant's mean must exceed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    /// Of the contest's figure.
    Mean(f64),
    /// This multiple of the first rival's figure in the same games.
    TimesRival(f64),
    /// A percentage of rounds won.
    Wins(f64),
    /// The first rival's figure in the same games, in whichever direction the contest counts as better.
    BeatRival,
}

impl Target {
    /// What the entrant made of one game, and how far that is beyond the target. Its merit comes before its rivals'.
    pub fn figure_and_margin(self, objective: Objective, merits: &[Merit]) -> (f64, f64) {
        let own = merits[0].value as f64;
        match self {
            Self::Mean(mean) => (own, own - mean),
            Self::TimesRival(factor) => (own, own - factor * merits[1].value as f64),
            Self::BeatRival => (own, objective.lead(merits[0], merits[1])),
            Self::Wins(percentage) => {
                let wins = 100.0 * shares_of_the_win(&objective.places(merits))[0];
                (wins, wins - percentage)
            }
        }
    }

    /// What the entrant's mean counts, in a contest of this measure.
    pub fn unit(self, measure: Measure) -> String {
        match self {
            Self::Wins(_) => "wins in 100 rounds".to_owned(),
            _ => format!("{} a game", measure.unit()),
        }
    }
}

impl Challenge {
    pub fn rivals(&self) -> Vec<AgentSpec> {
        self.rivals.iter().map(|&(design, settings)| preset(design, settings)).collect()
    }

    /// With an agent to beat, the goal is to win half of the rounds against that alone.
    pub(super) fn rivals_and_target(&self, to_beat: Option<&AgentSpec>) -> (Vec<AgentSpec>, Target) {
        match to_beat {
            Some(rival) => (vec![rival.clone()], Target::Wins(50.0)),
            None => (self.rivals(), self.target),
        }
    }

    /// The keys that may be changed, unless it is for a formula.
    pub fn sliders(&self) -> Option<&'static [&'static str]> {
        match self.entrant {
            Eligibility::Tuned { sliders, .. } => Some(sliders),
            Eligibility::Written { .. } => None,
        }
    }

    /// The agent to start from. It does not pass.
    pub fn start(&self) -> AgentSpec {
        let formula = roles::own_agent();
        match self.entrant {
            Eligibility::Tuned { design, settings, .. } => preset(design, settings),
            Eligibility::Written { start: StartingFormula::Example(key), .. } => {
                preset(formula.design, &format!("example={key}"))
            }
            Eligibility::Written { start: StartingFormula::Own(text), .. } => {
                formula.with_source(text).expect("a test plays every challenge")
            }
        }
    }

    /// Refuses an agent that may not enter, and says why.
    pub fn admit(&self, spec: &AgentSpec) -> Result<()> {
        match self.entrant {
            Eligibility::Tuned { sliders, .. } => admit_tuned(spec, &self.start(), sliders),
            Eligibility::Written { max_ready_made, .. } => admit_written(spec, max_ready_made),
        }
    }
}

fn admit_tuned(spec: &AgentSpec, start: &AgentSpec, sliders: &[&str]) -> Result<()> {
    if !spec.is(start.design) {
        return Err(bad_input!(
            "this challenge is for the {} agent, not for the {} one",
            start.design.title,
            spec.design.title
        ));
    }
    for ((param, value), start_value) in spec.params().iter().zip(spec.values()).zip(start.values()) {
        if value != start_value && !sliders.contains(&&*param.key) {
            let allowed = sliders.join("`, `");
            return Err(bad_input!("this challenge changes only `{allowed}` of `{start}`, and not `{}`", param.key));
        }
    }
    Ok(())
}

fn admit_written(spec: &AgentSpec, max_ready_made: Option<usize>) -> Result<()> {
    if spec.source().is_none() {
        return Err(bad_input!("this challenge is for a formula of your own, not for `{}`", spec.design.name));
    }
    let used = spec.outline().ready_made;
    match max_ready_made {
        Some(most) if used.len() > most => Err(bad_input!(
            "this challenge allows {most} ready-made features of the board, and the formula uses {}: {}",
            used.len(),
            used.join(", ")
        )),
        _ => Ok(()),
    }
}
