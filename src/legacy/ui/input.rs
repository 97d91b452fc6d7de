//! The keyboard, gamepads, focus and the address bar.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, Gamepad, GamepadButton, HtmlElement, KeyboardEvent};

use super::{browser, canvas, shell};
use crate::legacy::session::app::{Button, Page};
use crate::legacy::session::controls::Action;

/// The standard layout: face buttons turn, shoulders hold, the pad moves and drops.
const PAD: [(u32, Button); 11] = [
    (0, Button::Act(Action::Clockwise)),
    (1, Button::Act(Action::Anticlockwise)),
    (3, Button::Act(Action::HalfTurn)),
    (4, Button::Act(Action::Hold)),
    (5, Button::Act(Action::Hold)),
    (8, Button::Restart),
    (9, Button::Start),
    (12, Button::Act(Action::HardDrop)),
    (13, Button::Act(Action::SoftDrop)),
    (14, Button::Act(Action::Left)),
    (15, Button::Act(Action::Right)),
];

thread_local! {
    /// The control in focus got there by a pointer, not by Tab, so the keyboard is still meant for the game.
    static FOCUS_BY_POINTER: Cell<bool> = const { Cell::new(false) };
    /// The gamepad buttons that were down in the last frame, as bits.
    static PAD_DOWN: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn listen() {
    let on = |target: &EventTarget, name: &'static str, handle: fn(&Event)| {
        EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), handle).forget();
    };
    let (window, document) = (browser::window(), browser::document());
    on(&document, "keydown", |event| key_down(event.unchecked_ref()));
    on(&document, "keyup", |event| key_up(event.unchecked_ref()));
    on(&document, "pointerdown", |_| FOCUS_BY_POINTER.set(true));
    on(&document, "visibilitychange", |_| shell::update(&mut |app| app.set_hidden(browser::document().hidden())));
    on(&window, "blur", |_| shell::update(&mut |app| app.blur()));
    on(&window, "pagehide", |_| shell::update(&mut |app| app.blur()));
    on(&window, "hashchange", |_| shell::follow_address());
    on(&window, "storage", |_| shell::drive(&mut |app| app.library.refresh(&mut app.vault)));
}

/// Brings the clock up to this moment first, so that a press counts when it happened and not at the next frame.
pub(super) fn press(button: Button, down: bool) {
    let send = if matches!(button, Button::Act(_)) { shell::drive } else { shell::update };
    send(&mut |app| {
        app.tick(browser::now());
        app.press(button, down);
    });
    canvas::describe_seats();
}

fn key_down(event: &KeyboardEvent) {
    let (code, target) = (event.code(), event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok()));
    let is_in = |selector: &str| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    let is_typing = is_in("textarea, input[type=text]");
    if code == "Tab" {
        FOCUS_BY_POINTER.set(false);
    } else if shell::read(|app| app.rebinding.is_some()) {
        event.prevent_default();
        return shell::update(&mut |app| app.bind(&code));
    }
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        let key = event.key().to_ascii_lowercase();
        if !is_typing
            && !event.alt_key()
            && ["z", "y"].contains(&key.as_str())
            && shell::read(|app| app.page == Page::Position)
        {
            event.prevent_default();
            shell::update(&mut |app| app.editor.travel(key == "z" && !event.shift_key()));
        }
        return;
    }
    let Some(button) = shell::read(|app| app.button(&code)) else { return };
    let is_for_control = match code.as_str() {
        "Escape" => false,
        _ if is_typing => true,
        _ if FOCUS_BY_POINTER.get() => false,
        "Enter" | "NumpadEnter" => is_in("button, a, select"),
        "Space" => is_in("input, select") || is_in("button") && !shell::read(|app| app.is_playing()),
        _ => is_in("input, select"),
    };
    if !is_for_control {
        event.prevent_default();
        target.filter(|_| FOCUS_BY_POINTER.get() && !is_typing).map(|target| target.blur());
        if !event.repeat() {
            press(button, true);
        }
    }
}

fn key_up(event: &KeyboardEvent) {
    if let Some(button @ Button::Act(_)) = shell::read(|app| app.button(&event.code()).filter(|_| app.is_playing())) {
        // Some browsers click the button in focus when Space comes up.
        if event
            .target()
            .and_then(|target| target.dyn_into::<HtmlElement>().ok())
            .is_some_and(|target| target.tag_name() == "BUTTON")
        {
            event.prevent_default();
        }
        press(button, false);
    }
}

pub(super) fn poll_gamepads() {
    if !shell::read(|app| app.page == Page::Play || app.stage().is_some_and(|stage| stage.human().is_some())) {
        return;
    }
    let mut down = 0;
    for pad in browser::window().navigator().get_gamepads().unwrap_or_default().iter().filter(|pad| pad.is_object()) {
        let pad: Gamepad = pad.unchecked_into();
        let is_pressed = |index| {
            Some(pad.buttons().get(index))
                .filter(|button| button.is_object())
                .is_some_and(|button| button.unchecked_into::<GamepadButton>().pressed())
        };
        let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0));
        down |= PAD.iter().map(|&(index, _)| u32::from(is_pressed(index)) << index).sum::<u32>();
        down |= u32::from(y > 0.6) << 13 | u32::from(x < -0.6) << 14 | u32::from(x > 0.6) << 15;
    }
    let changed = PAD_DOWN.replace(down) ^ down;
    for (index, button) in PAD.into_iter().filter(|(index, _)| changed >> index & 1 == 1) {
        let pauses = button == Button::Start && shell::read(|app| app.is_playing());
        press(if pauses { Button::Pause } else { button }, down >> index & 1 == 1);
    }
}
