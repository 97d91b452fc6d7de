//! Teaching a sub-state agent from nothing.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::job::arguments;
use super::player::ask;
use super::tune::FIRST_TUNING_GAME;
use super::{Figure, Job, Point, Report, Schedule, Series, Task, Workshop};
use crate::agents::substate::{self, Brain, BrainKind};
use crate::agents::{self, AgentSpec, Tables};
use crate::engine::{Game, Rules, Start};
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::formats::text::{brief, grouped};

/// Training is cut into about this many stages, short at first, where the learning is quick.
const STAGES: u64 = 50;
/// A point of the curve waits for this many games to end.
const GAMES_A_POINT: u64 = 3;

/// The games that ended since the last point, exploring moves and all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Stretch {
    pieces: u64,
    games: u64,
    lines: u64,
}

impl Stretch {
    fn mean_lines(&self) -> f64 {
        self.lines as f64 / self.games.max(1) as f64
    }
}

/// The learner's whole state. As a task, it learns until `goal` pieces.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Training {
    spec: AgentSpec,
    seed: u64,
    brain: Brain,
    game: Game,
    games_begun: u64,
    stretch: Stretch,
    pieces: u64,
    goal: u64,
}

/// Training plays games that no measurement does.
fn training_game(rules: Rules, seed: u64, nth: u64) -> Game {
    Game::from_start(&Start::new(rules, seed, FIRST_TUNING_GAME + nth))
}

impl Training {
    pub fn is_done(&self) -> bool {
        self.pieces >= self.goal
    }

    pub fn advance(&mut self, shop: &dyn Workshop, until: f64) -> Result<()> {
        let mut agent =
            agents::build(&self.spec.with("learn", 1.0)?, Tables { ranks: None, brain: Some(self.brain.clone()) })?;
        while !self.is_done() {
            let choice = ask(&mut *agent, &self.game)?;
            self.stretch.lines += u64::from(self.game.apply(choice.mv).clear.lines);
            self.pieces += 1;
            if self.game.end().is_some() {
                self.game = training_game(self.game.rules, self.seed, self.games_begun);
                self.games_begun += 1;
                self.stretch.games += 1;
            }
            if self.pieces.is_multiple_of(1024) && shop.now() > until {
                break;
            }
        }
        substate::brain_of(&*agent).into_iter().for_each(|learned| self.brain.clone_from(learned));
        Ok(())
    }
}

pub(crate) struct Train {
    state: Training,
    total: u64,
    curve: Vec<Stretch>,
    stage: u64,
    is_out: bool,
}

impl Train {
    /// As many pieces as the built-in tables have learned from.
    pub const PIECES: u64 = 5_000_000;

    pub fn new(spec: AgentSpec, rules: Rules, seed: u64, total: u64) -> Result<Self> {
        let kind = BrainKind::of(&spec)
            .ok_or_else(|| bad_input!("only the substate agent learns; `tune` improves the others"))?;
        let (brain, game) = (Brain::untrained(kind), training_game(rules, seed, 0));
        let state =
            Training { spec, seed, brain, game, games_begun: 1, stretch: Stretch::default(), pieces: 0, goal: 0 };
        Ok(Self { state, total, curve: Vec::new(), stage: 0, is_out: false })
    }

    /// What has been learned so far.
    pub fn brain(&self) -> Brain {
        let mut brain = self.state.brain.clone();
        brain.round();
        brain
    }

    /// A file name for the table.
    pub fn file_name(&self) -> String {
        format!("{}.brain", self.state.brain.kind.stem())
    }
}

impl Schedule for Train {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.is_out || self.state.pieces >= self.total {
            return None;
        }
        self.is_out = true;
        self.stage += 1;
        let share = (self.stage * self.stage * self.stage) as f64 / (STAGES * STAGES * STAGES) as f64;
        let goal = ((self.total as f64 * share) as u64).clamp(self.state.pieces + 1, self.total);
        Some((0, Task::Training(Box::new(Training { goal, ..self.state.clone() }))))
    }

    fn finish_task(&mut self, _: u64, task: Task) {
        let Task::Training(state) = task else { return };
        (self.state, self.is_out) = (*state, false);
        if self.state.stretch.games >= GAMES_A_POINT || self.state.pieces == self.total {
            self.curve.push(Stretch { pieces: self.state.pieces, ..std::mem::take(&mut self.state.stretch) });
        }
    }

    fn progress(&self) -> f64 {
        self.state.pieces as f64 / self.total as f64
    }
}

impl Job for Train {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let finding = self.curve.last().map(|last| {
            let (pieces, bound) = (grouped(last.pieces as f64, 0), if last.games == 0 { "over " } else { "" });
            format!(
                "After {pieces} pieces it clears {bound}{} lines a game, exploring moves included.",
                brief(last.mean_lines())
            )
        });
        let row = |point: &Stretch| {
            vec![Entry::Count(point.pieces), Entry::Count(point.games), Entry::Number(point.mean_lines())]
        };
        let points = self.curve.iter().map(|point| Point::at(point.pieces as f64, point.mean_lines())).collect();
        Report {
            findings: finding.into_iter().collect(),
            sheet: Sheet {
                rows: self.curve.iter().map(row).collect(),
                ..Sheet::new(["pieces", "games", "mean lines"])
            },
            players: Vec::new(),
            figure: Figure::lines(
                "pieces learned from",
                "lines a game, while exploring",
                vec![Series { name: self.state.spec.to_string(), points }],
            ),
        }
    }

    fn json(&self) -> Value {
        let point =
            |point: &Stretch| json!({ "pieces": point.pieces, "games": point.games, "mean_lines": point.mean_lines() });
        let Training { spec, seed, game, brain, pieces, .. } = &self.state;
        let curve: Vec<Value> = self.curve.iter().map(point).collect();
        json!({ "agent": spec, "rules": game.rules, "seed": seed, "pieces": pieces, "entries": brain.values.len(), "curve": curve })
    }

    fn arguments(&self) -> Vec<String> {
        let Training { spec, seed, game, .. } = &self.state;
        let values =
            [spec.to_string(), game.rules.to_string(), seed.to_string(), self.total.to_string(), self.file_name()];
        arguments("train", ["agent", "rules", "seed", "max-pieces", "out"].into_iter().zip(values))
    }
}
