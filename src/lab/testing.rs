//! Running jobs in tests.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::SharedModels;
use super::compare::Compare;
use super::setup::Setup;
use super::summary::Summary;
use super::tasks::games::GameResult;
use super::tune::{Criterion, Tune, TuneOptions};
use super::{Host, LiveAgents, Measure, Player, Schedule, Task};
use crate::agents::{AgentSpec, Model, ModelId};
use crate::engine::Random;
use crate::error::Result;

/// Builds each computed table once for all tests. Its clock gains `tick` seconds at every look.
#[derive(Default)]
pub struct TestHost {
    clock: AtomicU64,
    tick: u64,
}

impl Host for TestHost {
    fn model(&self, id: ModelId) -> Result<Model> {
        static TABLES: LazyLock<SharedModels> = LazyLock::new(SharedModels::default);
        TABLES.get(id, || Model::build(id))
    }

    fn now(&self) -> f64 {
        self.clock.fetch_add(self.tick, Ordering::Relaxed) as f64
    }
}

pub fn spec(text: &str) -> AgentSpec {
    text.parse().unwrap()
}

pub fn players(texts: &[&str]) -> Vec<Player> {
    texts.iter().map(|text| spec(text).into()).collect()
}

pub fn setup(rules: &str, games: u64, max_pieces: u64) -> Setup {
    Setup { max_pieces: Some(max_pieces), seed: 2024, ..Setup::new(rules.parse().unwrap(), games) }
}

pub fn exponential(random: &mut Random) -> f64 {
    -libm::log(1.0 - random.fraction())
}

/// Runs a task whole. By its clock, that takes no time.
pub fn run_task(mut task: Task) -> Task {
    task.advance(&TestHost::default(), &mut LiveAgents::default(), f64::INFINITY).unwrap();
    task
}

/// Runs each task whole, in order.
pub fn complete(job: &mut dyn Schedule) {
    while let Some((id, task)) = job.next_task() {
        job.finish_task(id, run_task(task));
    }
    assert_eq!(job.progress(), 1.0);
}

/// Runs tasks five at a time in short slices with fresh agents, through JSON and back, and returns them last first.
pub fn complete_in_disorder(job: &mut dyn Schedule) {
    let host = TestHost { tick: 1, ..TestHost::default() };
    while job.progress() < 1.0 {
        let tasks: Vec<_> = (0..5).filter_map(|_| job.next_task()).collect();
        for (id, mut task) in tasks.into_iter().rev() {
            while !task.is_done() {
                task.advance(&host, &mut LiveAgents::default(), host.now() + 12.0).unwrap();
                task = serde_json::from_value(serde_json::json!(task)).unwrap();
            }
            job.finish_task(id, task);
        }
    }
}

pub fn play(agent: &str, setup: Setup) -> (Vec<GameResult>, Summary) {
    let mut job = Compare::new(setup, &players(&[agent]), Measure::Lines);
    job.grid.keeps_every_game = true;
    complete(&mut job.grid);
    (job.grid.arms[0].results.clone(), job.grid.arms[0].summary().unwrap())
}

pub fn tune_for_lifetime(rules: &str, start: &str, plan: TuneOptions, paths: usize) -> Result<Tune> {
    let plan = TuneOptions { criterion: Criterion::Lifetime { paths }, ..plan };
    Tune::new(Setup::open_ended(rules.parse()?, 1), spec(start), plan)
}
