//! A person's keys and timings.

use std::rc::Rc;

use yew::prelude::*;

use crate::legacy::session::app::App;
use crate::legacy::session::controls::{Action, Controls, key_name};
use crate::legacy::ui::widgets::controls::{button, switch};
use crate::legacy::ui::widgets::fields::slider;
use crate::legacy::ui::widgets::{el, txt};

pub(super) fn keys(app: &App) -> Html {
    let controls = &app.settings.controls;
    let binding = |action: Action| {
        let names: Vec<&str> = controls.keys[action as usize].iter().map(|code| key_name(code)).collect();
        let keys = if app.rebinding == Some(action) { "press a key".to_owned() } else { names.join(" or ") };
        let help = format!("Choose another key for {}.", action.label().to_ascii_lowercase());
        el(
            "li",
            "",
            [
                txt("span", "", action.label()),
                button(&keys, &help).class("key").does(move |app| app.rebinding = Some(action)),
            ],
        )
    };
    el(
        "div",
        "keyboard",
        [
            txt("h2", "", "Keys"),
            el(
                "ul",
                "keys",
                Action::ALL.into_iter().filter(|&action| action != Action::HalfTurn || controls.half_turn).map(binding),
            ),
            txt("p", "muted", "Click a key to change it. Escape pauses and R restarts. A gamepad works too."),
        ],
    )
}

pub(super) fn timings(app: &App) -> Html {
    let controls = &app.settings.controls;
    let timing = |label, help, min: u32, max: u32, of: fn(&mut Controls) -> &mut u32| {
        let set = Rc::new(move |app: &mut App, value: f64| {
            let mut changed = app.settings.controls.clone();
            *of(&mut changed) = if value < 0.0 { u32::MAX } else { value.round() as u32 };
            changed.check().map(|()| app.settings.controls = changed)
        });
        slider(label, help, (min.into(), max.into(), 1.0), (*of(&mut controls.clone())).into(), Html::default(), set)
    };
    el(
        "div",
        "params",
        [
            timing("Delay", "Milliseconds before a held key repeats.", 0, Controls::MAX_DELAY, |controls| {
                &mut controls.delay
            }),
            timing(
                "Repeat",
                "Milliseconds between repeats. 0 goes straight to the wall.",
                0,
                Controls::MAX_REPEAT,
                |controls| &mut controls.repeat,
            ),
            timing(
                "Soft drop",
                "Times the speed of gravity. The top value is instant.",
                1,
                Controls::INSTANT_DROP,
                |controls| &mut controls.soft_drop,
            ),
            el(
                "div",
                "row",
                [
                    switch(
                        "Half turn",
                        "A key that turns the piece by 180 degrees, from the next game on.",
                        controls.half_turn,
                        |app, on| app.settings.controls.half_turn = on,
                    ),
                    button("Reset handling", "Put keys and timings back to their defaults.")
                        .does(|app| app.settings.controls = Controls::default()),
                ],
            ),
        ],
    )
}
