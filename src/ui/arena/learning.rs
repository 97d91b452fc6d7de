//! A seat's own model: choosing a learned table, and moving a table or a network to and from a file.

use yew::prelude::*;

use crate::session::arena::ArenaAction;
use crate::session::stage::SeatId;
use crate::session::storage::Kind;
use crate::text::Limit;
use crate::ui::browser;
use crate::ui::shell::{use_actions, use_session};
use crate::ui::widgets::{Button, Choice, File, FilePicker, MenuOption};

#[derive(PartialEq, Properties)]
pub(super) struct LearningProps {
    pub id: SeatId,
}

#[component]
pub(super) fn LearningControls(props: &LearningProps) -> Html {
    let session = use_session();
    let app = session.app();
    let (arena, id) = (app.arena().shown(), props.id);
    let own = arena.entry(id).and_then(|entry| entry.agent.player().own_model()).cloned();

    let kept = app.storage().of_kind(Kind::Table);
    let ids: Vec<Option<String>> = std::iter::once(None).chain(kept.iter().map(|item| Some(item.id.clone()))).collect();
    let titles: Vec<&str> =
        std::iter::once("from its settings").chain(kept.iter().map(|item| item.title.as_str())).collect();
    let chosen = ids.iter().position(|id| id.as_ref() == own.as_ref().map(|own| &own.name)).unwrap_or(0);
    let options = MenuOption::list(&titles);
    let has_own = own.is_some();
    let title = titles[chosen].to_owned();
    let export = move |()| {
        if let Some(own) = &own {
            browser::download(&own.model.file_name(&title), &own.model.to_file());
        }
    };
    html! {
        <>
            <Choice
                label="Table"
                help="It learns a table from its settings, unless you give it one of yours. A link leaves yours out."
                onchoose={session.callback(move |index: usize| ArenaAction::ChooseTable(id, ids[index].clone()))}
                {options}
                {chosen}
            />
            <div class="row">
                <Button
                    label="Export table"
                    help="Save your table as a file, which the command line reads too."
                    disabled={!has_own}
                    onclick={export}
                />                <ModelPicker {id} label="Import table" help="Open a table from this page or from `stacklab train`." />

            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ModelPickerProps {
    pub id: SeatId,
    pub label: AttrValue,
    pub help: AttrValue,
}

/// Gives a seat the model in a file.
#[component]
pub(super) fn ModelPicker(&ModelPickerProps { id, ref label, ref help }: &ModelPickerProps) -> Html {
    let session = use_actions();
    let onopen = session.callback(move |mut files: Vec<File>| {
        let (name, bytes) = files.remove(0);
        ArenaAction::ImportModel(id, name, bytes)
    });
    html! { <FilePicker {label} {help} limit={Limit::NETWORK} {onopen} onrefuse={session.refusal()} /> }
}
