//! Decides whether a key is meant for the game or for the control in focus.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::session::Session;
use crate::session::app::{Button, Event, Modifiers, shortcut_direction};
use crate::session::controls::Control;
use crate::session::history::Direction;

pub(super) struct Keyboard {
    session: Session,
    /// The control in focus got there by a pointer, not by Tab, so the keyboard is still meant for the game.
    is_focus_by_pointer: Cell<bool>,
    /// An embedded view takes no keys until it is clicked.
    is_awake: Cell<bool>,
    /// The move of a Ctrl key that is down in a practice. It waits, since the key may be the start of Ctrl+Z.
    waiting_move: Cell<Option<Button>>,
}

fn target_of(event: &KeyboardEvent) -> Option<HtmlElement> {
    event.target()?.dyn_into().ok()
}

fn is_in(event: &KeyboardEvent, selector: &str) -> bool {
    target_of(event).is_some_and(|target| target.matches(selector).unwrap_or(false))
}

fn is_typing(event: &KeyboardEvent) -> bool {
    is_in(event, "textarea, input[type=text], input[type=search]")
}

impl Keyboard {
    pub fn new(session: Session) -> Self {
        let is_awake = Cell::new(!session.app().is_embedded());
        Self { session, is_focus_by_pointer: Cell::new(false), is_awake, waiting_move: Cell::new(None) }
    }

    pub fn pointer_down(&self) {
        self.is_focus_by_pointer.set(true);
        self.is_awake.set(true);
    }

    pub fn key_down(&self, event: &KeyboardEvent) {
        if event.code() == "Tab" {
            self.is_focus_by_pointer.set(false);
        }
        if !self.is_awake.get() || is_in(event, "dialog, dialog *") || self.undo_or_redo(event) {
            return;
        }
        // While Cmd is down, macOS tells of no key that comes up.
        if event.key() == "Meta" {
            self.session.handle(Event::KeysLost);
        }
        let held = Modifiers { control: event.ctrl_key(), alt: event.alt_key(), meta: event.meta_key() };
        let Some(button) = self.session.app().button(&event.code(), held) else { return };
        if self.is_for_control(event) {
            return;
        }
        event.prevent_default();
        if let Some(target) = target_of(event).filter(|_| self.is_focus_by_pointer.get() && !is_typing(event)) {
            target.blur().ok();
        }
        if event.repeat() {
            return;
        }
        self.make_waiting_move();
        let is_move = matches!(button, Button::Control(Control::Hold | Control::HardDrop));
        if is_move && event.key() == "Control" && self.session.app().history_action(Direction::Undo).is_some() {
            self.waiting_move.set(Some(button));
        } else {
            self.session.press(button, true);
        }
    }

    fn make_waiting_move(&self) {
        if let Some(button) = self.waiting_move.take() {
            self.session.press(button, true);
        }
    }

    pub fn key_up(&self, event: &KeyboardEvent) {
        self.make_waiting_move();
        // A key must be released even if a modifier has gone down since.
        let button = self.session.app().button(&event.code(), Modifiers::default());
        if let Some(button @ Button::Control(_)) = button.filter(|_| self.session.app().is_playing()) {
            // Some browsers click the button in focus when Space comes up, and open their menu when Alt does.
            if !is_in(event, "input, select, textarea") {
                event.prevent_default();
            }
            self.session.press(button, false);
        }
    }

    fn is_for_control(&self, event: &KeyboardEvent) -> bool {
        match event.code().as_str() {
            "Escape" => false,
            _ if is_typing(event) => true,
            _ if self.is_focus_by_pointer.get() => false,
            "Enter" | "NumpadEnter" => is_in(event, "button, a, select"),
            "Space" if is_in(event, "button") => !self.session.app().is_playing(),
            _ => is_in(event, "input, select"),
        }
    }

    /// Ctrl+Z and Ctrl+Y. Returns whether the key was one of them, in a view that has them.
    fn undo_or_redo(&self, event: &KeyboardEvent) -> bool {
        let is_shortcut = (event.ctrl_key() || event.meta_key()) && !event.alt_key() && !is_typing(event);
        let direction = shortcut_direction(&event.key(), &event.code(), event.shift_key()).filter(|_| is_shortcut);
        let Some(action) = direction.and_then(|direction| self.session.app().history_action(direction)) else {
            return false;
        };
        event.prevent_default();
        self.waiting_move.set(None);
        self.session.send(action);
        true
    }
}
