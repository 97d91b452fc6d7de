//! Text fields and sliders.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::labelled;
use super::{element, txt, when};
use crate::error::Result;
use crate::formats::text;
use crate::legacy::session::app::App;
use crate::legacy::ui::shell;

type Commit = Callback<String, Result<()>>;

fn committing(set: impl Fn(&mut App, &str) -> Result<()> + 'static) -> Commit {
    Callback::from(move |text: String| shell::try_update(&|app| set(app, &text)))
}

#[derive(PartialEq, Properties)]
struct FieldProps {
    label: AttrValue,
    value: AttrValue,
    commit: Commit,
    /// Commit at every keystroke that makes sense, not only at Enter.
    #[prop_or_default]
    live: bool,
    /// For a number: its value, and how far an arrow key moves it.
    #[prop_or_default]
    number: Option<(f64, f64)>,
}

/// A text field that keeps what is being typed, and shows why it was refused.
#[component]
fn Field(props: &FieldProps) -> Html {
    // The text, the value that the field had then, and the reason for a refusal.
    let draft = use_state(|| None::<(String, AttrValue, Option<String>)>);
    let submit = |is_final: bool| {
        let (draft, commit, value, live) = (draft.clone(), props.commit.clone(), props.value.clone(), props.live);
        move |text: String| {
            let refusal = (live || is_final).then(|| commit.emit(text.clone()).err()).flatten().filter(|_| is_final);
            draft.set(
                (!is_final || refusal.is_some()).then(|| (text, value.clone(), refusal.map(|error| error.to_string()))),
            );
        }
    };
    let (typed, finished, stepped, number) = (submit(false), submit(true), submit(true), props.number);
    let oninput = move |event: InputEvent| typed(event.target_unchecked_into::<HtmlInputElement>().value());
    let onchange = move |event: Event| finished(event.target_unchecked_into::<HtmlInputElement>().value());
    let onkeydown = move |event: KeyboardEvent| {
        let direction = f64::from(event.key() == "ArrowUp") - f64::from(event.key() == "ArrowDown");
        if let Some((value, step)) = number.filter(|_| direction != 0.0) {
            event.prevent_default();
            stepped((((value + direction * step) * 1e6).round() / 1e6).to_string());
        }
    };
    let leaving = draft.clone();
    let onblur = move |_| _ = leaving.as_ref().filter(|(_, _, refusal)| refusal.is_none()).map(|_| leaving.set(None));
    // A refusal lasts until the value changes by some other way.
    let shown = draft.as_ref().filter(|(_, then, refusal)| refusal.is_none() || *then == props.value);
    let refusal = shown.and_then(|(_, _, refusal)| refusal.as_deref());
    html! {
        <>
            <input type="text" aria-label={props.label.clone()} value={shown.map_or(props.value.to_string(), |(text, ..)| text.clone())}
                class={number.map(|_| "number")} role={number.map(|_| "spinbutton")} aria-valuenow={number.map(|(value, _)| value.to_string())}
                aria-invalid={refusal.map(|_| "true")} spellcheck="false" autocomplete="off" autocapitalize="off"
                {oninput} {onchange} {onkeydown} {onblur} />
            { when(refusal.is_some(), || element("span", "refusal", &[("role", "alert")], vec![refusal.unwrap_or_default().into()])) }
        </>
    }
}

fn bare_field(label: &str, value: &str, live: bool, number: Option<(f64, f64)>, commit: Commit) -> Html {
    html! { <Field label={label.to_owned()} value={value.to_owned()} {live} {number} {commit} /> }
}

/// A labelled text field that acts on Enter or on leaving it.
pub(crate) fn field(
    label: &str,
    help: &str,
    value: &str,
    set: impl Fn(&mut App, &str) -> Result<()> + 'static,
) -> Html {
    labelled(label, help, bare_field(label, value, false, None, committing(set)))
}

/// A labelled text field that acts as it is typed in.
pub(crate) fn live_field(
    label: &str,
    help: &str,
    value: &str,
    set: impl Fn(&mut App, &str) -> Result<()> + 'static,
) -> Html {
    labelled(label, help, bare_field(label, value, true, None, committing(set)))
}

pub(crate) type SetNumber = Rc<dyn Fn(&mut App, f64) -> Result<()>>;

/// A range input alone. `reading` is its value in words.
pub(crate) fn range(
    label: &str,
    help: &str,
    (min, max, step): (f64, f64, f64),
    value: f64,
    reading: &str,
    set: SetNumber,
) -> Html {
    let oninput = move |event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        shell::try_update(&|app| set(app, value)).ok();
    };
    html! { <Range label={label.to_owned()} help={help.to_owned()} limits={[min, max, step]} {value} reading={reading.to_owned()} {oninput} /> }
}

#[derive(PartialEq, Properties)]
struct RangeProps {
    label: AttrValue,
    help: AttrValue,
    limits: [f64; 3],
    value: f64,
    reading: AttrValue,
    oninput: Callback<InputEvent>,
}

#[component]
fn Range(props: &RangeProps) -> Html {
    let (node, [min, max, step]) = (use_node_ref(), props.limits.map(|limit| limit.to_string()));
    let mounted = node.clone();
    // The value must be set after the limits, or the browser rounds it to the old ones.
    use_effect_with((props.value, props.limits), move |&(value, _)| {
        _ = mounted.cast::<HtmlInputElement>().map(|input| input.set_value_as_number(value))
    });
    html! {
        <input ref={node} type="range" aria-label={props.label.clone()} title={props.help.clone()} aria-valuetext={props.reading.clone()}
            {min} {max} {step} oninput={props.oninput.clone()} />
    }
}

/// The one labelled slider, with number entry and a line of help. `backdrop` lies behind its track.
pub(crate) fn slider(
    label: &str,
    help: &str,
    limits: (f64, f64, f64),
    value: f64,
    backdrop: Html,
    set: SetNumber,
) -> Html {
    let (written, set_typed) = (value.to_string(), set.clone());
    let entry = bare_field(
        &format!("{label} value"),
        &written,
        true,
        Some((value, limits.2)),
        committing(move |app, text| set_typed(app, text::number(text)?)),
    );
    let track = super::el("span", "track", [backdrop, range(label, help, limits, value, &written, set)]);
    super::el("div", "control slider", [txt("span", "name", label), track, entry, txt("small", "", help)])
}
