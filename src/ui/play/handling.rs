//! How a person's keys repeat, and the half turn.

use strum::VariantArray;
use yew::prelude::*;

use crate::session::controls::Handling;
use crate::session::settings::SettingsAction;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Limits, Slider, Switch, UndoButtons};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct HandlingControlsProps {
    /// For a view that has no other way to take a reset back.
    #[prop_or_default]
    pub has_undo: bool,
}

#[component]
pub(in crate::ui) fn HandlingControls(props: &HandlingControlsProps) -> Html {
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
                if props.has_undo {
                    <UndoButtons steps={app.settings_view().next_steps()} ontravel={session.callback(SettingsAction::Travel)} hides_idle=true />
                }
            </div>
        </div>
    }
}
