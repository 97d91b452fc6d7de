//! A person's keys, each of which is a button that changes it.

use strum::VariantArray;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::session::controls::{Control, Controls, key_name};
use crate::session::settings::SettingsAction;
use crate::ui::shell::use_actions;

pub(super) fn key_list(controls: &Controls) -> Html {
    let row = |&control: &Control| {
        let keys = controls.keys(control);
        let has_room_for_another = keys.len() < Controls::MAX_KEYS;
        let slots = if has_room_for_another { keys.len() + 1 } else { keys.len() };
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
            <ul class="key-list">{ for shown.map(row) }</ul>
            <p class="muted">{ "Click a key to change it; Delete or Backspace removes it. Enter starts and Escape pauses. A game pad works too." }</p>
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
    let session = use_actions();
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
                // The key that a Mac calls delete is Backspace.
                "Delete" | "Backspace" => session.send(SettingsAction::Unbind { control, slot }),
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
            class={classes!("key-button", is_empty.then_some("empty"))}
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
