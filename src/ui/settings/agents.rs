//! The visitor's named agents.

use yew::prelude::*;

use crate::agents::AgentSpec;
use crate::session::settings::SettingsAction;
use crate::session::setups::ArenaSetup;
use crate::session::wording::counted;
use crate::ui::naming::share_button;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Code};

#[component]
pub(super) fn NamedAgents() -> Html {
    let session = use_session();
    let app = session.app();
    let presets = app.storage().presets();
    html! {
        <section class="card stack named-agents" data-testid="presets">
            <h2>{ "Your agents" }</h2>
            if presets.len() == 0 {
                <p class="muted">{ "None yet. Name one with “Save as”, under More in any seat's panel or beside a formula." }</p>
            }
            <ul class="list">
                for (name, preset) in presets.iter() {
                    <li key={name}>
                        <div>
                            <b>{ name }</b>
                            <Label spec={preset.agent.clone()} />
                            if !preset.earlier.is_empty() {
                                <small>{ counted(preset.earlier.len() as u64, "earlier version") }</small>
                            }
                        </div>
                        <a class="button" title="Watch and change it in the arena." href={ArenaSetup::link_to_agent(&preset.named()).to_string()}>
                            { "Open" }
                        </a>
                        { share_button(&session, &preset.named()) }
                        <Button
                            label="Duplicate"
                            help="Keep a second one, to take in another direction."
                            onclick={session.sender(SettingsAction::CopyPreset(name.to_owned()))}
                        />
                        <Button
                            label="Delete"
                            help="Remove it and its earlier versions. Undo brings them back until you leave."
                            removes=true
                            onclick={session.sender(SettingsAction::DeletePreset(name.to_owned()))}
                        />
                    </li>
                }
            </ul>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct LabelProps {
    spec: AgentSpec,
}

/// A component of its own, so that a formula is read for its label once and not at every render.
#[component]
fn Label(props: &LabelProps) -> Html {
    html! { <Code text={props.spec.label()} /> }
}
