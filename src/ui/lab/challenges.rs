//! Challenges: the goals, the formula that is entered, its judgement, and the visitor's passes.

use yew::prelude::*;

use super::results::Results;
use crate::agents::AgentSpec;
use crate::lab::challenge::{CHALLENGES, Challenge};
use crate::session::agent_edit::AgentEdit;
use crate::session::app::Action;
use crate::session::lab::{Form, FormField, LabAction, Pass};
use crate::session::storage::{Item, Kind, Storage};
use crate::ui::agent_editor::{AgentMenu, Group, Params, always};
use crate::ui::browser;
use crate::ui::formula::FormulaSection;
use crate::ui::naming::{Naming, link_copier};
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Fold, Look, UndoButtons};

/// The place of the formula's editor.
const EDITOR: &str = "challenge";

#[component]
pub(super) fn Challenges() -> Html {
    let session = use_session();
    let app = session.app();
    let form = app.lab().form();
    let (Ok(chosen), Some((id, spec))) = (form.challenge(), form.agents().next()) else { return Html::default() };
    let passes = passes_of(app.storage(), chosen);
    let has_error = app.authoring().unfinished(EDITOR, spec).is_some();
    html! {
        <div class="challenges stack">
            <div class="choice-cards">{ for CHALLENGES.iter().map(|challenge| card(&session, challenge, chosen)) }</div>
            <div class="lab-columns">
                <section class="card stack" aria-label="The challenge">
                    <p class="goal">{ chosen.goal }</p>
                    <Fold key={chosen.id} label="Hint" help="A nudge towards a solution."><p>{ with_code(chosen.hint) }</p></Fold>
                    <Entry challenge={chosen} {id} spec={spec.clone()} />
                </section>
                <div class="stack">
                    { run_bar(&session, form, has_error) }
                    <Results />
                    if !passes.is_empty() {
                        <section class="card stack" data-testid="passes">
                            <h2>{ "Your passes" }</h2>
                            <ul class="list">{ for passes.into_iter().map(|pass| pass_row(&session, pass)) }</ul>
                        </section>
                    }
                </div>
            </div>
        </div>
    }
}

/// The latest first.
fn passes_of<'a>(storage: &'a Storage, challenge: &Challenge) -> Vec<&'a Item> {
    storage.tagged(Kind::Pass, challenge.id)
}

fn card(session: &Session, challenge: &'static Challenge, chosen: &Challenge) -> Html {
    let is_passed = !passes_of(session.app().storage(), challenge).is_empty();
    html! {
        <button
            type="button"
            class="choice-card"
            title={challenge.goal}
            aria-pressed={(challenge.id == chosen.id).to_string()}
            onclick={session.callback(move |_| LabAction::ChooseChallenge(challenge))}
        >
            <b>{ challenge.title }</b>
            if is_passed {
                <span class="good">{ "✓ Passed" }</span>
            } else {
                <small>{ "Not passed yet" }</small>
            }
        </button>
    }
}

/// A text in which names of the language stand between backquotes.
fn with_code(text: &'static str) -> Html {
    let part = |(index, part): (usize, &'static str)| {
        if index % 2 == 1 {
            html! { <code>{ part }</code> }
        } else {
            part.into()
        }
    };
    text.split('`').enumerate().map(part).collect()
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    challenge: &'static Challenge,
    /// The agent's id in the form.
    id: u32,
    spec: AgentSpec,
}

#[component]
fn Entry(props: &EntryProps) -> Html {
    let session = use_session();
    let (id, spec) = (props.id, &props.spec);
    let start = use_memo(props.challenge, |challenge| challenge.start());
    let refusal = use_memo((props.challenge, spec.clone()), |(challenge, spec)| challenge.admit(spec).err());
    let onedit = session.attempt(move |edit| LabAction::EditAgent(id, edit));
    html! {
        <>
            <div class="row">
                <AgentMenu spec={spec.clone()} onedit={&onedit} />
                <Button
                    label="Use the starting formula"
                    help="This challenge's own, which does not pass yet. Undo brings yours back."
                    disabled={*spec == *start}
                    onclick={always(&onedit).reform(move |()| AgentEdit::Replace((*start).clone()))}
                />
            </div>
            if let Some(refusal) = &*refusal {
                <p class="warn">{ format!("It cannot enter: {refusal}.") }</p>
            }
            <FormulaSection place={EDITOR} spec={spec.clone()} onedit={&onedit} />
            if spec.source().is_some() {
                <Params spec={spec.clone()} group={Group::Main} onedit={&onedit} />
                <Fold label="More settings" help="Its other sliders, how far it looks ahead, and its name.">
                    <Params spec={spec.clone()} group={Group::Minor} onedit={&onedit} />
                    <Naming place={EDITOR} spec={spec.clone()} onedit={&onedit} />
                </Fold>
            }
        </>
    }
}

fn run_bar(session: &Session, form: &Form, has_error: bool) -> Html {
    let is_check = !form.wants_fresh_seed();
    html! {
        <section class="card stack">
            <div class="row">
                <Button
                    label="Run"
                    help="Judge this formula."
                    look={Look::Primary}
                    class="run"
                    disabled={has_error}
                    onclick={session.sender(LabAction::Run)}
                />
                if is_check {
                    <Button
                        label="Use a fresh seed"
                        help="Make an attempt of your own with this formula."
                        onclick={session.sender(LabAction::SetField(FormField::Seed, String::new()))}
                    />
                }
                <UndoButtons steps={session.app().lab().next_steps()} ontravel={session.callback(LabAction::Travel)} hides_idle=true />
            </div>
            <p class="muted">
                if has_error {
                    { "The formula has an error. Mend it, or discard the edit." }
                } else if is_check {
                    { format!("Run checks an earlier attempt: it plays the very same games, from seed {}.", form.field(FormField::Seed)) }
                } else {
                    { "Each run has a fresh seed. It passes once the whole 95% interval lies above the target." }
                }
            </p>
        </section>
    }
}

fn pass_row(session: &Session, item: &Item) -> Html {
    let Ok(pass) = item.read::<Pass>() else { return Html::default() };
    let link = pass.link.clone();
    // A pass may have come in a backup, so its link is followed only as an address of this page.
    let open = session.sender(Action::Open(link.clone()));
    html! {
        <li>
            <div><span>{ &pass.sentence }</span><small>{ browser::date_in_words(item.date) }</small></div>
            <Button label="Open" help="Show the formula that passed. Undo brings the present one back." onclick={open} />
            <Button label="Copy its link" help="Anyone can check this pass from the link." onclick={link_copier(session, move || link.clone())} />
        </li>
    }
}
