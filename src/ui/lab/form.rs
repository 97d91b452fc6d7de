//! The form of an experiment: its agents, its games and its rules.

use yew::prelude::*;

use super::fields::form_field;
use crate::agents::AgentSpec;
use crate::formats::text::Limit;
use crate::session::lab::{Form, Kind, LabAction};
use crate::session::wording::counted;
use crate::ui::agent_editor::{AgentSettings, Group};
use crate::ui::agent_picker::AgentPicker;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, DigRowsChoice, FilePicker, Fold, Look, RulesEditor, UndoButtons};

#[component]
pub(super) fn ExperimentForm() -> Html {
    let session = use_session();
    let app = session.app();
    let form = app.lab().form();
    html! {
        <section class="card stack" aria-label="The experiment">
            <div class="row">
                <Button
                    label="Run"
                    help="Start the experiment. It carries on while you look elsewhere."
                    look={Look::Primary}
                    class="run"
                    onclick={session.sender(LabAction::Run)}
                />
                <UndoButtons steps={app.lab().next_steps()} ontravel={session.callback(LabAction::Travel)} hides_idle=true />
            </div>
            <div>
                { for form.agents().enumerate().map(|(index, (id, spec))| entrant(&session, form, index, id, spec)) }
            </div>
            if form.can_add_agent() {
                <div class="row">
                    <Button label="Add agent" help="One more player, a copy of the first." onclick={session.sender(LabAction::AddAgent)} />
                </div>
            }
            <h2>{ if form.kind() == Kind::Class { "Entrants and games" } else { "Games" } }</h2>
            <div class="controls">
                { for form.kind().fields().iter().map(|&(field, _)| form_field(&session, form, field)) }
                if let Some(rules) = form.rules().filter(|rules| rules.dig > 0) {
                    <DigRowsChoice {rules} onchange={session.callback(LabAction::SetRules)} />
                }
            </div>
            if let Some(rules) = form.rules() {
                <Fold label={format!("Rules: {rules}")} help="The rules of the games.">
                    <RulesEditor {rules} onchange={session.callback(LabAction::SetRules)} />
                </Fold>
            }
            if form.kind().takes_sequences() {
                <div class="row">
                    <FilePicker
                        label="Use sequence files"
                        help="Play one game on each file's pieces, in place of seeded games."
                        limit={Limit::FILE}
                        multiple=true
                        onopen={session.callback(LabAction::UseSequences)}
                        onrefuse={session.refusal()}
                    />
                    if form.sequence_count() > 0 {
                        <Button
                            label={format!("Drop {}", counted(form.sequence_count() as u64, "file"))}
                            help="Go back to seeded games."
                            onclick={session.sender(LabAction::UseSequences(Vec::new()))}
                        />
                    }
                </div>
            }
        </section>
    }
}

fn entrant(session: &Session, form: &Form, index: usize, id: u32, spec: &AgentSpec) -> Html {
    let onedit = session.attempt(move |edit| LabAction::EditAgent(id, edit));
    let place = AttrValue::from(format!("{}-{index}", form.kind()));
    let groups = match form.kind() {
        Kind::Train => vec![Group::Main, Group::Training, Group::Minor],
        _ => vec![Group::Main, Group::Minor],
    };
    html! {
        <div key={id} class="entrant">
            <div class="head">
                if form.agents().len() > 1 {
                    <b class="letter">{ char::from(b'A' + index as u8) }</b>
                }
                <AgentPicker spec={spec.clone()} onedit={&onedit} />
                if form.can_remove_agent() {
                    <Button label="×" help="Remove this agent" look={Look::Sign} removes=true onclick={session.sender(LabAction::RemoveAgent(id))} />
                }
            </div>
            <Fold label={spec.label()} help="This agent's settings.">
                <AgentSettings {place} spec={spec.clone()} {onedit} {groups} />
            </Fold>
        </div>
    }
}
