//! The whole app without a browser: storage in memory, workers in this thread, and a clock that the test moves.

mod arena;
mod keys;
mod storage;
mod views;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::app::{App, Button};
use super::controls::Action;
use super::pool::Order;
use super::service::Service;
use super::vault::Platform;
use crate::legacy::protocol::Reply;

#[derive(Clone, Default)]
struct Disk {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    is_full: Rc<Cell<bool>>,
    seeds: Rc<Cell<u64>>,
}

impl Platform for Disk {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), String> {
        (!self.is_full.get())
            .then(|| drop(self.items.borrow_mut().insert(key.to_owned(), value.to_owned())))
            .ok_or("it is full".to_owned())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn fresh_seed(&self) -> u64 {
        100 + self.seeds.replace(self.seeds.get() + 1)
    }
}

struct Tab {
    app: App,
    now: f64,
    workers: BTreeMap<usize, Service>,
    inbox: VecDeque<(usize, Reply)>,
}

impl Tab {
    fn open(address: &str) -> Self {
        Self::on(&Disk::default(), address)
    }

    fn on(disk: &Disk, address: &str) -> Self {
        let mut tab = Self {
            app: App::new(Box::new(disk.clone()), 3, address),
            now: 0.0,
            workers: BTreeMap::new(),
            inbox: VecDeque::new(),
        };
        tab.act(|app| app.tick(0.0));
        tab
    }

    /// Makes a change as the page would. Workers answer at once, but their replies wait in the inbox.
    fn act(&mut self, change: impl FnOnce(&mut App)) {
        change(&mut self.app);
        self.app.settle();
        self.app.save_settings();
        for order in std::mem::take(&mut self.app.pool.orders) {
            match order {
                Order::Start(index) => {
                    let time = Cell::new(0.0);
                    self.workers.insert(index, Service::new(Box::new(move || time.replace(time.get() + 0.002))));
                    self.inbox.push_back((index, Reply::Ready));
                }
                Order::Post(index, request) => {
                    self.inbox.push_back((index, self.workers.get_mut(&index).unwrap().answer(request).0))
                }
            }
        }
    }

    fn frame(&mut self, seconds: f64) {
        self.now += seconds;
        let now = self.now;
        self.act(|app| app.tick(now));
        for _ in 0..12 {
            self.inbox.pop_front().into_iter().for_each(|(index, reply)| self.act(|app| app.receive(index, reply)));
        }
    }

    fn wait(&mut self, seconds: f64) {
        (0..(seconds * 100.0).round() as u32).for_each(|_| self.frame(0.01));
    }

    fn until(&mut self, done: impl Fn(&App) -> bool) {
        assert!((0..100_000).any(|_| (self.frame(0.02), done(&self.app)).1), "it never happened");
    }

    fn key(&mut self, action: Action, down: bool) {
        self.act(|app| app.press(Button::Act(action), down));
    }

    fn tap(&mut self, action: Action) {
        self.key(action, true);
        self.key(action, false);
    }

    fn says(&self, words: &str) -> bool {
        self.app.notices.iter().any(|notice| notice.text.contains(words))
    }
}
