//! Game pads, which have no events and are read on every frame.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::session::Session;
use crate::session::app::Button;
use crate::session::controls::Control;
use crate::ui::browser;

/// Buttons by their index in the standard layout: face buttons turn, shoulders hold, the pad moves and drops.
const BUTTONS: [(u32, Button); 11] = [
    (0, Button::Control(Control::Clockwise)),
    (1, Button::Control(Control::Anticlockwise)),
    (3, Button::Control(Control::HalfTurn)),
    (4, Button::Control(Control::Hold)),
    (5, Button::Control(Control::Hold)),
    (8, Button::Control(Control::Restart)),
    (9, Button::Start),
    (12, Button::Control(Control::HardDrop)),
    (13, Button::Control(Control::SoftDrop)),
    (14, Button::Control(Control::Left)),
    (15, Button::Control(Control::Right)),
];
/// How far the left stick must lean to count.
const LEAN: f64 = 0.6;

#[derive(Default)]
pub(super) struct Gamepads {
    held: Vec<Button>,
}

impl Gamepads {
    pub fn poll(&mut self, session: &Session) {
        if !session.app().takes_buttons() {
            return;
        }
        let held = held_buttons();
        for &button in self.held.iter().filter(|button| !held.contains(button)) {
            session.press(button, false);
        }
        for &button in held.iter().filter(|button| !self.held.contains(button)) {
            // A thumb that rolls from Left or Right brushes Up.
            let is_sideways = [Control::Left, Control::Right].iter().any(|&side| held.contains(&Button::Control(side)));
            if button == Button::Control(Control::HardDrop) && is_sideways {
                continue;
            }
            let pauses = button == Button::Start && session.app().is_playing();
            session.press(if pauses { Button::Pause } else { button }, true);
        }
        self.held = held;
    }
}

fn held_buttons() -> Vec<Button> {
    let mut held = Vec::new();
    for pad in browser::window().navigator().get_gamepads().unwrap_or_default().iter().filter(|pad| pad.is_object()) {
        let pad: Gamepad = pad.unchecked_into();
        // In any other layout nobody knows what an index means, and an axis may rest at its end.
        if pad.mapping() != GamepadMappingType::Standard {
            continue;
        }
        for (index, button) in BUTTONS {
            let state = pad.buttons().get(index);
            if state.is_object() && state.unchecked_into::<GamepadButton>().pressed() {
                held.push(button);
            }
        }
        let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0));
        for (is_leaning, control) in
            [(x < -LEAN, Control::Left), (x > LEAN, Control::Right), (y > LEAN, Control::SoftDrop)]
        {
            if is_leaning {
                held.push(Button::Control(control));
            }
        }
    }
    held
}
