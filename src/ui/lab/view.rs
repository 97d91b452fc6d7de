//! The lab's tabs, and the experiment on show.

use strum::VariantArray;
use yew::prelude::*;

use super::form::ExperimentForm;
use super::results::Results;
use crate::session::lab::{LabAction, Topic};
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{Button, Heading};

#[component]
pub(in crate::ui) fn LabView() -> Html {
    let session = use_actions();
    let shown = *use_selector(|app| app.lab().form().kind());
    let tab = |&topic: &Topic| {
        let help = topic.kinds().iter().map(|kind| kind.title()).collect::<Vec<_>>().join(", ");
        let kind = session.reader(move |app| app.lab().kind_for(topic));
        let onclick = session.callback(move |()| LabAction::Show(kind.emit(())));
        html! { <Button label={topic.question()} {help} pressed={topic == shown.topic()} {onclick} /> }
    };
    html! {
        <div class="stack">
            <div class="tabs">{ for Topic::VARIANTS.iter().map(tab) }</div>
            <Heading title={shown.title()}>{ shown.purpose() }</Heading>
            <div class="lab-columns">
                <ExperimentForm />
                <Results />
            </div>
        </div>
    }
}
