//! Which worker does what. An idle worker asks the clients for work, so there is no queue to go stale.

use crate::agents::ComputedTableId as TableKey;
use crate::error::{Error, Result};
use crate::legacy::protocol::{Outcome, Reply, Request, Work};

/// A worker that is silent for this many seconds is replaced; one that is still downloading gets longer.
const PATIENCE: f64 = 6.0;
const PATIENCE_AT_START: f64 = 60.0;
/// Work that has outlived this many workers is given up.
const ATTEMPTS: u32 = 3;

/// Experiments have workers of their own, so that they never hold up a board in motion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// The one worker that holds the rank tables, and does all that needs them.
    Table,
    Play,
    Lab,
}

impl Lane {
    /// Whether this lane takes work that belongs in `usual` unless it needs a table.
    pub fn takes(self, needs_table: bool, usual: Self) -> bool {
        self == if needs_table { Self::Table } else { usual }
    }
}

/// Something that has work done. To drop a reply, it forgets the ticket.
pub(crate) trait Client {
    fn request(&mut self, lane: Lane, ticket: u64) -> Option<Work>;
    fn awaits(&self, ticket: u64) -> bool;
    /// Called only for a ticket that it awaits.
    fn accept(&mut self, ticket: u64, outcome: Result<Outcome>);
}

/// What the browser must do to a worker, by its index.
pub(crate) enum Order {
    /// Start it, ending any that had this index.
    Start(usize),
    Post(usize, Request),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Absent,
    Starting,
    Ready,
}

struct Slot {
    lane: Lane,
    state: State,
    request: Option<Request>,
    attempts: u32,
    silence: f64,
}

pub(crate) struct Pool {
    slots: Vec<Slot>,
    tickets: u64,
    pub orders: Vec<Order>,
    /// The table being built, and how far it is.
    pub building: Option<(TableKey, f64)>,
    pub notices: Vec<String>,
}

impl Pool {
    pub fn new(cores: usize) -> Self {
        let lanes = [(Lane::Table, 1), (Lane::Play, cores.clamp(2, 7) - 1), (Lane::Lab, cores.clamp(1, 16))];
        let slot = |lane| Slot { lane, state: State::Absent, request: None, attempts: 0, silence: 0.0 };
        let slots = lanes.into_iter().flat_map(|(lane, count)| (0..count).map(move |_| slot(lane))).collect();
        Self { slots, tickets: 0, orders: Vec::new(), building: None, notices: Vec::new() }
    }

    /// Gives every idle worker something to do, starting it if need be. The clients take turns at being asked first.
    pub fn dispatch(&mut self, clients: &mut [&mut dyn Client]) {
        for index in 0..self.slots.len() {
            let (lane, ticket, count) = (self.slots[index].lane, self.tickets + 1, clients.len());
            if self.slots[index].request.is_none()
                && let Some(work) =
                    (0..count).find_map(|turn| clients[(ticket as usize + turn) % count].request(lane, ticket))
            {
                self.tickets = ticket;
                (self.slots[index].request, self.slots[index].attempts) = (Some(Request { ticket, work }), 0);
                self.send(index);
            }
        }
    }

    fn send(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        slot.silence = 0.0;
        match (slot.state, &slot.request) {
            (State::Absent, Some(_)) => {
                slot.state = State::Starting;
                self.orders.push(Order::Start(index));
            }
            (State::Ready, Some(request)) => self.orders.push(Order::Post(index, request.clone())),
            _ => {}
        }
    }

    pub fn receive(&mut self, index: usize, reply: Reply, clients: &mut [&mut dyn Client]) {
        match reply {
            Reply::Ready => {
                self.slots[index].state = State::Ready;
                self.send(index);
            }
            Reply::Building(key, progress) => {
                let request = &mut self.slots[index].request;
                request.take_if(|request| !clients.iter().any(|client| client.awaits(request.ticket)));
                self.building = (request.is_some() && progress < 1.0).then_some((key, progress));
                self.send(index);
            }
            Reply::Done(ticket, outcome)
                if self.slots[index].request.as_ref().is_some_and(|request| request.ticket == ticket) =>
            {
                self.finish(index, outcome, clients);
            }
            Reply::Done(..) => {}
            Reply::Notice(text) => self.notices.push(text),
            Reply::Panicked(cause) => self.replace(index, &cause, clients),
        }
    }

    fn finish(&mut self, index: usize, outcome: Result<Outcome>, clients: &mut [&mut dyn Client]) {
        self.building.take_if(|_| self.slots[index].lane == Lane::Table);
        let Some(Request { ticket, .. }) = self.slots[index].request.take() else { return };
        if let Some(client) = clients.iter_mut().find(|client| client.awaits(ticket)) {
            client.accept(ticket, outcome);
        }
    }

    /// Replaces a worker that has failed, and gives its work to the new one.
    fn replace(&mut self, index: usize, cause: &str, clients: &mut [&mut dyn Client]) {
        let slot = &mut self.slots[index];
        slot.state = State::Absent;
        slot.attempts += 1;
        if slot.attempts >= ATTEMPTS {
            self.finish(index, Err(Error::Failed(format!("its worker keeps crashing: {cause}"))), clients);
        } else {
            self.notices.push(format!("A worker crashed and was replaced; nothing was lost. Cause: {cause}."));
            self.send(index);
        }
    }

    /// Lets time pass. A worker that is killed says nothing, so silence is the only sign.
    pub fn watch(&mut self, seconds: f64, clients: &mut [&mut dyn Client]) {
        for index in 0..self.slots.len() {
            let slot = &mut self.slots[index];
            slot.silence += seconds;
            if slot.request.is_some()
                && slot.silence > if slot.state == State::Ready { PATIENCE } else { PATIENCE_AT_START }
            {
                self.replace(index, "it stopped answering", clients);
            }
        }
    }
}
