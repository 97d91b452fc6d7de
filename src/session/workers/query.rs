//! A single question to a worker.

use super::client::{Client, Lane, Worker};
use crate::agents::{Appraisal, Explanation, TablePicture};
use crate::error::{Error, Result};
use crate::protocol::{Outcome, Work};

/// A new question replaces the last, whose answer is then never seen.
#[derive(Default)]
pub struct Query {
    unsent: Option<Work>,
    ticket: Option<u64>,
    answer: Option<Result<Outcome>>,
}

impl Query {
    pub fn new(work: Work) -> Self {
        Self { unsent: Some(work), ..Self::default() }
    }

    /// Asks again, and keeps the old answer until the new one comes.
    pub fn ask(&mut self, work: Work) {
        self.unsent = Some(work);
        self.ticket = None;
    }

    pub fn is_open(&self) -> bool {
        self.unsent.is_some() || self.ticket.is_some()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.answer.as_ref()?.as_ref().ok()
    }

    pub fn table_picture(&self) -> Option<&TablePicture> {
        let Outcome::Pictured(table_picture) = self.outcome()? else { return None };
        Some(table_picture)
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        let Outcome::Appraised(appraisal) = self.outcome()? else { return None };
        appraisal.as_ref()
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        let Outcome::Explained(explanation) = self.outcome()? else { return None };
        Some(explanation)
    }
}

impl Client for Query {
    fn request(&mut self, worker: Worker, ticket: u64) -> Option<Work> {
        let lane = if matches!(self.unsent, Some(Work::Imitate(_))) { Lane::Lab } else { Lane::Play };
        let work = self.unsent.take_if(|work| worker.takes(&work.needed_models(), lane))?;
        self.ticket = Some(ticket);
        Some(work)
    }

    fn error(&self) -> Option<&Error> {
        self.answer.as_ref()?.as_ref().err()
    }

    fn awaits(&self, ticket: u64) -> bool {
        self.ticket == Some(ticket)
    }

    fn accept(&mut self, _: u64, outcome: Result<Outcome>) {
        self.ticket = None;
        self.answer = Some(outcome);
    }
}
