//! Running jobs in tests.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::compare::Compare;
use super::games::{GameResult, Setup};
use super::player::Uncached;
use super::summary::Summary;
use super::{Player, Schedule, Workshop};
use crate::agents::AgentSpec;
use crate::agents::pagerank::{RankTable, TableKey};
use crate::error::Result;

/// Builds each rank table once for all tests. Its clock gains a second at every look.
#[derive(Default)]
pub struct Shop(AtomicU64);

impl Workshop for Shop {
    fn ranks(&self, key: TableKey) -> Result<Arc<RankTable>> {
        static TABLES: Mutex<BTreeMap<TableKey, Arc<RankTable>>> = Mutex::new(BTreeMap::new());
        Ok(TABLES.lock().unwrap().entry(key).or_insert_with(|| Uncached.ranks(key).unwrap()).clone())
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
    let shop = Shop::default();
    while let Some((id, mut task)) = job.next_task() {
        task.advance(&shop, f64::INFINITY).unwrap();
        job.finish_task(id, task);
    }
    assert_eq!(job.progress(), 1.0);
}

/// Runs tasks five at a time in the shortest slices, through JSON and back, and returns them last first.
pub fn complete_in_disorder(job: &mut dyn Schedule) {
    let shop = Shop::default();
    while job.progress() < 1.0 {
        let tasks: Vec<_> = (0..5).filter_map(|_| job.next_task()).collect();
        for (id, mut task) in tasks.into_iter().rev() {
            while !task.is_done() {
                task.advance(&shop, 0.0).unwrap();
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
