//! The visitor's learned tables.

use yew::prelude::*;

use crate::formats::brain;
use crate::session::settings::SettingsAction;
use crate::session::storage::KeptTable;
use crate::session::wording::counted;
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::Button;

#[component]
pub(super) fn LearnedTables() -> Html {
    let session = use_session();
    let app = session.app();
    let tables = app.storage().tables();
    html! {
        <section class="card stack" data-testid="tables">
            <h2>{ "Your learned tables" }</h2>
            if tables.len() == 0 {
                <p class="muted">{ "None yet. Choose “Forget and relearn” under More in a learning agent's panel." }</p>
            }
            <ul class="list">{ for tables.iter().map(|(name, kept)| table_row(&session, name, kept)) }</ul>
        </section>
    }
}

fn table_row(session: &Session, name: &str, kept: &KeptTable) -> Html {
    let (file_name, table) = (name.to_owned(), kept.table.clone());
    html! {
        <li key={name}>
            <div>
                <b>{ name }</b>
                <small>{ format!("{}, learned from {}", table.kind(), counted(table.pieces(), "piece")) }</small>
            </div>
            <Button label="Export" help="Save it as a file." onclick={move |()| browser::download(&file_name, &brain::write(&table))} />
            <Button
                label="Delete"
                help="Remove it from this browser. Undo brings it back until you leave."
                removes=true
                onclick={session.sender(SettingsAction::DeleteTable(name.to_owned()))}
            />
        </li>
    }
}
