//! What several views show of the visitor's items: a short part of Mine, and the backup.

use yew::prelude::*;

use super::browser;
use super::shell::{Session, use_session};
use super::widgets::{Button, FilePicker};
use crate::formats::text::Limit;
use crate::session::app::Action;
use crate::session::mine::MineView;
use crate::session::settings::SettingsAction;
use crate::session::storage::Item;
use crate::session::transfer::backup_files;

const SHORT_LIST_LENGTH: usize = 5;

/// The first few of some items, with the way to all of their kind. There is none if there are no items.
pub(super) fn short_list(session: &Session, title: &'static str, test_id: &'static str, items: &[&Item]) -> Html {
    let Some(first) = items.first() else { return Html::default() };
    html! {
        <section class="card stack" aria-label={title} data-testid={test_id}>
            <div class="head">
                <h2>{ title }</h2>
                <a href={MineView::link_to(Some(first.kind.group())).to_string()}>{ "All in Mine" }</a>
            </div>
            <ul class="list">
                for &item in items.iter().take(SHORT_LIST_LENGTH) {
                    <li key={item.id.clone()}>
                        <div>
                            <b>{ &item.title }</b>
                            <small>{ &item.detail }{ " · " }<Date milliseconds={item.date} /></small>
                        </div>
                        <Button label="Open" help="Show it here. What is on show now is kept." removes=true onclick={session.sender(Action::OpenItem(item.id.clone()))} />
                    </li>
                }
            </ul>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct DateProps {
    pub milliseconds: u64,
}

/// A component of its own, since wording a date is too slow for every render.
#[component]
pub(super) fn Date(props: &DateProps) -> Html {
    browser::date_in_words(props.milliseconds).into()
}

pub(super) fn backup_saver(session: &Session) -> Callback<()> {
    session.reader(|app| {
        for (name, bytes) in backup_files(app.storage()) {
            browser::download(&name, &bytes);
        }
    })
}

#[component]
pub(super) fn BackupButtons() -> Html {
    let session = use_session();
    html! {
        <div class="row">
            <Button label="Export backup" help="Save all your items and settings as a file." onclick={backup_saver(&session)} />
            <FilePicker
                label="Import backup"
                help="Add the items of a backup or of an exported file to yours. A backup brings its settings."
                limit={Limit::FILE}
                multiple=true
                onopen={session.callback(SettingsAction::Import)}
                onrefuse={session.refusal()}
            />
        </div>
    }
}
