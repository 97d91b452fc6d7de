//! The form of an experiment: its agents, its games and its rules.

use yew::prelude::*;

use super::fields::form_field;
use crate::agents::AgentSpec;
use crate::session::lab::{Form, Kind, LabAction};
use crate::session::wording::counted;
use crate::text::Limit;
use crate::ui::agent_editor::{AgentSettings, Group};
use crate::ui::agent_picker::AgentPicker;
use crate::ui::shell::{Session, use_actions, use_selector};
use crate::ui::widgets::{Button, Choice, DigRowsChoice, FilePicker, Fold, Look, MenuOption, RulesEditor, UndoButtons};

#[component]
pub(super) fn ExperimentForm() -> Html {
    let session = use_actions();
    let form = use_selector(|app| app.lab().form().clone());
    let steps = use_selector(|app| app.lab().next_steps());
    html! {
        <section class="card stack" aria-label="The experiment">
            <div class="row">
                <Button
                    label="Run"
                    help="Start the experiment. It carries on while you look elsewhere."
                    look={Look::Primary}
                    class="lab-run"
                    onclick={session.sender(LabAction::Run)}
                />
                <UndoButtons steps={(*steps).clone()} onstep={session.callback(LabAction::History)} hides_idle=true />
            </div>
            { method_menu(&session, form.kind()) }
            <div>{ settings(&session, &form) }</div>
        </section>
    }
}

/// Keyed by the kind, so that no control keeps what was typed for another.
fn settings(session: &Session, form: &Form) -> Html {
    let kind = form.kind();
    let onset = session.callback(|(field, text)| LabAction::SetField(field, text));
    let (rare, main): (Vec<_>, Vec<_>) = form.shown_fields().partition(|&field| kind.is_rare(field));
    let controls = |fields: &[_]| -> Html { fields.iter().map(|&field| form_field(form, field, &onset)).collect() };
    let more = form.rules().map_or("More".to_owned(), |rules| format!("Rules and more: {rules}"));
    html! {
        <div key={kind.to_string()} class="stack">
            if form.agents().len() > 0 {
                <div>
                    { for form.agents().enumerate().map(|(index, (id, spec))| entrant(session, form, index, id, spec)) }
                </div>
            }
            if form.can_add_agent() {
                <div class="row">
                    <Button label="Add agent" help="One more player, a copy of the first." onclick={session.sender(LabAction::AddAgent)} />
                </div>
            }
            <div class="controls">
                { controls(&main) }
                if let Some(rules) = form.rules().filter(|rules| rules.dig > 0) {
                    <DigRowsChoice {rules} onchange={session.callback(LabAction::SetRules)} />
                }
            </div>
            if !rare.is_empty() {
                <Fold label={more} help="The settings that most experiments leave alone.">
                    <div class="controls">{ controls(&rare) }</div>
                    if let Some(rules) = form.rules() {
                        <RulesEditor {rules} onchange={session.callback(LabAction::SetRules)} />
                    }
                    if kind.takes_sequences() && form.sequences().is_empty() {
                        <FilePicker
                            label="Use sequence files"
                            help="Play one game on each file's pieces, in place of seeded games."
                            limit={Limit::FILE}
                            multiple=true
                            onopen={session.callback(LabAction::UseSequences)}
                            onrefuse={session.refusal()}
                        />
                    }
                </Fold>
            }
            if !form.sequences().is_empty() {
                <Button
                    label={format!("Drop {}", counted(form.sequences().len() as u64, "file"))}
                    help="Go back to seeded games."
                    onclick={session.sender(LabAction::UseSequences(Vec::new()))}
                />
            }
        </div>
    }
}

/// The experiments of the tab on show, if it has several.
fn method_menu(session: &Session, shown: Kind) -> Html {
    let kinds = shown.topic().kinds();
    if kinds.len() == 1 {
        return Html::default();
    }
    let options = kinds.iter().map(|kind| MenuOption::new(kind, kind.title())).collect::<Vec<_>>();
    let chosen = kinds.iter().position(|&kind| kind == shown).unwrap_or(0);
    let onchoose = session.callback(move |index: usize| LabAction::Show(kinds[index]));
    html! { <Choice label="Method" help="How to find the answer." {options} {chosen} {onchoose} /> }
}

fn entrant(session: &Session, form: &Form, index: usize, id: u32, spec: &AgentSpec) -> Html {
    let onedit = session.attempt(move |edit| LabAction::EditAgent(id, edit));
    let place = AttrValue::from(format!("{}-{index}", form.kind()));
    let groups = match form.kind() {
        Kind::Train => vec![Group::Main, Group::Training, Group::Minor],
        _ => vec![Group::Main, Group::Minor],
    };
    html! {
        <div key={id} class="lab-entrant">
            <div class="card-head agent-head">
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
