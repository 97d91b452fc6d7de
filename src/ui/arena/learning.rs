//! A learning seat's table: choosing one, training one, and moving one to and from a file.

use yew::prelude::*;

use crate::formats::brain;
use crate::formats::text::Limit;
use crate::session::arena::ArenaAction;
use crate::session::stage::SeatId;
use crate::ui::browser;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Choice, File, FilePicker, Look, MenuOption, Progress};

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
    let training = arena.training(id);

    let kept = app.storage().tables().iter().map(|(name, _)| Some(name.to_owned()));
    let names: Vec<Option<String>> = std::iter::once(None).chain(kept).collect();
    let chosen = names.iter().position(|name| name.as_ref() == own.as_ref().map(|own| &own.name)).unwrap_or(0);
    let options = MenuOption::list(names.iter().map(|name| name.as_deref().unwrap_or("built-in")));
    let has_own = own.is_some();
    let export = move |()| {
        if let Some(own) = &own {
            browser::download(&own.name, &brain::write(&own.table));
        }
    };
    html! {
        <>
            <Choice
                label="Table"
                help="What it has learned. Yours are kept in this browser; a link uses the built-in one."
                onchoose={session.callback(move |index: usize| ArenaAction::ChooseTable(id, names[index].clone()))}
                {options}
                {chosen}
            />
            <div class="row">
                if training.is_some_and(|training| training.is_running()) {
                    <Button
                        label="Stop training"
                        help="Keep what it has learned so far."
                        onclick={session.sender(ArenaAction::StopTraining(id))}
                    />
                } else {
                    <Button
                        label="Forget and relearn"
                        help="Train a new table from nothing, in open play. The old one is kept."
                        look={Look::Primary}
                        onclick={session.sender(ArenaAction::Relearn(id))}
                    />
                }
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
                    onopen={session.callback(move |mut files: Vec<File>| ArenaAction::ImportTable(id, files.remove(0).1))}
                    onrefuse={session.refusal()}
                />
            </div>
            if let Some(training) = training {
                if training.is_running() {
                    <Progress label="Training" share={training.progress()} />
                }
                <p class="muted" data-testid="learning">{ training.report().findings.concat() }</p>
            }
        </>
    }
}
