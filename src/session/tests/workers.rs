//! A tab's workers, in this thread. Each answers only when the test lets it, so a reply can be late or lost.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};

use crate::lab::Host;
use crate::lab::testing::TestHost;
use crate::protocol::{Reply, Request};
use crate::session::workers::Order;
use crate::worker::Service;

/// A worker's clock gains this much at every look, which is about once a move.
const SECONDS_A_LOOK: f64 = 0.002;

/// A reply that a worker owes.
pub(super) struct Debt {
    pub worker: usize,
    /// `None` from a worker that is starting.
    pub request: Option<Request>,
}

#[derive(Default)]
pub(super) struct Workers {
    services: BTreeMap<usize, Service>,
    /// The oldest first.
    pub debts: VecDeque<Debt>,
    pub starts: usize,
    /// Tables take long. Until this is set, small ones are shared by all tests, and a large one stays half built.
    pub build_tables: bool,
    /// While this is set, every table stays half built.
    pub holds_back_tables: bool,
}

impl Workers {
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Start(worker) => {
                let time = Cell::new(0.0);
                let clock = move || time.replace(time.get() + SECONDS_A_LOOK);
                self.services.insert(worker, Service::new(Box::new(clock)));
                self.starts += 1;
                self.debts.retain(|debt| debt.worker != worker);
                self.debts.push_back(Debt { worker, request: None });
            }
            Order::Post(worker, request) => self.debts.push_back(Debt { worker, request: Some(request) }),
        }
    }

    pub fn answer(&mut self, debt: Debt) -> Reply {
        let Some(request) = debt.request else { return Reply::Ready { build: String::new() } };
        let service = self.services.get_mut(&debt.worker).unwrap();
        for table in request.work.needed_models() {
            if self.holds_back_tables || table.is_large() && !self.build_tables {
                return Reply::Building { table, progress: 0.5 };
            }
            if !self.build_tables && service.lacks(table) {
                service.add_model(table, TestHost::default().model(table).unwrap());
            }
        }
        service.answer(request).reply
    }

    /// How many agents the workers have built for seats and still keep.
    pub fn seated_agents(&self) -> usize {
        self.services.values().map(Service::seated_agents).sum()
    }

    /// Removes the oldest request that is out.
    pub fn take_request(&mut self) -> (usize, Request) {
        let index = self.debts.iter().position(|debt| debt.request.is_some()).expect("a request should be out");
        let debt = self.debts.remove(index).unwrap();
        (debt.worker, debt.request.unwrap())
    }
}
