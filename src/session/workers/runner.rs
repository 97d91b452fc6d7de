//! Runs an experiment's tasks on the workers, a slice at a time.

use std::collections::{BTreeMap, VecDeque};

use super::client::{Client, Lane, Worker};
use crate::error::{Error, Result};
use crate::lab::{Schedule, Task};
use crate::protocol::{Outcome, Work};

/// How many tasks may wait for the table worker while the other workers look past them.
const MAX_WAITING: usize = 16;

pub struct Runner<J: ?Sized> {
    job: Box<J>,
    schedule_of: fn(&mut J) -> &mut dyn Schedule,
    /// Tasks between slices, by their ids.
    waiting: VecDeque<(u64, Task)>,
    /// The id of the task that a worker has under each ticket.
    in_flight: BTreeMap<u64, u64>,
    /// Nothing is sent out while this is set.
    is_resting: bool,
    is_cancelled: bool,
    error: Option<Error>,
    progress: f64,
    finished_tasks: u64,
}

impl<J: Schedule> Runner<J> {
    pub fn new(job: J) -> Self {
        Self::of(Box::new(job), |job| job)
    }
}

impl<J: ?Sized> Runner<J> {
    /// For a job that holds its schedule.
    pub fn of(mut job: Box<J>, schedule_of: fn(&mut J) -> &mut dyn Schedule) -> Self {
        Self {
            progress: schedule_of(&mut job).progress(),
            job,
            schedule_of,
            waiting: VecDeque::new(),
            in_flight: BTreeMap::new(),
            is_resting: false,
            is_cancelled: false,
            error: None,
            finished_tasks: 0,
        }
    }

    pub fn job(&self) -> &J {
        &self.job
    }

    pub fn progress(&self) -> f64 {
        self.progress
    }

    pub fn finished_tasks(&self) -> u64 {
        self.finished_tasks
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    pub fn is_running(&self) -> bool {
        self.progress < 1.0 && !self.is_cancelled
    }

    pub fn set_resting(&mut self, is_resting: bool) {
        self.is_resting = is_resting;
    }

    /// Stops at once, and keeps what has finished.
    pub fn cancel(&mut self) {
        self.is_cancelled |= self.is_running();
        self.waiting.clear();
        self.in_flight.clear();
    }

    /// Changes the job in a way that makes its unfinished tasks useless, and runs on.
    pub fn redirect(&mut self, change: impl FnOnce(&mut J)) {
        change(&mut self.job);
        self.waiting.clear();
        self.in_flight.clear();
        self.is_cancelled = false;
        self.error = None;
        self.progress = self.schedule().progress();
    }

    fn schedule(&mut self) -> &mut dyn Schedule {
        (self.schedule_of)(&mut self.job)
    }

    fn next_task_for(&mut self, worker: Worker) -> Option<(u64, Task)> {
        let suits = |(_, task): &(u64, Task)| worker.takes(&task.needed_models(), Lane::Lab);
        // Only the lab's workers look past a waiting task: there are many of them, and one table worker.
        let max_waiting = if worker.lane == Lane::Lab { MAX_WAITING } else { 1 };
        while !self.waiting.iter().any(suits) && self.waiting.len() < max_waiting {
            let next = self.schedule().next_task()?;
            self.waiting.push_back(next);
        }
        self.waiting.remove(self.waiting.iter().position(suits)?)
    }
}

impl<J: ?Sized> Client for Runner<J> {
    fn request(&mut self, worker: Worker, ticket: u64) -> Option<Work> {
        if !self.is_running() || self.is_resting || worker.lane == Lane::Play {
            return None;
        }
        let (id, task) = self.next_task_for(worker)?;
        self.in_flight.insert(ticket, id);
        Some(Work::Advance(task))
    }

    fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    fn awaits(&self, ticket: u64) -> bool {
        self.in_flight.contains_key(&ticket)
    }

    fn accept(&mut self, ticket: u64, outcome: Result<Outcome>) {
        let Some(id) = self.in_flight.remove(&ticket) else { return };
        match outcome {
            Ok(Outcome::Advanced(task)) if task.is_done() => {
                self.schedule().finish_task(id, task);
                self.progress = self.schedule().progress();
                self.finished_tasks += 1;
            }
            Ok(Outcome::Advanced(task)) => {
                if self.schedule().wants(id) {
                    self.waiting.push_front((id, task));
                }
            }
            other => {
                self.error = other.err();
                self.cancel();
            }
        }
    }
}
