//! A modal dialog.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::{Button, Look};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct DialogProps {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// It is open for as long as it is rendered.
#[component]
pub(in crate::ui) fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
        }
    });
    // Closing it in the browser's way gives the focus back to whatever opened it.
    let close = {
        let node = node.clone();
        move |()| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    };
    html! {
        <dialog ref={node} aria-label={&props.title} onclose={props.onclose.reform(|_| ())}>
            <div class="card-head">
                <h2>{ &props.title }</h2>
                <Button label="×" help="Close" look={Look::Sign} onclick={close} />
            </div>
            <div class="stack">{ props.children.clone() }</div>
        </dialog>
    }
}
