//! Makes the session, and connects it to the browser's events and frames.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, IntersectionObserver, IntersectionObserverEntry, StorageEvent};

use super::gamepad::Gamepads;
use super::keyboard::Keyboard;
use super::session::Session;
use crate::session::app::Event;
use crate::session::storage::JOURNAL_PREFIX;
use crate::ui::browser;

const HIDDEN_TICK_MILLISECONDS: u32 = 1000;
/// A tab that is still open has cleared its journal by then.
const JOURNAL_MILLISECONDS: u32 = 250;

pub(in crate::ui) fn start() -> Session {
    let session = Session::new();
    listen_to_keyboard(&session);
    listen_to_window(&session);
    watch_journal(&session);
    watch_visibility(&session);
    run_frames(session.clone(), Gamepads::default());
    session
}

/// Listens for as long as the page lives.
fn on(target: &EventTarget, name: &'static str, handle: impl Fn(&web_sys::Event) + 'static) {
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handle).forget();
}

fn listen_to_keyboard(session: &Session) {
    let document = browser::document();
    let keyboard = Rc::new(Keyboard::new(session.clone()));
    let (for_down, for_up) = (keyboard.clone(), keyboard.clone());
    on(&document, "keydown", move |event| for_down.key_down(event.unchecked_ref()));
    on(&document, "keyup", move |event| for_up.key_up(event.unchecked_ref()));
    on(&document, "pointerdown", move |_| keyboard.pointer_down());
    for name in ["keyup", "pointerup", "change", "click"] {
        let session = session.clone();
        on(&document, name, move |_| session.end_gesture());
    }
}

fn listen_to_window(session: &Session) {
    let window = browser::window();
    let forward = |name: &'static str, make: fn(&web_sys::Event) -> Event| {
        let session = session.clone();
        on(&window, name, move |event| {
            session.handle(make(event));
            session.render();
        });
    };
    forward("blur", |_| Event::Blurred);
    forward("gamepaddisconnected", |_| Event::Blurred);
    forward("pagehide", |_| Event::Closing);
    let session = session.clone();
    on(&window, "hashchange", move |_| session.follow_address());
}

/// Finishes the last writes of another tab that has closed.
fn watch_journal(session: &Session) {
    let (session, timer) = (session.clone(), Cell::new(None));
    on(&browser::window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().is_some_and(|key| key.starts_with(JOURNAL_PREFIX)) {
            let session = session.clone();
            timer.set(Some(Timeout::new(JOURNAL_MILLISECONDS, move || session.handle(Event::JournalChanged))));
        }
    });
}

/// The session rests while its tab is hidden, and an embedded one also while it is scrolled off the screen.
fn watch_visibility(session: &Session) {
    let is_off_screen = Rc::new(Cell::new(false));
    let report = {
        let (session, is_off_screen) = (session.clone(), is_off_screen.clone());
        move || {
            session.handle(Event::Hidden(browser::document().hidden() || is_off_screen.get()));
            session.render();
        }
    };
    let on_change = report.clone();
    on(&browser::document(), "visibilitychange", move |_| on_change());

    if session.app().is_embedded() {
        let on_intersection = Closure::<dyn Fn(Vec<IntersectionObserverEntry>)>::new(move |entries: Vec<_>| {
            is_off_screen.set(entries.last().is_some_and(|entry: &IntersectionObserverEntry| !entry.is_intersecting()));
            report();
        });
        if let Ok(observer) = IntersectionObserver::new(on_intersection.into_js_value().unchecked_ref())
            && let Some(body) = browser::document().body()
        {
            observer.observe(&body);
        }
    }

    // A hidden tab gets no frames, but its experiments and workers still need the time.
    let session = session.clone();
    let tick = move || {
        if browser::document().hidden() {
            session.handle(Event::Tick(browser::now()));
        }
    };
    Interval::new(HIDDEN_TICK_MILLISECONDS, tick).forget();
}

fn run_frames(session: Session, mut gamepads: Gamepads) {
    let frame = Closure::once_into_js(move || {
        gamepads.poll(&session);
        session.frame();
        run_frames(session, gamepads);
    });
    browser::window().request_animation_frame(frame.unchecked_ref()).ok();
}
