//! A person's keys and timings.

use strum::VariantArray;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::session::controls::{Control, Controls, Handling, key_name};
use crate::session::settings::SettingsAction;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Limits, Slider, Switch};

#[component]
pub(super) fn KeyList() -> Html {
    let session = use_session();
    let app = session.app();
    let controls = &app.settings().controls;
    let row = |&control: &Control| {
        let keys = controls.keys(control);
        let slots = (keys.len() + 1).min(Controls::MOST_KEYS.max(keys.len()));
        html! {
            <li key={control.label()}>
                <span>{ control.label() }</span>
                for slot in 0..slots {
                    <KeyButton {control} {slot} code={keys.get(slot).cloned()} />
                }
            </li>
        }
    };
    let shown = Control::VARIANTS.iter().filter(|&&control| controls.is_on(control));
    html! {
        <div class="stack for-keyboards">
            <ul class="keys">{ for shown.map(row) }</ul>
            <p class="muted">{ "Click a key to change it; Delete removes it. Enter starts and Escape pauses. A game pad works too." }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct KeyButtonProps {
    control: Control,
    slot: usize,
    code: Option<String>,
}

/// It waits for a key only while it has the focus, so a click elsewhere ends the wait.
#[component]
fn KeyButton(props: &KeyButtonProps) -> Html {
    let session = use_session();
    let is_waiting = use_state_eq(|| false);
    let (control, slot) = (props.control, props.slot);
    let onclick = {
        let is_waiting = is_waiting.clone();
        move |event: MouseEvent| {
            // Safari does not focus a button that is clicked.
            event.target_unchecked_into::<HtmlElement>().focus().ok();
            is_waiting.set(true);
        }
    };
    let onkeydown = {
        let is_waiting = is_waiting.clone();
        move |event: KeyboardEvent| {
            let code = event.code();
            if !*is_waiting || code == "Tab" {
                return;
            }
            event.prevent_default();
            event.stop_propagation();
            is_waiting.set(false);
            // Otherwise Space would click this button again as it comes up.
            if code == "Space" {
                event.target_unchecked_into::<HtmlElement>().blur().ok();
            }
            match code.as_str() {
                "Escape" => {}
                "Delete" => session.send(SettingsAction::Unbind { control, slot }),
                _ => session.send(SettingsAction::Bind { control, slot, code }),
            }
        }
    };
    let action = control.label().to_lowercase();
    let (label, help) = match &props.code {
        _ if *is_waiting => ("press a key", "Escape leaves it as it is.".to_owned()),
        Some(code) => (key_name(code), format!("Choose another key for {action}.")),
        None if slot == 0 => ("+", format!("Add a key for {action}.")),
        None => ("+", format!("Add a second key for {action}.")),
    };
    let is_empty = props.code.is_none() && !*is_waiting;
    html! {
        <button
            type="button"
            class={classes!("key", is_empty.then_some("empty"))}
            aria-label={is_empty.then(|| help.clone())}
            title={help}
            onblur={move |_| is_waiting.set(false)}
            {onclick}
            {onkeydown}
        >
            { label }
        </button>
    }
}

#[component]
pub(super) fn HandlingControls() -> Html {
    let session = use_session();
    let app = session.app();
    let controls = &app.settings().controls;
    let slider = |&handling: &Handling| {
        let help = match handling {
            Handling::Das => "Milliseconds before a held key repeats (DAS).",
            Handling::Arr => "Milliseconds between repeats (ARR). 0 goes straight to the wall.",
            Handling::SoftDrop => "Times the speed of gravity. The top value is instant.",
        };
        let (min, max) = handling.range().into_inner();
        html! {
            <Slider
                label={handling.label()}
                limits={Limits::whole(min.into(), max.into())}
                value={f64::from(controls.timing(handling))}
                onchange={session.attempt(move |value| SettingsAction::SetHandling(handling, value))}
                {help}
            />
        }
    };
    html! {
        <div class="controls">
            { for Handling::VARIANTS.iter().map(slider) }
            <div class="row">
                <Switch
                    label="Half turn"
                    help="A key that turns the piece by 180 degrees, from the next game on."
                    checked={controls.half_turn}
                    onchange={session.callback(SettingsAction::SetHalfTurn)}
                />
                <Button
                    label="Reset handling"
                    help="Put keys and timings back to their defaults."
                    disabled={*controls == Controls::default()}
                    onclick={session.sender(SettingsAction::ResetControls)}
                />
                if let Some(removed) = app.settings_view().last_removed() {
                    <Button label="Undo" help={format!("Bring back {removed}.")} onclick={session.sender(SettingsAction::Undo)} />
                }
            </div>
        </div>
    }
}
