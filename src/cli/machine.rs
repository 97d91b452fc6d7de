//! This computer as a place to run jobs: its threads, its clock and its cache of rank tables.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{files, tbp};
use crate::agents::Agent;
use crate::agents::pagerank::{Builder, RankTable, TableKey};
use crate::error::{Error, Result};
use crate::formats::ranks::{Header, cache_name};
use crate::lab::{Schedule, Workshop};

const BAR_STEPS: u64 = 1000;

pub(super) struct Machine {
    pub pool: rayon::ThreadPool,
    started: Instant,
    tables: Mutex<BTreeMap<TableKey, Arc<RankTable>>>,
}

/// A progress bar on a terminal's standard error, and nothing anywhere else.
pub(super) fn progress_bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_STEPS).with_style(style).with_message(label).with_finish(ProgressFinish::AndClear)
}

pub(super) fn build_ranks(key: TableKey, steps: usize) -> Result<Builder> {
    let (mut builder, bar) = (Builder::new(key, steps)?, progress_bar("ranking surfaces"));
    while !builder.is_done() {
        builder.step();
        bar.set_position((builder.progress() * BAR_STEPS as f64) as u64);
    }
    Ok(builder)
}

impl Machine {
    pub fn new(threads: Option<usize>) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| Error::Failed(format!("cannot start the threads: {error}")))?;
        Ok(Self { pool, started: Instant::now(), tables: Mutex::default() })
    }

    /// Runs all of a job's tasks.
    pub fn complete(&self, job: &mut dyn Schedule) -> Result<()> {
        let bar = progress_bar("playing");
        let (sender, finished) = mpsc::channel();
        self.pool.in_place_scope(|scope| {
            let mut running = 0;
            loop {
                // One task waits behind each thread, so that no thread waits for this one.
                while running < 2 * self.pool.current_num_threads() {
                    let Some((id, mut task)) = job.next_task() else { break };
                    let sender = sender.clone();
                    scope.spawn(move |_| drop(sender.send(task.advance(self, f64::INFINITY).map(|()| (id, task)))));
                    running += 1;
                }
                let Some(outcome) = (running > 0).then(|| finished.recv().ok()).flatten() else { return Ok(()) };
                let (id, task) = outcome?;
                job.finish_task(id, task);
                running -= 1;
                bar.set_position((job.progress() * BAR_STEPS as f64) as u64);
            }
        })
    }
}

impl Workshop for Machine {
    fn ranks(&self, key: TableKey) -> Result<Arc<RankTable>> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(table) = tables.get(&key) {
            return Ok(table.clone());
        }
        let path = cache_folder().map(|folder| folder.join(cache_name(key)));
        let table = match path.as_deref().and_then(|path| load(path, key)) {
            Some(table) => table,
            None => {
                let table = build_ranks(key, Builder::STEPS)?.finish();
                if let Some(Err(error)) = path.map(|path| store(&path, &table)) {
                    eprintln!("note: the rank table will be built again next time: {error}");
                }
                table
            }
        };
        Ok(tables.entry(key).or_insert(Arc::new(table)).clone())
    }

    fn bot(&self, command: &str) -> Result<Box<dyn Agent>> {
        Ok(Box::new(tbp::Guest::start(command)?))
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}

fn cache_folder() -> Option<PathBuf> {
    std::env::var_os("STACKLAB_CACHE").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("stacklab")))
}

/// A cache file is its header as one line of JSON, then the table's bytes.
fn load(path: &Path, key: TableKey) -> Option<RankTable> {
    let mut file = BufReader::new(std::fs::File::open(path).ok()?);
    let mut line = String::new();
    file.by_ref().take(1 << 16).read_line(&mut line).ok()?;
    let (header, mut table) = (serde_json::from_str::<Header>(&line).ok()?, RankTable::blank(key).ok()?);
    file.read_exact(&mut table.bytes).ok()?;
    header.complete(table)
}

fn store(path: &Path, table: &RankTable) -> Result<()> {
    // If the folder cannot be made, the write fails and says why.
    path.parent().map(std::fs::create_dir_all);
    files::write(path, &[serde_json::json!(Header::of(table)).to_string().as_bytes(), b"\n", &table.bytes])
}
