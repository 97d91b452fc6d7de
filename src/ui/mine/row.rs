//! One item, and all that can be done with it.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::error::Result;
use crate::session::app::Action;
use crate::session::mine::MineAction;
use crate::session::storage::{Id, Item};
use crate::session::transfer::export_item;
use crate::ui::browser;
use crate::ui::items::Date;
use crate::ui::shell::Session;
use crate::ui::widgets::{Button, Look, TextInput};

/// They are made once, so that a row renders only when its item changes.
#[derive(PartialEq)]
pub(super) struct RowActions {
    send: Callback<Action>,
    rename: Callback<(Id, String), Result<()>>,
    export: Callback<Item>,
}

impl RowActions {
    pub fn of(session: &Session) -> Self {
        let reader = session.clone();
        Self {
            send: session.callback(|action: Action| action),
            rename: session.attempt(|(id, name)| MineAction::Rename(id, name)),
            export: Callback::from(move |item| {
                let (name, bytes) = export_item(&item, reader.app().storage());
                browser::download(&name, &bytes);
            }),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ItemRowProps {
    pub item: Item,
    pub actions: Rc<RowActions>,
}

#[component]
pub(super) fn ItemRow(ItemRowProps { item, actions }: &ItemRowProps) -> Html {
    let row = use_node_ref();
    let is_renaming = use_state_eq(|| false);
    use_effect_with((*is_renaming, row.clone()), |(_, row)| {
        if let Some(Ok(Some(field))) = row.cast::<web_sys::Element>().map(|row| row.query_selector("input")) {
            let field: HtmlInputElement = wasm_bindgen::JsCast::unchecked_into(field);
            field.focus().ok();
            field.select();
        }
    });
    let sender = |action: Action| actions.send.reform(move |()| action.clone());
    let toggle_renaming = {
        let is_renaming = is_renaming.clone();
        move |()| is_renaming.set(!*is_renaming)
    };
    let rename = {
        let (rename, id, is_renaming) = (actions.rename.clone(), item.id.clone(), is_renaming.clone());
        move |name| rename.emit((id.clone(), name)).map(|()| is_renaming.set(false))
    };
    let exported = item.clone();
    html! {
        <li ref={row} class="mine-item" data-testid="item" data-kind={item.kind.group()}>
            <Button
                label={if item.is_starred { "★" } else { "☆" }}
                help="Star"
                look={Look::Sign}
                class="mine-star"
                pressed={item.is_starred}
                onclick={sender(MineAction::SetStarred(item.id.clone(), !item.is_starred).into())}
            />
            <div class="mine-words">
                if *is_renaming {
                    <TextInput label="Name" value={item.title.clone()} oncommit={rename} />
                } else {
                    <b>{ &item.title }</b>
                }
                <small class="mine-detail">{ &item.detail }</small>
                <small><span class="mine-kind">{ item.kind.group() }</span>{ " · " }<Date milliseconds={item.date} /></small>
            </div>
            <span class="row mine-buttons">
                <Button label="Open" help="Show it in its view." onclick={sender(Action::OpenItem(item.id.clone()))} />
                <Button label="Rename" help="Give it a name of your own." look={Look::Quiet} onclick={toggle_renaming} />
                <Button label="Export" help="Save it as a file, which Import backup reads." look={Look::Quiet} onclick={actions.export.reform(move |()| exported.clone())} />
                <Button label="Delete" help="Remove it. Undo brings it back." look={Look::Quiet} removes=true onclick={sender(MineAction::Delete(item.id.clone()).into())} />
            </span>
        </li>
    }
}
