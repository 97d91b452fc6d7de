//! What several views show of the visitor's items: a short part of Mine, and the backup.

use yew::prelude::*;

use super::browser;
use super::shell::{Session, use_actions};
use super::widgets::Button;
use crate::session::app::Action;
use crate::session::mine::MineView;
use crate::session::storage::Item;
use crate::session::transfer::backup_files;

const SHORT_LIST_LENGTH: usize = 5;

/// As many as a short list shows.
pub(super) fn first_few(items: Vec<&Item>) -> Vec<Item> {
    items.into_iter().take(SHORT_LIST_LENGTH).cloned().collect()
}

#[derive(PartialEq, Properties)]
pub(super) struct ShortListProps {
    pub title: &'static str,
    pub test_id: &'static str,
    pub items: Vec<Item>,
}

/// Some items, with the way to all of their kind. There is none if there are no items.
#[component]
pub(super) fn ShortList(ShortListProps { title, test_id, items }: &ShortListProps) -> Html {
    let session = use_actions();
    let Some(first) = items.first() else { return Html::default() };
    html! {
        <section class="card stack" aria-label={*title} data-testid={*test_id}>
            <div class="card-head">
                <h2>{ *title }</h2>
                <a href={MineView::link_to(Some(first.kind.group())).to_string()}>{ "All in Mine" }</a>
            </div>
            <ul class="item-list">
                for item in items {
                    <li key={item.id.clone()}>
                        <div>
                            <b>{ &item.title }</b>
                            <small>{ &item.detail }{ " · " }{ browser::date_in_words(item.date) }</small>
                        </div>
                        <Button label="Open" help="Show it here. What is on show now is kept." removes=true onclick={session.sender(Action::OpenItem(item.id.clone()))} />
                    </li>
                }
            </ul>
        </section>
    }
}

pub(super) fn backup_saver(session: &Session) -> Callback<()> {
    session.reader(|app| {
        for (name, bytes) in backup_files(app.storage()) {
            browser::download(&name, &bytes);
        }
    })
}
