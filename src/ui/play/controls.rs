//! A person's keys, their handling and their sound, as Play and Settings both show them.

use strum::VariantArray;
use yew::prelude::*;

use super::keys::key_list;
use crate::session::controls::{Controls, Handling};
use crate::session::settings::SettingsAction;
use crate::ui::shell::{Session, use_actions, use_selector};
use crate::ui::touch::GESTURES;
use crate::ui::widgets::{Button, Fold, Limits, Slider, Switch, UndoButtons};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct ControlsCardProps {
    /// For a view that has no other way to take a reset back.
    #[prop_or_default]
    pub has_undo: bool,
}

#[component]
pub(in crate::ui) fn ControlsCard(props: &ControlsCardProps) -> Html {
    let session = use_actions();
    let controls = use_selector(|app| app.settings().controls.clone());
    let is_muted = *use_selector(|app| app.settings().muted);
    let has_touch_buttons = *use_selector(|app| app.settings().touch_buttons);
    let steps = use_selector(|app| app.settings_view().next_steps());
    html! {
        <section class="card stack">
            <div class="card-head">
                <h2>{ "Controls" }</h2>
                <Switch label="Mute" help="Switch the sound off." checked={is_muted} onchange={session.callback(SettingsAction::SetMuted)} />
            </div>
            { key_list(&controls) }
            <div class="stack for-touch">
                <p class="muted">{ GESTURES }{ " A tap on the left third of the board turns the other way, and a slow drag down is a soft drop." }</p>
                <Switch
                    label="Touch buttons"
                    help="Show buttons to play with, below the board."
                    checked={has_touch_buttons}
                    onchange={session.callback(SettingsAction::SetTouchButtons)}
                />
            </div>
            <Fold label="Handling" help="Key repeat, soft drop and the half turn.">
                { handling(&session, &controls) }
                if props.has_undo {
                    <div class="row">
                        <UndoButtons steps={(*steps).clone()} onstep={session.callback(SettingsAction::History)} hides_idle=true />
                    </div>
                }
            </Fold>
        </section>
    }
}

fn handling(session: &Session, controls: &Controls) -> Html {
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
                    help="Put these timings and the half turn back to their defaults."
                    disabled={*controls == controls.with_default_handling()}
                    onclick={session.sender(SettingsAction::ResetHandling)}
                />
                <Button
                    label="Reset keys"
                    help="Put every key back to its default."
                    class="for-keyboards"
                    disabled={*controls == controls.with_default_keys()}
                    onclick={session.sender(SettingsAction::ResetKeys)}
                />
            </div>
        </div>
    }
}
