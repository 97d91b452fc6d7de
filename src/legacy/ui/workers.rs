//! The Web Workers behind the pool's indices.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use litemap::LiteMap;
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{browser, shell};
use crate::legacy::protocol::{Outcome, Reply};
use crate::legacy::session::pool::Order;
use crate::legacy::wire;

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

thread_local! {
    static WORKERS: RefCell<LiteMap<usize, Running>> = RefCell::default();
}

pub(super) fn carry_out(order: Order) {
    let (index, outcome) = match order {
        Order::Start(index) => (index, start(index)),
        Order::Post(index, request) => {
            let worker = WORKERS.with_borrow(|workers| workers.get(&index).map(|running| running.worker.clone()));
            (index, worker.and_then(|worker| worker.post_message(&wire::encode(&request).ok()?).ok()))
        }
    };
    if outcome.is_none() {
        Timeout::new(0, move || deliver(index, Reply::Panicked("the browser would not run it".to_owned()))).forget();
    }
}

fn start(index: usize) -> Option<()> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    // The program's file name holds a hash of its contents, so naming it gives the worker this very build.
    let program =
        browser::document().query_selector("link[rel=modulepreload][href*=app-]").ok()??.get_attribute("href")?;
    options.set_name(program.rsplit('/').next()?.strip_suffix(".js")?);
    let worker = Worker::new_with_options("./worker.js", &options).ok()?;
    let on_message = EventListener::new(&worker, "message", move |event| {
        let reply = wire::decode(event.unchecked_ref::<MessageEvent>().data());
        deliver(index, reply.unwrap_or_else(|_| Reply::Panicked("its reply could not be read".to_owned())));
    });
    let on_error = EventListener::new(&worker, "error", move |event| {
        deliver(
            index,
            Reply::Panicked(event.dyn_ref().map_or("it could not be loaded".to_owned(), ErrorEvent::message)),
        );
    });
    WORKERS.with_borrow_mut(|workers| workers.insert(index, Running { worker, _listeners: [on_message, on_error] }));
    Some(())
}

fn deliver(index: usize, reply: Reply) {
    // A worker goes on answering after a panic, so silence it before anything else.
    if matches!(reply, Reply::Panicked(_)) {
        WORKERS.with_borrow_mut(|workers| workers.remove(&index));
    }
    let is_awaited_on_screen = matches!(reply, Reply::Done(_, Ok(Outcome::Explained(_))));
    let mut reply = Some(reply);
    shell::drive(&mut |app| reply.take().into_iter().for_each(|reply| app.receive(index, reply)));
    if is_awaited_on_screen {
        shell::render();
    }
}
