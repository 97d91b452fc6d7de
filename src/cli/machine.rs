//! This computer as a place to run jobs: its threads, its clock, its tables and its outside bots.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Instant;

use super::output::{Format, Output};
use super::table_cache::load_or_build;
use super::tbp::OutsideBot;
use super::terminal::progress_bar;
use crate::agents::{Agent, ComputedTable, ComputedTableId};
use crate::error::{Error, Result};
use crate::lab::{Host, Job, LiveAgents, Schedule, SharedTables, Task};

const BAR_STEPS: u64 = 1000;
/// How long a task works between looks at whether its job has failed.
const SLICE_SECONDS: f64 = 0.1;

thread_local! {
    /// A thread's agents last for the whole job, so that an outside bot is started once on each.
    static AGENTS: Cell<LiveAgents> = Cell::default();
}

pub(super) struct Machine {
    pub pool: rayon::ThreadPool,
    /// How the result will be printed.
    pub format: Format,
    started: Instant,
    tables: SharedTables,
}

impl Machine {
    pub fn new(threads: Option<usize>, format: Format) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| Error::Failed(format!("cannot start the threads: {error}")))?;
        Ok(Self { pool, format, started: Instant::now(), tables: SharedTables::default() })
    }

    /// Runs an experiment to its end, and gives its result.
    pub fn run(&self, job: &mut dyn Job) -> Result<Output> {
        if self.format == Format::Json {
            job.schedule().keep_every_game();
        }
        self.complete(job.schedule())?;
        Ok(Output::of(job))
    }

    /// Runs all of a job's tasks, or stops them all at the first error.
    pub fn complete(&self, job: &mut dyn Schedule) -> Result<()> {
        let bar = progress_bar("playing", BAR_STEPS);
        let (sender, finished) = mpsc::channel();
        let is_over = &AtomicBool::new(false);
        let outcome = self.pool.in_place_scope(|scope| {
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
        });
        self.pool.broadcast(|_| drop(AGENTS.take()));
        outcome
    }

    /// Works on a task until it is done or its job is over.
    fn run_task(&self, mut task: Task, is_over: &AtomicBool) -> Result<Task> {
        let mut agents = AGENTS.take();
        while !task.is_done() && !is_over.load(Ordering::Relaxed) {
            task.advance(self, &mut agents, self.now() + SLICE_SECONDS)?;
        }
        AGENTS.set(agents);
        Ok(task)
    }
}

impl Host for Machine {
    fn computed_table(&self, id: ComputedTableId) -> Result<ComputedTable> {
        self.tables.get(id, || load_or_build(id))
    }

    fn bot(&self, command: &str) -> Result<Box<dyn Agent>> {
        Ok(Box::new(OutsideBot::start(command)?))
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}
