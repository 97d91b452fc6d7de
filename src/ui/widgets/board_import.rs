//! The box that takes a pasted board.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button::Button;

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct BoardImportProps {
    pub onload: Callback<String>,
    /// More buttons for its row.
    pub children: Html,
}

#[component]
pub(in crate::ui) fn BoardImport(props: &BoardImportProps) -> Html {
    let node = use_node_ref();
    let area = node.clone();
    let load =
        props.onload.reform(move |()| area.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default());
    html! {
        <>
            <textarea ref={node} aria-label="Fumen or board" rows="4" spellcheck="false" placeholder="A fumen, a link to one, or rows of . and X" />
            <div class="row">
                <Button label="Load" help="Start from this board." onclick={load} />
                { props.children.clone() }
            </div>
        </>
    }
}
