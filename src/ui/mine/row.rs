//! One item, and all that can be done with it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::session::app::Action;
use crate::session::mine::MineAction;
use crate::session::storage::Item;
use crate::session::transfer::export_item;
use crate::ui::browser;
use crate::ui::shell::use_actions;
use crate::ui::widgets::{Button, Look, TextInput};

#[derive(PartialEq, Properties)]
pub(super) struct ItemRowProps {
    pub item: Item,
}

#[component]
pub(super) fn ItemRow(ItemRowProps { item }: &ItemRowProps) -> Html {
    let session = use_actions();
    let row = use_node_ref();
    let is_renaming = use_state_eq(|| false);
    use_effect_with((*is_renaming, row.clone()), |(_, row)| {
        if let Some(Ok(Some(field))) = row.cast::<web_sys::Element>().map(|row| row.query_selector("input")) {
            let field: HtmlInputElement = wasm_bindgen::JsCast::unchecked_into(field);
            field.focus().ok();
            field.select();
        }
    });
    let toggle_renaming = {
        let is_renaming = is_renaming.clone();
        move |()| is_renaming.set(!*is_renaming)
    };
    let rename = {
        let (session, id, is_renaming) = (session.clone(), item.id.clone(), is_renaming.clone());
        move |name| session.try_send(MineAction::Rename(id.clone(), name)).map(|()| is_renaming.set(false))
    };
    let exported = item.clone();
    let export = session.reader(move |app| {
        let (name, bytes) = export_item(&exported, app.storage());
        browser::download(&name, &bytes);
    });
    html! {
        <li ref={row} class="mine-item" data-testid="item" data-kind={item.kind.group()}>
            <Button
                label={if item.is_starred { "★" } else { "☆" }}
                help="Star"
                look={Look::Sign}
                class="mine-star"
                pressed={item.is_starred}
                onclick={session.sender(MineAction::SetStarred(item.id.clone(), !item.is_starred))}
            />
            <div class="mine-words">
                if *is_renaming {
                    <TextInput label="Name" value={item.title.clone()} oncommit={rename} />
                } else {
                    <b>{ &item.title }</b>
                }
                <small class="mine-detail">{ &item.detail }</small>
                <small><span class="mine-kind">{ item.kind.group() }</span>{ " · " }{ browser::date_in_words(item.date) }</small>
            </div>
            <span class="row mine-buttons">
                <Button label="Open" help="Show it in its view." onclick={session.sender(Action::OpenItem(item.id.clone()))} />
                <Button label="Rename" help="Give it a name of your own." look={Look::Quiet} onclick={toggle_renaming} />
                <Button label="Export" help="Save it as a file, which Settings can import." look={Look::Quiet} onclick={export} />
                <Button label="Delete" help="Remove it. Undo brings it back." look={Look::Quiet} removes=true onclick={session.sender(MineAction::Delete(item.id.clone()))} />
            </span>
        </li>
    }
}
