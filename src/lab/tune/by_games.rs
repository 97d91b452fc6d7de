//! Tuning for the mean of a measure over whole games.

use serde_json::Value;

use super::search::{Plan, Search};
use super::tuner::Step;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::sheet::Entry;
use crate::lab::grid::{Arm, Grid};
use crate::lab::job::{Job, Schedule, arguments};
use crate::lab::paired::Paired;
use crate::lab::player::Player;
use crate::lab::report::Report;
use crate::lab::setup::{FIRST_TUNING_GAME, Setup};
use crate::lab::tasks::Task;

pub(crate) struct Tune {
    setup: Setup,
    search: Search,
    /// A generation, or at last the tuned and the starting weights on the test games.
    grid: Grid,
    keeps_every_game: bool,
}

impl Tune {
    pub fn new(setup: Setup, start: AgentSpec, plan: Plan) -> Result<Self> {
        let mut search = Search::new(start, plan, setup.seed, Step::ToElite)?;
        if !setup.sequences.is_empty() {
            return Err(bad_input!("tuning needs fresh games in every generation, so it takes no sequence"));
        }
        let grid = generation_grid(&setup, &mut search);
        Ok(Self { setup, search, grid, keeps_every_game: false })
    }

    fn test_grid(&self) -> Grid {
        let Search { start, plan, .. } = &self.search;
        let players = [self.search.tuned().into(), start.clone().into()];
        let mut grid = Grid::new(Setup { games: plan.test_games, ..self.setup.clone() }, &players, plan.measure);
        grid.keeps_every_game = self.keeps_every_game;
        grid
    }

    /// The mean result. A length is counted for each top-out, so that a capped game is not taken for a lost one.
    fn fitness(&self, arm: &Arm) -> f64 {
        let totals = arm.totals();
        let is_length = self.grid.measure.is_length() && self.setup.rules.dig == 0;
        let ended = if is_length { totals.games - totals.capped } else { totals.games };
        totals.measured.sum / (ended as f64).max(0.5)
    }

    fn finish_generation(&mut self) {
        let members = self.grid.arms.iter().filter_map(|arm| Some((arm.player.spec().ok()?, self.fitness(arm))));
        self.search.learn(members.collect(), |fitness| self.grid.merit(fitness));
        self.grid =
            if self.search.is_done() { self.test_grid() } else { generation_grid(&self.setup, &mut self.search) };
    }

    fn test(&self) -> Option<Paired> {
        if self.search.is_done() { self.grid.pair(0, 1) } else { None }
    }
}

/// The next generation, on games that no other has played.
fn generation_grid(setup: &Setup, search: &mut Search) -> Grid {
    let first_game = FIRST_TUNING_GAME + search.generations_done() * setup.games;
    let players: Vec<Player> = search.next_generation().into_iter().map(Player::from).collect();
    Grid::new(Setup { first_game, ..setup.clone() }, &players, search.plan.measure)
}

impl Schedule for Tune {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        self.grid.next_task()
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        self.grid.finish_task(id, task);
        if !self.search.is_done() && self.grid.progress() == 1.0 {
            self.finish_generation();
        }
    }

    fn progress(&self) -> f64 {
        self.search.progress(self.grid.progress())
    }
}

impl Job for Tune {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let measure = self.grid.measure;
        let test = if self.search.is_done() { &self.grid } else { &self.test_grid() };
        let status = match self.test() {
            Some(pair) => format!("On unseen games, {}", pair.in_words("the tuned agent", "the start")),
            None => self.search.status(&measure.to_string()),
        };
        Report {
            findings: self.search.findings(status),
            sheet: test.sheet(&["weights"], |row| vec![Entry::text(["tuned", "start"][row])]),
            figure: self.search.figure(&measure.to_string()),
            measure: Some(measure),
            counted: Some(test.counted()),
        }
    }

    fn json(&self) -> Value {
        let mut value = self.search.json(Paired::json(self.test()));
        let tested: &[Arm] = if self.search.is_done() { &self.grid.arms } else { &[] };
        value["test"] = tested.iter().map(Arm::json).collect();
        value["measure"] = self.grid.measure.to_string().into();
        self.setup.json(value)
    }

    fn arguments(&self) -> Vec<String> {
        let plan = &self.search.plan;
        let mut options = vec![("agent", self.search.start.to_string())];
        options.extend(self.setup.options());
        options.extend(plan.options());
        options.push(("measure", plan.measure.to_string()));
        options.extend(self.search.keys_option());
        arguments("tune", options)
    }

    fn keep_every_game(&mut self) {
        self.keeps_every_game = true;
    }
}
