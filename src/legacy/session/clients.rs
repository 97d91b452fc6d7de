//! The two general clients of the pool: a single question, and a whole job.

use std::collections::VecDeque;

use litemap::LiteMap;

use super::pool::{Client, Lane};
use crate::agents::Explanation;
use crate::error::{Error, Result};
use crate::lab::{Schedule, Task};
use crate::legacy::protocol::{Outcome, Work};

/// A question to a worker. A new one replaces the last, whose answer is then never seen.
#[derive(Default)]
pub(crate) struct Query {
    waiting: Option<Work>,
    ticket: Option<u64>,
    pub answer: Option<Result<Outcome>>,
}

impl Query {
    /// Asks, keeping the old answer until the new one comes.
    pub fn ask(&mut self, work: Work) {
        (self.waiting, self.ticket) = (Some(work), None);
    }

    pub fn is_open(&self) -> bool {
        self.waiting.is_some() || self.ticket.is_some()
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        if let Some(Ok(Outcome::Explained(explanation))) = &self.answer { Some(explanation) } else { None }
    }

    pub fn error(&self) -> Option<&Error> {
        self.answer.as_ref()?.as_ref().err()
    }
}

impl Client for Query {
    fn request(&mut self, lane: Lane, ticket: u64) -> Option<Work> {
        let work = self.waiting.take_if(|work| lane.takes(!work.table_keys().is_empty(), Lane::Play))?;
        self.ticket = Some(ticket);
        Some(work)
    }

    fn awaits(&self, ticket: u64) -> bool {
        self.ticket == Some(ticket)
    }

    fn accept(&mut self, _: u64, outcome: Result<Outcome>) {
        (self.ticket, self.answer) = (None, Some(outcome));
    }
}

/// How many tasks may wait for the table worker while the others look past them.
const LOOK_PAST: usize = 16;

/// Runs a job's tasks in slices.
pub(crate) struct Runner<J: ?Sized> {
    pub job: Box<J>,
    schedule: fn(&mut J) -> &mut dyn Schedule,
    waiting: VecDeque<(u64, Task)>,
    /// The task id under each ticket.
    out: LiteMap<u64, u64>,
    /// No new task starts while this is set.
    pub resting: bool,
    pub cancelled: bool,
    pub error: Option<Error>,
    pub progress: f64,
    /// How many tasks have finished.
    pub finished: u64,
}

impl<J: ?Sized> Runner<J> {
    pub fn new(job: Box<J>, schedule: fn(&mut J) -> &mut dyn Schedule) -> Self {
        let (waiting, out) = Default::default();
        Self { job, schedule, waiting, out, resting: false, cancelled: false, error: None, progress: 0.0, finished: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.progress < 1.0 && !self.cancelled
    }

    /// Stops at once, and keeps what has finished.
    pub fn cancel(&mut self) {
        self.cancelled = self.is_running();
        self.waiting.clear();
        self.out.clear();
    }
}

impl<J: ?Sized> Client for Runner<J> {
    fn request(&mut self, lane: Lane, ticket: u64) -> Option<Work> {
        let suits = |(_, task): &(u64, Task)| lane.takes(!task.computed_tables().is_empty(), Lane::Lab);
        let wants_more = |waiting: &VecDeque<_>| {
            waiting.len() < LOOK_PAST && (waiting.is_empty() || lane == Lane::Lab) && !waiting.iter().any(suits)
        };
        while self.is_running() && !self.resting && wants_more(&self.waiting) {
            self.waiting.push_back((self.schedule)(&mut self.job).next_task()?);
        }
        let (id, task) = self.waiting.remove(self.waiting.iter().position(suits)?)?;
        self.out.insert(ticket, id);
        Some(Work::Advance(task))
    }

    fn awaits(&self, ticket: u64) -> bool {
        self.out.contains_key(&ticket)
    }

    fn accept(&mut self, ticket: u64, outcome: Result<Outcome>) {
        match (self.out.remove(&ticket), outcome) {
            (Some(id), Ok(Outcome::Advanced(task))) if task.is_done() => {
                let schedule = (self.schedule)(&mut self.job);
                schedule.finish_task(id, task);
                self.progress = schedule.progress();
                self.finished += 1;
            }
            (Some(id), Ok(Outcome::Advanced(task))) => self.waiting.push_front((id, task)),
            (_, outcome) => {
                self.error = outcome.err();
                self.cancel();
            }
        }
    }
}
