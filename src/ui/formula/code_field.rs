//! A text area with highlighting, a mark on an error, and completion.
//!
//! The text area's own letters are transparent. Behind it lies a coloured copy that wraps in the same way.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::completions::{OpenCompletions, list};
use crate::agents::Design;
use crate::agents::source::{Language, Span};
use crate::ui::browser;

/// Far beyond any valid text. Colouring more would make typing slow.
const MAX_COLOURED_BYTES: usize = 32 << 10;

#[derive(PartialEq, Properties)]
pub(super) struct CodeFieldProps {
    pub design: &'static Design,
    /// Its lines end in `\n` alone, as those of a text area do.
    pub text: AttrValue,
    pub fault: Option<Span>,
    pub onwrite: Callback<String>,
    pub onleave: Callback<()>,
}

#[component]
pub(super) fn CodeField(props: &CodeFieldProps) -> Html {
    let node = use_node_ref();
    let offer = use_state_eq(|| None::<OpenCompletions>);
    let copy = use_memo((props.design, props.text.clone(), props.fault.clone()), |(design, text, fault)| {
        coloured(design.language, text, fault.as_ref())
    });
    // A render can lag behind fast typing, and its text would wipe out the latest keys. So from the first key until the
    // focus leaves, the text area is not written to.
    let is_typing = use_mut_ref(|| false);
    use_effect({
        let (node, is_typing, text) = (node.clone(), is_typing.clone(), props.text.clone());
        move || {
            let area = node.cast::<HtmlTextAreaElement>();
            if let Some(area) = area.filter(|area| !*is_typing.borrow() && area.value() != *text) {
                area.set_value(&text);
            }
        }
    });
    let Some(language) = props.design.language else { return Html::default() };
    let shown = offer_for(&offer, &props.text);

    let accept = Callback::from({
        let (node, offer) = (node.clone(), offer.clone());
        move |name: String| {
            let Some(area) = node.cast::<HtmlTextAreaElement>() else { return };
            let Some(open) = offer_for(&offer, &area.value()) else { return };
            open.select_word(&area);
            browser::type_text(&name);
            offer.set(None);
        }
    });
    let oninput = {
        let (offer, is_typing, onwrite) = (offer.clone(), is_typing.clone(), props.onwrite.clone());
        move |event: InputEvent| {
            is_typing.replace(true);
            let area: HtmlTextAreaElement = event.target_unchecked_into();
            offer.set(offer_at_caret(language, &area).filter(OpenCompletions::continues_a_word));
            onwrite.emit(area.value());
        }
    };
    let onkeydown = {
        let (offer, accept) = (offer.clone(), accept.clone());
        move |event: KeyboardEvent| {
            if !event.is_composing() && steer_offer(&event, language, &offer, &accept) {
                event.prevent_default();
                event.stop_propagation();
            }
        }
    };
    let onclick = {
        let offer = offer.clone();
        move |_| offer.set(None)
    };
    let onblur = {
        let onleave = props.onleave.clone();
        move |_| {
            is_typing.replace(false);
            offer.set(None);
            onleave.emit(());
        }
    };
    html! {
        <div class="code-field">
            <pre aria-hidden="true">{ (*copy).clone() }{ "\n" }</pre>
            <textarea
                ref={node}
                aria-label="Formula"
                aria-invalid={props.fault.is_some().then_some("true")}
                aria-autocomplete="list"
                aria-controls={shown.is_some().then_some("completions")}
                aria-activedescendant={shown.as_ref().map(|shown| format!("completion-{}", shown.chosen))}
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                {oninput}
                {onkeydown}
                {onclick}
                {onblur}
            />
            if let Some(shown) = &shown {
                { list(shown, &accept) }
            }
        </div>
    }
}

/// Lets a key open, move, accept or close the offer. Says whether that used the key up.
fn steer_offer(
    event: &KeyboardEvent,
    language: &Language,
    offer: &UseStateHandle<Option<OpenCompletions>>,
    accept: &Callback<String>,
) -> bool {
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    match (event.key().as_str(), offer_for(offer, &area.value())) {
        (" ", _) if event.ctrl_key() => offer.set(offer_at_caret(language, &area)),
        ("ArrowDown", Some(open)) => offer.set(Some(open.moved(1))),
        ("ArrowUp", Some(open)) => offer.set(Some(open.moved(-1))),
        ("Enter" | "Tab", Some(open)) if !event.shift_key() => accept.emit(open.chosen_name()),
        ("Escape", Some(_)) => offer.set(None),
        ("ArrowLeft" | "ArrowRight" | "Home" | "End" | "PageUp" | "PageDown", _) => {
            offer.set(None);
            // The caret has yet to move.
            return false;
        }
        _ => return false,
    }
    true
}

/// The offer, if it is for this text. Keys can come faster than renders, so a key asks anew and does not use the one
/// that was drawn.
fn offer_for(offer: &UseStateHandle<Option<OpenCompletions>>, text: &str) -> Option<OpenCompletions> {
    offer.as_ref().filter(|offer| offer.text == text).cloned()
}

fn offer_at_caret(language: &Language, area: &HtmlTextAreaElement) -> Option<OpenCompletions> {
    let text = area.value();
    if text.len() > MAX_COLOURED_BYTES {
        return None;
    }
    OpenCompletions::at_caret(language, text, area.selection_start().ok()??)
}

fn coloured(language: Option<&Language>, text: &str, fault: Option<&Span>) -> Html {
    let Some(language) = language.filter(|_| text.len() <= MAX_COLOURED_BYTES) else { return text.into() };
    let pieces = (language.highlight)(text);
    let part = |within: Span| -> Html {
        let clipped = pieces.iter().filter_map(|piece| {
            let span = piece.span.start.max(within.start)..piece.span.end.min(within.end);
            (!span.is_empty()).then(|| html! { <span class={format!("is-{}", piece.style)}>{ &text[span] }</span> })
        });
        clipped.collect()
    };
    match fault {
        None => part(0..text.len()),
        Some(fault) => html! {
            <>{ part(0..fault.start) }<mark>{ part(fault.clone()) }</mark>{ part(fault.end..text.len()) }</>
        },
    }
}
