//! A text field that keeps what is being typed, and shows why it was refused.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::menu::Labelled;
use crate::error::Result;
use crate::session::wording::with_quotes;

/// When what is typed takes effect.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Commit {
    /// At Enter, or on leaving the field. Nothing happens on the way to a value that is then refused.
    #[default]
    WhenDone,
    /// At Enter alone, for a field that makes something.
    OnEnter,
    /// At every keystroke that makes sense.
    AsTyped,
}

/// What is in the field while it differs from the value.
#[derive(Clone)]
struct Draft {
    text: String,
    /// Why it was refused, and the value at the time. A refusal lasts until the value changes in some other way.
    refusal: Option<(String, AttrValue)>,
}

#[derive(Clone, PartialEq, Properties)]
pub(in crate::ui) struct TextFieldProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub help: AttrValue,
    pub value: AttrValue,
    pub oncommit: Callback<String, Result<()>>,
    #[prop_or_default]
    pub commit: Commit,
    /// For a number: how far an arrow key moves it.
    #[prop_or_default]
    pub step: Option<f64>,
}

#[component]
pub(in crate::ui) fn TextInput(props: &TextFieldProps) -> Html {
    let draft = use_state(|| None::<Draft>);
    let submit = Callback::from({
        let (draft, props) = (draft.clone(), props.clone());
        move |text: String| match props.oncommit.emit(text.clone()) {
            Ok(()) => draft.set(None),
            Err(error) => draft.set(Some(Draft { text, refusal: Some((error.to_string(), props.value.clone())) })),
        }
    });
    let oninput = {
        let (draft, props) = (draft.clone(), props.clone());
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            if props.commit == Commit::AsTyped {
                props.oncommit.emit(text.clone()).ok();
            }
            draft.set(Some(Draft { text, refusal: None }));
        }
    };
    let onkeydown = {
        let (submit, step, number) = (submit.clone(), props.step, props.value.parse::<f64>());
        move |event: KeyboardEvent| match (event.key().as_str(), step, &number) {
            ("Enter", ..) => submit.emit(event.target_unchecked_into::<HtmlInputElement>().value()),
            (key @ ("ArrowUp" | "ArrowDown"), Some(step), Ok(number)) => {
                event.prevent_default();
                let moved = if key == "ArrowUp" { number + step } else { number - step };
                submit.emit(((moved * 1e6).round() / 1e6).to_string());
            }
            _ => {}
        }
    };
    let onblur = {
        let (draft, commit) = (draft.clone(), props.commit);
        move |_| match &*draft {
            Some(Draft { text, refusal: None }) if commit != Commit::OnEnter => submit.emit(text.clone()),
            _ => {}
        }
    };

    let shown = draft.as_ref().filter(|draft| draft.refusal.as_ref().is_none_or(|(_, then)| *then == props.value));
    let refusal = shown.and_then(|draft| draft.refusal.as_ref()).map(|(reason, _)| reason);
    let is_number = props.step.is_some();
    html! {
        <>
            <input
                type="text"
                class={is_number.then_some("number-field")}
                role={is_number.then_some("spinbutton")}
                aria-label={&props.label}
                aria-valuenow={is_number.then(|| props.value.clone())}
                aria-invalid={refusal.map(|_| "true")}
                value={shown.map_or(props.value.to_string(), |draft| draft.text.clone())}
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                {oninput}
                {onkeydown}
                {onblur}
            />
            if let Some(reason) = refusal {
                <span class="refusal" role="alert">{ with_quotes(reason) }</span>
            }
        </>
    }
}

/// A text field with its label and help.
#[component]
pub(in crate::ui) fn TextField(props: &TextFieldProps) -> Html {
    html! {
        <Labelled label={&props.label} help={&props.help}>
            <TextInput ..props.clone() />
        </Labelled>
    }
}
