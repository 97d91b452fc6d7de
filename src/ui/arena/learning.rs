//! A learning seat's table: choosing one, and moving one to and from a file.

use yew::prelude::*;

use crate::agents::brain;
use crate::session::arena::ArenaAction;
use crate::session::stage::SeatId;
use crate::session::storage::Kind;
use crate::text::Limit;
use crate::ui::browser;
use crate::ui::shell::use_session;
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
    let own = arena.entry(id).and_then(|entry| entry.agent.player().own_table()).cloned();

    let kept = app.storage().of_kind(Kind::Table);
    let ids: Vec<Option<String>> = std::iter::once(None).chain(kept.iter().map(|item| Some(item.id.clone()))).collect();
    let titles: Vec<&str> =
        std::iter::once("from its settings").chain(kept.iter().map(|item| item.title.as_str())).collect();
    let chosen = ids.iter().position(|id| id.as_ref() == own.as_ref().map(|own| &own.name)).unwrap_or(0);
    let options = MenuOption::list(&titles);
    let has_own = own.is_some();
    let file_name = format!("{}.brain", titles[chosen].trim_end_matches(".brain"));
    let export = move |()| {
        if let Some(own) = &own {
            browser::download(&file_name, &brain::write(&own.table));
        }
    };
    let import = move |mut files: Vec<File>| {
        let (name, bytes) = files.remove(0);
        ArenaAction::ImportTable(id, name, bytes)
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
                />
                <FilePicker
                    label="Import table"
                    help="Open a table from this page or from `stacklab train`."
                    limit={Limit::FILE}
                    onopen={session.callback(import)}
                    onrefuse={session.refusal()}
                />
            </div>
        </>
    }
}
