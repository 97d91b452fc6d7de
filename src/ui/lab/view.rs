//! The lab's kinds of experiment, the one on show, and the results that are kept.

use strum::VariantArray;
use yew::prelude::*;

use super::challenges::Challenges;
use super::form::ExperimentForm;
use super::results::Results;
use crate::session::lab::{self, Kind, LabAction, describe_run};
use crate::session::storage::{RunStatus, SavedRun};
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Heading};

#[component]
pub(in crate::ui) fn LabView() -> Html {
    let session = use_session();
    let shown = session.app().lab().form().kind();
    html! {
        <div class="stack">
            <div class="tabs">
                for &kind in Kind::VARIANTS {
                    <Button label={kind.title()} help={kind.purpose()} pressed={kind == shown} onclick={session.sender(LabAction::Show(kind))} />
                }
            </div>
            <Heading title={shown.title()}>{ shown.purpose() }</Heading>
            if shown == Kind::Challenge {
                <Challenges />
            } else {
                <div class="lab-columns">
                    <ExperimentForm key={shown.to_string()} />
                    <div key="results" class="stack">
                        <Results />
                        <KeptResults />
                    </div>
                </div>
            }
        </div>
    }
}

#[component]
fn KeptResults() -> Html {
    let session = use_session();
    let app = session.app();
    let shown = app.lab().run().and_then(|run| run.name());
    let mut kept = lab::LabView::kept_results(app.storage());
    kept.retain(|(name, _)| Some(*name) != shown);
    if kept.is_empty() {
        return Html::default();
    }
    html! {
        <section class="card stack" data-testid="kept-results">
            <h2>{ "Recent results" }</h2>
            <ul class="list">
                for (name, run) in kept {
                    { result_row(&session, name, run) }
                }
            </ul>
        </section>
    }
}

fn result_row(session: &Session, name: &str, run: &SavedRun) -> Html {
    let (title, subject) = describe_run(run);
    html! {
        <li key={name}>
            <div>
                <b>{ title }{ if run.status == RunStatus::Done { "" } else { ", unfinished" } }</b>
                <span>{ subject }</span>
                <small>{ browser::date_in_words(run.date) }</small>
            </div>
            <Button
                label="Open"
                help="Show this result with its form."
                onclick={session.sender(LabAction::OpenResult(name.to_owned()))}
            />
        </li>
    }
}
