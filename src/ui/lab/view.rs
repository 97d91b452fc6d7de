//! The lab's kinds of experiment, the one on show, and the results that are kept.

use strum::VariantArray;
use yew::prelude::*;

use super::form::ExperimentForm;
use super::results::Results;
use crate::session::lab::{Kind, LabAction};
use crate::session::storage;
use crate::ui::items::short_list;
use crate::ui::shell::use_session;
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
            <div class="lab-columns">
                <ExperimentForm key={shown.to_string()} />
                <div key="results" class="stack">
                    <Results />
                    <KeptResults />
                </div>
            </div>
        </div>
    }
}

#[component]
fn KeptResults() -> Html {
    let session = use_session();
    let app = session.app();
    let shown = app.lab().run().and_then(|run| run.item_id());
    let results = app.storage().list(|item| item.kind == storage::Kind::Result && Some(&*item.id) != shown);
    short_list(&session, "Recent results", "kept-results", &results)
}
