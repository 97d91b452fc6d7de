//! The Web Worker: decode, step, reply.

mod cache;

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::legacy::protocol::{Reply, Request};
use crate::legacy::session::service::Service;
use crate::legacy::wire;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &Reply) {
    // If this fails, the page hears nothing and replaces the worker.
    wire::encode(reply).and_then(|message| scope().post_message(&message)).ok();
}

/// Starts answering the page.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| post(&Reply::Panicked(panic.to_string()))));
    let performance = scope().performance();
    let clock = move || performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now) / 1e3;
    let service = Rc::new(RefCell::new(Service::new(Box::new(clock))));
    let on_message =
        Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| match wire::decode(event.data()) {
            Ok(request) => spawn_local(answer(service.clone(), request)),
            Err(_) => post(&Reply::Panicked("it could not read a request".to_owned())),
        });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready);
}

async fn answer(service: Rc<RefCell<Service>>, request: Request) {
    for key in request.work.table_keys() {
        let is_new = service.borrow().has_not_begun(key);
        if is_new && let Some(table) = cache::load(key).await {
            service.borrow_mut().add_table(table);
        }
    }
    let (reply, built) = service.borrow_mut().answer(request);
    post(&reply);
    if let Some(table) = built
        && cache::store(&table).await.is_none()
    {
        post(&Reply::Notice(
            "This browser would not store the rank table, so it will be computed again on your next visit.".to_owned(),
        ));
    }
}
