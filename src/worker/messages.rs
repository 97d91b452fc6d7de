//! The worker's loop of messages.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::cache;
use super::service::{Answer, Service};
use crate::agents::ModelId;
use crate::protocol::{Reply, Request};
use crate::wire;

#[wasm_bindgen]
extern "C" {
    /// Set by `www/worker_loader.js`.
    #[wasm_bindgen(thread_local_v2, js_name = stacklabBuild)]
    static BUILD: JsValue;
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &Reply) {
    // If this fails, the page hears nothing and replaces the worker.
    wire::encode(reply).and_then(|message| scope().post_message(&message)).ok();
}

/// Starts answering the page.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| post(&Reply::Crashed(panic.to_string()))));
    let performance = scope().performance().unwrap_throw();
    let service = Rc::new(RefCell::new(Service::new(Box::new(move || performance.now() / 1e3))));
    let on_message =
        Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| match wire::decode(event.data()) {
            Ok(request) => spawn_local(answer(service.clone(), request)),
            Err(_) => post(&Reply::Crashed("it could not read a request".to_owned())),
        });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Reply::Ready { build: BUILD.with(JsValue::as_string).unwrap_or_default() });
}

async fn answer(service: Rc<RefCell<Service>>, request: Request) {
    let may_cache = request.may_cache;
    for id in request.work.needed_models() {
        let is_wanted = may_cache && id.is_worth_caching() && service.borrow().lacks(id);
        if let (true, ModelId::Ranks(key)) = (is_wanted, id)
            && let Some(table) = cache::load(key).await
        {
            service.borrow_mut().add_model(id, table);
        }
    }
    let Answer { reply, built } = service.borrow_mut().answer(request);
    post(&reply);
    if let Some((id, table)) = built.filter(|(id, _)| may_cache && id.is_worth_caching())
        && let Some(ranks) = table.ranks()
        && cache::store(ranks).await.is_none()
    {
        let title = id.title();
        post(&Reply::Problem(format!(
            "This browser would not store the {title}, so your next visit computes it again."
        )));
    }
}
