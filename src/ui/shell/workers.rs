//! The Web Workers behind the pool's indices.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Promise, WebAssembly};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use crate::protocol::Reply;
use crate::session::workers::Order;
use crate::ui::browser;
use crate::wire;

#[wasm_bindgen]
extern "C" {
    /// Calls back once nobody else holds the lock of this name.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, granted: &JsValue) -> Result<Promise, JsValue>;

    /// It throws where storage is denied, and on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"], js_name = register)]
    fn register_service_worker(address: &str) -> Result<Promise, JsValue>;
}

struct Running {
    worker: Worker,
    /// Cleared when the page ends the worker, after which nothing about it matters.
    is_wanted: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.is_wanted.set(false);
        self.worker.terminate();
    }
}

pub(super) struct Workers {
    /// Their program, which is downloaded and compiled once for all. It is null if that fails, and each then tries itself.
    program: Promise,
    running: RefCell<BTreeMap<usize, Running>>,
    /// Takes a worker's index and its reply.
    deliver: Callback<(usize, Reply)>,
}

impl Workers {
    pub fn new(deliver: Callback<(usize, Reply)>) -> Self {
        let download = browser::window().fetch_with_str(&format!("./worker_bg.wasm?{}", page_build()));
        let compiled = JsFuture::from(WebAssembly::compile_streaming(&download));
        let program = future_to_promise(async move { Ok(compiled.await.unwrap_or(JsValue::NULL)) });
        Self { program, running: RefCell::default(), deliver }
    }

    /// Has the site kept for visits without a network. That waits for the program, so that it takes none of the line.
    pub fn start_service_worker(&self) {
        let program = JsFuture::from(self.program.clone());
        spawn_local(async move {
            program.await.ok();
            if let Ok(registration) = register_service_worker("offline.js") {
                JsFuture::from(registration).await.ok();
            }
        });
    }

    pub fn carry_out(&self, order: Order) {
        let (index, outcome) = match order {
            Order::Start(index) => (index, self.start(index)),
            Order::Post(index, request) => {
                (index, wire::encode(&request).and_then(|message| self.post(index, &message)))
            }
        };
        if outcome.is_err() {
            let deliver = self.deliver.clone();
            let crash = Reply::Crashed("the browser would not run it".to_owned());
            Timeout::new(0, move || deliver.emit((index, crash))).forget();
        }
    }

    /// A worker goes on answering after a panic, so it must be silenced.
    pub fn end(&self, index: usize) {
        self.running.borrow_mut().remove(&index);
    }

    fn post(&self, index: usize, message: &JsValue) -> Result<(), JsValue> {
        self.running.borrow().get(&index).ok_or(JsValue::NULL)?.worker.post_message(message)
    }

    fn start(&self, index: usize) -> Result<(), JsValue> {
        let name = format!("stacklab worker {}", js_sys::Math::random());
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&name);
        let worker = Worker::new_with_options(&format!("./worker_loader.js?{}", page_build()), &options)?;
        let (program, starting) = (JsFuture::from(self.program.clone()), worker.clone());
        spawn_local(async move { drop(starting.post_message(&program.await.unwrap_or(JsValue::NULL))) });
        let is_wanted = Rc::new(Cell::new(true));

        let reply = self.deliver.reform(move |reply| (index, reply));
        let on_error = EventListener::new(&worker, "error", {
            let reply = reply.clone();
            move |event| {
                let cause = event.dyn_ref().map_or("it could not be loaded".to_owned(), ErrorEvent::message);
                reply.emit(Reply::Crashed(cause));
            }
        });
        let on_message = EventListener::new(&worker, "message", {
            let is_wanted = is_wanted.clone();
            move |event| {
                let message = read_reply(event.unchecked_ref());
                if matches!(message, Reply::Ready { .. }) {
                    watch_for_death(&name, is_wanted.clone(), reply.clone());
                }
                reply.emit(message);
            }
        });
        self.running.borrow_mut().insert(index, Running { worker, is_wanted, _listeners: [on_message, on_error] });
        Ok(())
    }
}

/// The release that the page is from. `scripts/list-release` writes it into the page and the worker's loader.
fn page_build() -> String {
    let meta = browser::document().query_selector("meta[name=stacklab-build]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

fn read_reply(event: &MessageEvent) -> Reply {
    match wire::decode(event.data()) {
        Ok(Reply::Ready { build }) if build != page_build() => {
            Reply::Crashed("the site has been updated since this page opened, so reload it".to_owned())
        }
        Ok(reply) => reply,
        Err(_) => Reply::Crashed("its reply could not be read".to_owned()),
    }
}

/// A worker that the browser kills says nothing. But it holds a lock of its own name for as long as it lives, so
/// getting that lock means that it has died, and a slow worker is never mistaken for a dead one.
fn watch_for_death(name: &str, is_wanted: Rc<Cell<bool>>, reply: Callback<Reply>) {
    let granted = Closure::once_into_js(move || {
        if is_wanted.get() {
            reply.emit(Reply::Crashed("it stopped answering".to_owned()));
        }
    });
    if let Ok(request) = request_lock(name, &granted) {
        spawn_local(async move { drop(JsFuture::from(request).await) });
    }
}
