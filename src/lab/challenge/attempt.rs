//! One agent's attempt at a challenge, on one seed.
//!
//! The games are looked at ten at a time, in order, with an interval that is safe to look at again and again. The
//! attempt ends at the first look where that lies wholly on one side of the target, so a clear case takes few games.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::rung::{Challenge, Conditions, Target};
use crate::agents::AgentSpec;
use crate::engine::Merit;
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::command::CommandLine;
use crate::lab::grid::Grid;
use crate::lab::job::{Job, Schedule};
use crate::lab::player::Player;
use crate::lab::report::Report;
use crate::lab::setup::Setup;
use crate::lab::stats::Moments;
use crate::lab::tasks::Task;
use crate::text::{brief, grouped};

const GAMES_A_LOOK: usize = 10;
/// Fewer games say too little of the spread of their lengths.
const MIN_GAMES: usize = 20;
/// A greedy agent loses everything in one race of twenty or so, and fewer games than this could miss that.
const MIN_GAMES_WITH_SLIDERS: usize = 100;
/// An agent that is not clearly beyond the target by then has failed.
const MAX_GAMES: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    #[default]
    Running,
    Passed,
    Failed,
}

/// What the games have shown by the last look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub status: Status,
    pub games: usize,
    /// Of the contest's figure, or of the percentage of rounds won.
    pub mean: f64,
    pub target: f64,
    /// The 95% interval of the mean less the target. A pass has all of it above 0.
    pub margin: Option<[f64; 2]>,
}

pub struct Attempt {
    challenge: &'static Challenge,
    target: Target,
    /// Someone's agent that takes the place of the challenge's own rivals and target.
    to_beat: Option<AgentSpec>,
    /// The entrant, and then its rivals.
    grid: Grid,
    judgement: Judgement,
}

impl Attempt {
    /// Fails if the agent may not enter this challenge. With `to_beat`, the goal is to win half of the rounds against it.
    pub fn new(
        challenge: &'static Challenge,
        spec: &AgentSpec,
        to_beat: Option<&AgentSpec>,
        seed: u64,
    ) -> Result<Self> {
        challenge.admit(spec)?;
        let (rivals, target) = challenge.rivals_and_target(to_beat);
        let players: Vec<Player> = std::iter::once(spec.clone()).chain(rivals).map(Player::from).collect();
        let Conditions { contest, rules, max_pieces } = challenge.conditions;
        let setup = Setup { seed, max_pieces: Some(max_pieces), ..Setup::new(contest.rules(rules), MAX_GAMES as u64) };
        let grid = Grid::new(setup, &players, contest.objective(max_pieces).measure());
        Ok(Self { challenge, target, to_beat: to_beat.cloned(), grid, judgement: Judgement::default() })
    }

    pub fn judgement(&self) -> Judgement {
        self.judgement
    }

    /// The judgement in words.
    pub fn sentence(&self) -> String {
        let Judgement { status, games, mean, target, margin } = self.judgement;
        let Some([low, high]) = margin else { return "Playing the first games.".to_owned() };
        let games = grouped(games as f64, 0);
        let verdict = match status {
            Status::Running => "So far",
            Status::Passed => "Passed",
            Status::Failed if high < 0.0 => "Not passed",
            Status::Failed => "Not passed, being too close to call",
        };
        format!(
            "{verdict}: {} {} over {games} games, against a target of {}. The margin is between {} and {}.",
            brief(mean),
            self.unit(),
            brief(target),
            brief(low),
            brief(high)
        )
    }

    /// The same in brief, without the verdict.
    pub fn summary(&self) -> String {
        let Judgement { games, mean, target, .. } = self.judgement;
        if games == 0 {
            return "playing the first games.".to_owned();
        }
        format!("{} {}, against a goal of {}.", brief(mean), self.unit(), brief(target))
    }

    fn unit(&self) -> String {
        self.target.unit(self.grid.measure())
    }

    /// Judges the first so many games.
    fn look(&self, games: usize) -> Judgement {
        let min_games = if self.challenge.sliders().is_some() { MIN_GAMES_WITH_SLIDERS } else { MIN_GAMES };
        let mut values = Vec::new();
        let mut margins = Vec::new();
        let objective = self.grid.objective;
        for game in 0..games {
            let merits: Vec<Merit> = self.grid.arms.iter().map(|arm| objective.merit(&arm.results[game])).collect();
            let (value, margin) = self.target.figure_and_margin(objective, &merits);
            values.push(value);
            margins.push(margin);
        }
        let mean = Moments::of(&values).mean;
        let margins = Moments::of(&margins);
        let margin = margins.anytime_interval();
        let status = match margin {
            _ if games < min_games => Status::Running,
            Some([low, _]) if low > 0.0 => Status::Passed,
            Some([_, high]) if high < 0.0 => Status::Failed,
            _ if games == MAX_GAMES => Status::Failed,
            _ => Status::Running,
        };
        let target = match self.target {
            Target::Mean(target) | Target::Wins(target) => target,
            Target::TimesRival(_) | Target::BeatRival => mean - margins.mean,
        };
        Judgement { status, games, mean, target, margin }
    }
}

impl Schedule for Attempt {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.judgement.status == Status::Running { self.grid.next_task() } else { None }
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        self.grid.finish_task(id, task);
        let finished = self.grid.arms.iter().map(|arm| arm.results.len()).min().unwrap_or(0);
        while self.judgement.status == Status::Running && self.judgement.games + GAMES_A_LOOK <= finished {
            self.judgement = self.look(self.judgement.games + GAMES_A_LOOK);
        }
    }

    fn progress(&self) -> f64 {
        if self.judgement.status == Status::Running { self.judgement.games as f64 / MAX_GAMES as f64 } else { 1.0 }
    }
}

impl Job for Attempt {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let Judgement { status, games, mean, target, margin } = self.judgement;
        let [low, high] = margin.map_or([Entry::Blank, Entry::Blank], |bounds| bounds.map(Entry::Number));
        let mut sheet = Sheet::new(["challenge", "status", "games", "mean", "target", "margin from", "to"]);
        sheet.rows.push(vec![
            Entry::text(self.challenge.title),
            Entry::text(status),
            Entry::Count(games as u64),
            Entry::Number(mean),
            Entry::Number(target),
            low,
            high,
        ]);
        Report {
            findings: vec![self.sentence().into()],
            sheet,
            measure: Some(self.grid.measure()),
            ..Report::default()
        }
    }

    fn json(&self) -> Value {
        let mut value = json!(self.judgement);
        value["challenge"] = self.challenge.id.into();
        value["agent"] = self.grid.arms[0].player.to_string().into();
        self.grid.json(value)
    }

    fn setup(&self) -> Setup {
        self.grid.setup.clone()
    }

    fn command(&self) -> CommandLine {
        CommandLine::new("challenge")
            .word(self.challenge.id)
            .option("agent", &self.grid.arms[0].player)
            .option("seed", self.grid.setup.seed)
            .options("rival", &self.to_beat)
    }
}
