//! This computer as a place to run jobs: its threads, its clock and its cache of rank tables.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output::Output;
use super::{files, tbp};
use crate::agents::{Agent, ComputedTable, ComputedTableId, TableBuilder};
use crate::error::{Error, Result};
use crate::formats::ranks::{BlankTable, Header};
use crate::lab::{Host, Job, LiveAgents, Schedule, Task};

const BAR_STEPS: u64 = 1000;
/// How long a task works between looks at whether its job has failed.
const SLICE_SECONDS: f64 = 0.1;

pub(super) struct Machine {
    pub pool: rayon::ThreadPool,
    started: Instant,
    tables: Mutex<BTreeMap<ComputedTableId, ComputedTable>>,
}

/// A progress bar on a terminal's standard error, and nothing anywhere else.
pub(super) fn progress_bar(label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_STEPS).with_style(style).with_message(label).with_finish(ProgressFinish::AndClear)
}

fn build_table(id: ComputedTableId) -> Result<ComputedTable> {
    let mut builder = TableBuilder::new(id)?;
    let bar = progress_bar("building a table");
    while !builder.is_done() {
        builder.step();
        bar.set_position((builder.progress() * BAR_STEPS as f64) as u64);
    }
    Ok(builder.finish())
}

impl Machine {
    pub fn new(threads: Option<usize>) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| Error::Failed(format!("cannot start the threads: {error}")))?;
        Ok(Self { pool, started: Instant::now(), tables: Mutex::default() })
    }

    /// Runs an experiment to its end, and gives its result.
    pub fn run(&self, job: &mut dyn Job) -> Result<Output> {
        self.complete(job.schedule())?;
        Ok(Output::of(job))
    }

    /// Runs all of a job's tasks, or stops them all at the first error.
    pub fn complete(&self, job: &mut dyn Schedule) -> Result<()> {
        let bar = progress_bar("playing");
        let (sender, finished) = mpsc::channel();
        let is_over = &AtomicBool::new(false);
        self.pool.in_place_scope(|scope| {
            let mut running = 0;
            let outcome = loop {
                // One task waits behind each thread, so that no thread waits for this one.
                while running < 2 * self.pool.current_num_threads() {
                    let Some((id, task)) = job.next_task() else { break };
                    let sender = sender.clone();
                    scope.spawn(move |_| drop(sender.send((id, self.run_task(task, is_over)))));
                    running += 1;
                }
                if running == 0 || job.progress() == 1.0 {
                    break Ok(());
                }
                match finished.recv().expect("this thread holds a sender") {
                    (id, Ok(task)) => job.finish_task(id, task),
                    (_, Err(error)) => break Err(error),
                }
                running -= 1;
                bar.set_position((job.progress() * BAR_STEPS as f64) as u64);
            };
            is_over.store(true, Ordering::Relaxed);
            outcome
        })
    }

    /// Works on a task until it is done or its job is over.
    fn run_task(&self, mut task: Task, is_over: &AtomicBool) -> Result<Task> {
        let mut agents = LiveAgents::default();
        while !task.is_done() && !is_over.load(Ordering::Relaxed) {
            task.advance(self, &mut agents, self.now() + SLICE_SECONDS)?;
        }
        Ok(task)
    }
}

impl Host for Machine {
    fn computed_table(&self, id: ComputedTableId) -> Result<ComputedTable> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(table) = tables.get(&id) {
            return Ok(table.clone());
        }
        let path = cache_folder().map(|folder| folder.join(id.cache_name()));
        let table = match path.as_deref().and_then(|path| load(path, id)) {
            Some(table) => table,
            None => {
                let table = build_table(id)?;
                if let Some(Err(error)) = path.map(|path| store(&path, &table)) {
                    eprintln!("note: the rank table will be built again next time: {error}");
                }
                table
            }
        };
        Ok(tables.entry(id).or_insert(table).clone())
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
fn load(path: &Path, id: ComputedTableId) -> Option<ComputedTable> {
    let mut file = BufReader::new(std::fs::File::open(path).ok()?);
    let mut line = String::new();
    file.by_ref().take(1 << 16).read_line(&mut line).ok()?;
    let (header, mut table) = (serde_json::from_str::<Header>(&line).ok()?, BlankTable::new(id).ok()?);
    file.read_exact(table.bytes_mut()).ok()?;
    header.complete(table)
}

fn store(path: &Path, table: &ComputedTable) -> Result<()> {
    // If the folder cannot be made, the write fails and says why.
    path.parent().map(std::fs::create_dir_all);
    files::write(path, &[serde_json::json!(Header::of(table)).to_string().as_bytes(), b"\n", table.bytes()])
}
