//! Running jobs in tests.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::compare::Compare;
use super::setup::Setup;
use super::summary::Summary;
use super::tasks::games::GameResult;
use super::{Host, LiveAgents, Player, Schedule};
use crate::agents::{AgentSpec, ComputedTable, ComputedTableId};
use crate::error::Result;

/// Builds each computed table once for all tests. Its clock gains a second at every look.
#[derive(Default)]
pub struct TestHost(AtomicU64);

impl Host for TestHost {
    fn computed_table(&self, id: ComputedTableId) -> Result<ComputedTable> {
        static TABLES: Mutex<BTreeMap<ComputedTableId, ComputedTable>> = Mutex::new(BTreeMap::new());
        Ok(TABLES.lock().unwrap().entry(id).or_insert_with(|| ComputedTable::build(id).unwrap()).clone())
    }

    fn now(&self) -> f64 {
        self.0.fetch_add(1, Ordering::Relaxed) as f64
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

/// Runs each task whole, in order.
pub fn complete(job: &mut dyn Schedule) {
    let host = TestHost::default();
    let mut agents = LiveAgents::default();
    while let Some((id, mut task)) = job.next_task() {
        task.advance(&host, &mut agents, f64::INFINITY).unwrap();
        job.finish_task(id, task);
    }
    assert_eq!(job.progress(), 1.0);
}

/// Runs tasks five at a time in short slices with fresh agents, through JSON and back, and returns them last first.
pub fn complete_in_disorder(job: &mut dyn Schedule) {
    let host = TestHost::default();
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
    let mut job = Compare::new(setup, &players(&[agent]));
    complete(&mut job.grid);
    (job.grid.arms[0].results.clone(), job.grid.arms[0].summary().unwrap())
}
