//! This computer as a place to run jobs: its threads, its clock, its tables and its outside bots.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::caller::Caller;
use super::output::{Format, Output};
use super::table_cache::load_or_build;
use super::tbp::OutsideBot;
use super::terminal::progress_bar;
use crate::agents::{Agent, Model, ModelId};
use crate::error::{Error, Result, bad_input};
use crate::lab::{Host, Job, LiveAgents, Schedule, SharedModels, Task};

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
    models: SharedModels,
    caller: Option<Arc<dyn Caller>>,
}

impl Machine {
    pub fn new(threads: Option<usize>, format: Format) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| Error::Failed(format!("cannot start the threads: {error}")))?;
        Ok(Self { pool, format, started: Instant::now(), models: SharedModels::default(), caller: None })
    }

    pub fn working_for(self, caller: Arc<dyn Caller>) -> Self {
        Self { caller: Some(caller), ..self }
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
        match &self.caller {
            // Its functions then run on its own thread, where a debugger and Ctrl-C reach them.
            Some(caller) if self.pool.current_num_threads() == 1 => self.complete_on_this_thread(job, &**caller),
            Some(caller) => self.complete_on_pool(job, |progress| caller.poll(Some(progress))),
            None => {
                let bar = progress_bar("playing", BAR_STEPS);
                self.complete_on_pool(job, |progress| {
                    bar.set_position((progress * BAR_STEPS as f64) as u64);
                    Ok(())
                })
            }
        }
    }

    fn complete_on_this_thread(&self, job: &mut dyn Schedule, caller: &dyn Caller) -> Result<()> {
        let mut agents = LiveAgents::default();
        while job.progress() < 1.0
            && let Some((id, mut task)) = job.next_task()
        {
            while !task.is_done() {
                task.advance(self, &mut agents, self.now() + SLICE_SECONDS)?;
                caller.poll(Some(job.progress()))?;
            }
            job.finish_task(id, task);
        }
        Ok(())
    }

    fn complete_on_pool(&self, job: &mut dyn Schedule, show_progress: impl Fn(f64) -> Result<()>) -> Result<()> {
        let (sender, finished) = mpsc::channel();
        let is_over = &AtomicBool::new(false);
        let outcome = self.pool.in_place_scope(|scope| {
            let mut running = 0;
            let outcome = loop {
                // One task waits behind each thread, so that no thread waits for this one.
                while running < 2 * self.pool.current_num_threads() {
                    let Some((id, task)) = job.next_task() else { break };
                    let sender = sender.clone();
                    scope.spawn(move |_| drop(sender.send((id, unless_it_panics(|| self.run_task(task, is_over))))));
                    running += 1;
                }
                if running == 0 || job.progress() == 1.0 {
                    break Ok(());
                }
                if let Ok((id, outcome)) = finished.recv_timeout(Duration::from_secs_f64(SLICE_SECONDS)) {
                    match outcome {
                        Ok(task) => job.finish_task(id, task),
                        Err(error) => break Err(error),
                    }
                    running -= 1;
                }
                if let Err(error) = show_progress(job.progress()) {
                    break Err(error);
                }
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

/// Where a panic unwinds, as under Python, a job would otherwise wait for that task for ever.
fn unless_it_panics(work: impl FnOnce() -> Result<Task>) -> Result<Task> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Error::Failed("a game was stopped by a fault in Stacklab".to_owned())))
}

impl Host for Machine {
    fn model(&self, id: ModelId) -> Result<Model> {
        let poll = || self.caller.as_ref().map_or(Ok(()), |caller| caller.poll(None));
        self.models.get(id, || load_or_build(id, poll))
    }

    fn bot(&self, command: &str) -> Result<Box<dyn Agent>> {
        Ok(Box::new(OutsideBot::start(command)?))
    }

    fn function(&self, name: &str) -> Result<Box<dyn Agent>> {
        match &self.caller {
            Some(caller) => caller.function(name),
            None => Err(bad_input!("`python:{name}` was a Python function, which plays only in the Python package")),
        }
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}
