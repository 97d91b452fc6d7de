//! Owns the session. Every event goes through here, so that workers, sound, the address and the screen all follow it.

use std::cell::{Cell, OnceCell, RefCell};

use gloo_timers::callback::Interval;
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::browser::{self, Browser};
use super::{audio, canvas, input, workers};
use crate::error::Result;
use crate::legacy::session::app::{App, Page};

/// Browsers limit changes of address to about three a second, after a first burst.
const ADDRESS_BURST: f64 = 20.0;
const ADDRESSES_A_SECOND: f64 = 2.0;

struct Shell {
    app: RefCell<App>,
    render: RefCell<Callback<()>>,
    rendered_at: Cell<f64>,
    /// The address last written or followed, and how many more may be written now.
    address: RefCell<(String, f64)>,
}

thread_local! {
    static SHELL: OnceCell<Shell> = const { OnceCell::new() };
}

fn with<T>(action: impl FnOnce(&Shell) -> T) -> T {
    SHELL.with(|shell| action(shell.get().unwrap_throw()))
}

pub(super) fn start() {
    let app =
        App::new(Box::new(Browser), browser::window().navigator().hardware_concurrency() as usize, &browser::address());
    let address = RefCell::new((app.address(), ADDRESS_BURST));
    SHELL.with(|shell| {
        shell
            .set(Shell { app: RefCell::new(app), render: RefCell::default(), rendered_at: Cell::new(0.0), address })
            .ok()
    });
    request_frame();
    // A hidden tab gets no frames, but its workers still need watching.
    let watch = || browser::document().hidden().then(|| drive(&mut |app| app.tick(browser::now())));
    Interval::new(1000, move || _ = watch()).forget();
}

pub(super) fn on_render(render: Callback<()>) {
    with(|shell| shell.render.replace(render));
}

pub(super) fn read<T>(look: impl FnOnce(&App) -> T) -> T {
    with(|shell| look(&shell.app.borrow()))
}

/// Changes the session and carries out what follows, without rendering.
pub(super) fn drive(change: &mut dyn FnMut(&mut App)) {
    let (orders, sounds) = with(|shell| {
        let app = &mut *shell.app.borrow_mut();
        change(app);
        app.settle();
        let sounds = app.stage_mut().map(|stage| std::mem::take(&mut stage.sounds)).filter(|_| !app.settings.muted);
        (std::mem::take(&mut app.pool.orders), sounds.unwrap_or_default())
    });
    orders.into_iter().for_each(workers::carry_out);
    sounds.into_iter().for_each(audio::play);
}

/// Does what the visitor asked, and shows it at once.
pub(super) fn update(change: &mut dyn FnMut(&mut App)) {
    drive(change);
    with(|shell| shell.app.borrow_mut().save_settings());
    render();
}

/// Like [`update`], for a change that may be refused.
pub(super) fn try_update(change: &dyn Fn(&mut App) -> Result<()>) -> Result<()> {
    let mut outcome = Ok(());
    update(&mut |app| outcome = change(app));
    outcome
}

pub(super) fn render() {
    let render = with(|shell| {
        let (app, now) = (&mut *shell.app.borrow_mut(), browser::now());
        let (shown, allowance) = &mut *shell.address.borrow_mut();
        *allowance = (*allowance + (now - shell.rendered_at.replace(now)) * ADDRESSES_A_SECOND).min(ADDRESS_BURST);
        let (address, left) = (app.address(), app.left_address.take());
        if address != *shown && (*allowance >= 1.0 || left.is_some()) {
            left.iter().for_each(|left| browser::set_address(left, false));
            browser::set_address(&address, left.is_some());
            (*shown, *allowance) = (address, *allowance - 1.0);
        }
        app.lab.refresh();
        app.arena.spotlight.take().into_iter().for_each(browser::reveal_seat);
        shell.render.borrow().clone()
    });
    render.emit(());
    canvas::describe_seats();
}

/// Follows the address bar after a link, Back or Forward.
pub(super) fn follow_address() {
    let address = browser::address();
    with(|shell| shell.address.borrow_mut().0.clone_from(&address));
    update(&mut |app| app.open(&address));
}

fn request_frame() {
    thread_local! {
        static FRAME: Closure<dyn Fn()> = Closure::new(frame);
    }
    FRAME.with(|frame| browser::window().request_animation_frame(frame.as_ref().unchecked_ref())).ok();
}

/// Canvases follow every frame. Text follows a few times a second.
fn frame() {
    request_frame();
    let now = browser::now();
    drive(&mut |app| app.tick(now));
    input::poll_gamepads();
    canvas::paint_all();
    let interval = read(|app| if matches!(app.page, Page::Play | Page::Replay) { 0.1 } else { 0.25 });
    if with(|shell| now - shell.rendered_at.get() >= interval) {
        render();
    } else {
        canvas::describe_seats();
    }
}
