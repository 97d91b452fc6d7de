//! Teaching a learner from nothing.

use serde_json::{Value, json};

use super::command::CommandLine;
use super::finding::Finding;
use super::job::{Job, Schedule};
use super::report::{Figure, Point, Report, Series};
use super::setup::Setup;
use super::tasks::Task;
use super::tasks::training::{Stretch, Training};
use crate::agents::substate::Recipe;
use crate::agents::{AgentSpec, LearnedKind, LearnedTable};
use crate::engine::Rules;
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};

/// Training is cut into about this many stages, short at first, where the learning is quick.
const STAGES: u64 = 50;
/// A point of the curve waits for this many games to end.
const GAMES_A_POINT: u64 = 3;

/// A point of the learning curve: the stretch of play that ended after so many pieces.
struct Milestone {
    pieces: u64,
    stretch: Stretch,
}

pub struct Train {
    state: Training,
    total: u64,
    curve: Vec<Milestone>,
    stage: u64,
    /// Each stage goes on from the last, so only one can be out at a time.
    stage_is_out: bool,
}

impl Train {
    /// How an agent is trained unless something else is asked for. Fails if it does not learn.
    pub fn recipe_of(spec: &AgentSpec) -> Result<Recipe> {
        spec.recipe().filter(|_| spec.can_learn()).ok_or_else(|| {
            bad_input!("the {} agent does not learn; `tune` improves an agent's weights", spec.design.name)
        })
    }

    pub fn new(spec: AgentSpec, rules: Rules, seed: u64, total: u64) -> Result<Self> {
        let blank = LearnedTable::blank(LearnedKind(Self::recipe_of(&spec)?.kind()));
        let state = Training::new(spec, blank, rules, seed);
        Ok(Self { state, total, curve: Vec::new(), stage: 0, stage_is_out: false })
    }

    /// What has been learned so far.
    pub fn table(&self) -> LearnedTable {
        self.state.table.rounded()
    }

    fn finding(&self) -> Option<Finding> {
        let &Milestone { pieces, stretch } = self.curve.last()?;
        let rules = self.state.rules;
        Some(Finding::Trained { pieces, mean_lines: stretch.mean_lines(), is_bound: stretch.games == 0, rules })
    }
}

impl Schedule for Train {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.stage_is_out || self.state.pieces >= self.total {
            return None;
        }
        self.stage_is_out = true;
        self.stage += 1;
        let share = self.stage.pow(3) as f64 / STAGES.pow(3) as f64;
        let mut stage = self.state.clone();
        stage.goal = ((self.total as f64 * share) as u64).clamp(self.state.pieces + 1, self.total);
        Some((0, Task::Training(Box::new(stage))))
    }

    fn finish_task(&mut self, _: u64, task: Task) {
        let Task::Training(state) = task else { return };
        self.state = *state;
        self.stage_is_out = false;
        if self.state.stretch.games >= GAMES_A_POINT || self.state.pieces == self.total {
            let stretch = std::mem::take(&mut self.state.stretch);
            self.curve.push(Milestone { pieces: self.state.pieces, stretch });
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
        let mut sheet = Sheet::new(["pieces", "games", "mean lines"]);
        let mut points = Vec::new();
        for &Milestone { pieces, stretch } in &self.curve {
            let lines = stretch.mean_lines();
            sheet.rows.push(vec![Entry::Count(pieces), Entry::Count(stretch.games), Entry::Number(lines)]);
            points.push(Point::at(pieces as f64, lines));
        }
        let series = Series { name: self.state.spec.to_string(), points };
        Report {
            findings: self.finding().into_iter().collect(),
            sheet,
            figure: Figure::lines("pieces learned from", "lines a game, while exploring", vec![series]),
            ..Report::default()
        }
    }

    fn json(&self) -> Value {
        let point = |Milestone { pieces, stretch }: &Milestone| json!({ "pieces": pieces, "games": stretch.games, "mean_lines": stretch.mean_lines() });
        let Training { spec, rules, seed, table, pieces, .. } = &self.state;
        let curve: Vec<Value> = self.curve.iter().map(point).collect();
        json!({
            "agent": spec, "rules": rules, "seed": seed, "pieces": pieces, "entries": table.entries(), "curve": curve,
        })
    }

    fn setup(&self) -> Setup {
        Setup::open_ended(self.state.rules, self.state.seed)
    }

    fn command(&self) -> CommandLine {
        CommandLine::new("train")
            .option("agent", &self.state.spec)
            .option("rules", self.state.rules)
            .option("seed", self.state.seed)
            .option("max-pieces", self.total)
            .option("out", format!("{}.brain", self.state.table.kind().stem()))
    }
}
