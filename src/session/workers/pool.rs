//! Which worker does what. An idle worker asks the clients for work, so there is no queue to go stale.

use super::client::{Client, Lane, Worker};
use crate::agents::ModelId;
use crate::error::{Error, Result};
use crate::protocol::{Outcome, Reply, Request};

/// A worker that is silent for this long is quietly replaced. The browser reports most deaths at once, so silence is
/// more likely a slow device than a crash: each time it happens, the pool becomes twice as patient.
const FIRST_PATIENCE_SECONDS: f64 = 30.0;
/// Work that has crashed this many workers is given up.
const MAX_CRASHES: u32 = 3;

/// What the browser must do to a worker, by its index.
pub enum Order {
    /// Start it, ending any that had this index.
    Start(usize),
    Post(usize, Request),
}

/// A computed table that is not ready yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Building {
    pub table: ModelId,
    /// From 0 to 1.
    pub progress: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum WorkerState {
    Absent,
    Starting,
    Ready,
}

struct WorkerSlot {
    worker: Worker,
    state: WorkerState,
    /// Kept until it is answered, so that a new worker can be asked the same.
    request: Option<Request>,
    /// The table that this request waits for.
    building: Option<Building>,
    crashes: u32,
    silent_seconds: f64,
}

pub struct Pool {
    slots: Vec<WorkerSlot>,
    last_ticket: u64,
    patience_seconds: f64,
    may_cache: bool,
    orders: Vec<Order>,
    problems: Vec<String>,
}

impl Pool {
    /// `may_cache` lets workers keep computed tables in the browser's database.
    pub fn new(cores: usize, may_cache: bool) -> Self {
        let lanes = [(Lane::Table, 1), (Lane::Play, cores.clamp(2, 7) - 1), (Lane::Lab, cores.clamp(1, 16))];
        let mut slots = Vec::new();
        for (lane, lane_size) in lanes {
            for number in 0..lane_size {
                let worker = Worker { lane, number, lane_size };
                slots.push(WorkerSlot {
                    worker,
                    state: WorkerState::Absent,
                    request: None,
                    building: None,
                    crashes: 0,
                    silent_seconds: 0.0,
                });
            }
        }
        Self {
            slots,
            last_ticket: 0,
            patience_seconds: FIRST_PATIENCE_SECONDS,
            may_cache,
            orders: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// The tables that workers are building, those for the seats first.
    pub fn building(&self) -> impl Iterator<Item = &Building> {
        self.slots.iter().filter_map(|slot| slot.building.as_ref())
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    /// Starts the workers for experiments ahead of need, so that a first forecast does not wait for them.
    pub fn warm_up(&mut self) {
        for index in 0..self.slots.len() {
            let slot = &self.slots[index];
            // One that dies as it starts would otherwise be started again for ever.
            if slot.worker.lane == Lane::Lab && slot.state == WorkerState::Absent && slot.crashes == 0 {
                self.start(index);
            }
        }
    }

    /// Gives every idle worker something to do, starting it if need be. The clients take turns at being asked first.
    pub fn dispatch(&mut self, clients: &mut [&mut dyn Client]) {
        for index in 0..self.slots.len() {
            if self.slots[index].request.is_some() {
                continue;
            }
            let worker = self.slots[index].worker;
            let ticket = self.last_ticket + 1;
            let first = (ticket % clients.len().max(1) as u64) as usize;
            let mut turns = (first..clients.len()).chain(0..first);
            if let Some(work) = turns.find_map(|turn| clients[turn].request(worker, ticket)) {
                self.last_ticket = ticket;
                self.slots[index].request = Some(Request { ticket, work, may_cache: self.may_cache });
                self.slots[index].crashes = 0;
                self.send(index);
            }
        }
    }

    fn start(&mut self, index: usize) {
        self.slots[index].state = WorkerState::Starting;
        self.orders.push(Order::Start(index));
    }

    fn send(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        slot.silent_seconds = 0.0;
        match (slot.state, &slot.request) {
            (WorkerState::Absent, Some(_)) => self.start(index),
            (WorkerState::Ready, Some(request)) => self.orders.push(Order::Post(index, request.clone())),
            _ => {}
        }
    }

    pub fn receive(&mut self, index: usize, reply: Reply, clients: &mut [&mut dyn Client]) {
        match reply {
            Reply::Ready { .. } => {
                self.slots[index].state = WorkerState::Ready;
                self.send(index);
            }
            Reply::Building { table, progress } => {
                // The table is built a slice for each time that it is asked for, and only while someone wants it.
                let slot = &mut self.slots[index];
                let ticket = slot.request.as_ref().map(|request| request.ticket);
                if ticket.is_some_and(|ticket| clients.iter().any(|client| client.awaits(ticket))) {
                    slot.building = Some(Building { table, progress });
                } else {
                    slot.building = None;
                    slot.request = None;
                }
                self.send(index);
            }
            Reply::Done { ticket, outcome } => {
                if self.slots[index].request.as_ref().is_some_and(|request| request.ticket == ticket) {
                    self.finish(index, outcome, clients);
                }
            }
            Reply::Problem(text) => self.problems.push(text),
            Reply::Crashed(cause) => self.replace_crashed(index, &cause, clients),
        }
    }

    fn finish(&mut self, index: usize, outcome: Result<Outcome>, clients: &mut [&mut dyn Client]) {
        self.slots[index].building = None;
        let Some(Request { ticket, .. }) = self.slots[index].request.take() else { return };
        if let Some(client) = clients.iter_mut().find(|client| client.awaits(ticket)) {
            client.accept(ticket, outcome);
        }
    }

    /// Gives a dead worker's request to a new one.
    fn replace_crashed(&mut self, index: usize, cause: &str, clients: &mut [&mut dyn Client]) {
        let slot = &mut self.slots[index];
        slot.state = WorkerState::Absent;
        slot.crashes += 1;
        if slot.crashes >= MAX_CRASHES {
            self.finish(index, Err(Error::Failed(format!("its worker keeps crashing: {cause}"))), clients);
        } else {
            self.problems.push(format!("A worker crashed and was replaced; nothing was lost. Cause: {cause}."));
            self.send(index);
        }
    }

    /// Lets time pass for the workers that owe a reply.
    pub fn watch(&mut self, seconds: f64) {
        for index in 0..self.slots.len() {
            let slot = &mut self.slots[index];
            slot.silent_seconds += seconds;
            if slot.request.is_some() && slot.silent_seconds > self.patience_seconds {
                self.patience_seconds *= 2.0;
                slot.state = WorkerState::Absent;
                self.send(index);
            }
        }
    }
}
