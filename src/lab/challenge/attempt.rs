//! One formula's attempt at a challenge, on one seed.
//!
//! The games are looked at ten at a time, in order, with an interval that is safe to look at again and again. The
//! attempt ends at the first look where that lies wholly on one side of the target, so a clear case takes few games.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::list::{Challenge, Target};
use crate::agents::{AgentSpec, roles};
use crate::error::Result;
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::text::{brief, grouped};
use crate::lab::grid::Grid;
use crate::lab::job::{Job, Schedule, arguments};
use crate::lab::player::Player;
use crate::lab::report::Report;
use crate::lab::setup::Setup;
use crate::lab::stats::Moments;
use crate::lab::tasks::Task;

const GAMES_A_LOOK: usize = 10;
/// Fewer games say too little of the spread of their lengths.
const FEWEST_GAMES: usize = 20;
/// A formula that is not clearly beyond the target by then has failed.
const MOST_GAMES: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Status {
    #[default]
    Running,
    Passed,
    Failed,
}

/// What the games have shown by the last look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    pub status: Status,
    pub games: usize,
    /// Of the challenge's measure.
    pub mean: f64,
    pub target: f64,
    /// The 95% interval of the mean less the target. A pass has all of it above 0.
    pub margin: Option<[f64; 2]>,
}

pub(crate) struct Attempt {
    challenge: &'static Challenge,
    /// The formula, and then its rival if it has one.
    grid: Grid,
    judgement: Judgement,
}

impl Attempt {
    /// Fails if the agent may not enter this challenge.
    pub fn new(challenge: &'static Challenge, spec: &AgentSpec, seed: u64) -> Result<Self> {
        challenge.admit(spec)?;
        let mut players = vec![Player::from(spec.clone())];
        if let Target::TimesYokota(_) = challenge.target {
            players.push(roles::yokota().into());
        }
        let usual = Setup::new(challenge.rules(), MOST_GAMES as u64);
        let setup = Setup { seed, max_pieces: Some(challenge.max_pieces), ..usual };
        Ok(Self { challenge, grid: Grid::new(setup, &players, challenge.measure), judgement: Judgement::default() })
    }

    pub fn challenge(&self) -> &'static Challenge {
        self.challenge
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
            "{verdict}: {} {} a game over {games} games, against a target of {}. The margin is between {} and {}.",
            brief(mean),
            self.challenge.measure.unit(),
            brief(target),
            brief(low),
            brief(high)
        )
    }

    /// Judges the first so many games.
    fn look(&self, games: usize) -> Judgement {
        let measured = |arm: usize, game: usize| self.challenge.measure.of(&self.grid.arms[arm].results[game]);
        let mut values = Vec::new();
        let mut margins = Vec::new();
        for game in 0..games {
            let target = match self.challenge.target {
                Target::Mean(mean) => mean,
                Target::TimesYokota(factor) => factor * measured(1, game),
            };
            values.push(measured(0, game));
            margins.push(measured(0, game) - target);
        }
        let mean = Moments::of(&values).mean;
        let margins = Moments::of(&margins);
        let margin = margins.anytime_interval();
        let status = match margin {
            _ if games < FEWEST_GAMES => Status::Running,
            Some([low, _]) if low > 0.0 => Status::Passed,
            Some([_, high]) if high < 0.0 => Status::Failed,
            _ if games == MOST_GAMES => Status::Failed,
            _ => Status::Running,
        };
        let target = match self.challenge.target {
            Target::Mean(target) => target,
            Target::TimesYokota(_) => mean - margins.mean,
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
        if self.judgement.status == Status::Running { self.judgement.games as f64 / MOST_GAMES as f64 } else { 1.0 }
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
        Report { findings: vec![self.sentence()], sheet, measure: Some(self.challenge.measure), ..Report::default() }
    }

    fn json(&self) -> Value {
        let mut value = json!(self.judgement);
        value["challenge"] = self.challenge.id.into();
        value["agent"] = self.grid.arms[0].player.to_string().into();
        self.grid.json(value)
    }

    fn arguments(&self) -> Vec<String> {
        let options = [("agent", self.grid.arms[0].player.to_string()), ("seed", self.grid.setup.seed.to_string())];
        let mut words = arguments("challenge", options);
        words.insert(1, self.challenge.id.to_owned());
        words
    }
}
