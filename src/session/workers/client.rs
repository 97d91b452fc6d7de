//! What it takes to have work done by a worker.

use crate::agents::ModelId;
use crate::error::{Error, Result};
use crate::protocol::{Outcome, Work};

/// Experiments have workers of their own, so that they never hold up a board in motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The one worker that holds the large tables, and does all that needs them. Any worker builds a small one for itself.
    Table,
    Play,
    Lab,
}

/// An idle worker that asks for work.
#[derive(Clone, Copy, Debug)]
pub struct Worker {
    pub lane: Lane,
    /// Its number in its lane, from 0.
    pub number: usize,
    pub lane_size: usize,
}

impl Worker {
    /// Whether it takes work that belongs in the lane `default` unless it needs a large table.
    pub fn takes(self, tables: &[ModelId], default: Lane) -> bool {
        self.lane == if tables.iter().any(|table| table.is_large()) { Lane::Table } else { default }
    }

    /// Whether the agent of the nth seat lives here. A seat always asks the same worker, which keeps its agent.
    pub fn hosts(self, nth_seat: usize, tables: &[ModelId]) -> bool {
        self.takes(tables, Lane::Play) && nth_seat % self.lane_size == self.number
    }
}

/// Which of a view's clients are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those whose work goes on while the view is out of sight.
    Background,
    /// Those too whose work is on screen.
    InView,
    /// Every one. A client that has gone out of sight asks for no more work, but it still awaits its replies.
    All,
}

/// Something that has work done. To drop a reply, it forgets the ticket.
pub trait Client {
    fn request(&mut self, worker: Worker, ticket: u64) -> Option<Work>;
    fn awaits(&self, ticket: u64) -> bool;
    /// Called only for a ticket that it awaits.
    fn accept(&mut self, ticket: u64, outcome: Result<Outcome>);

    /// Why its work could not be done.
    fn error(&self) -> Option<&Error> {
        None
    }
}
