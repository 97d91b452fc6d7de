//! The ways to take hold of a figure.

use yew::prelude::*;

use crate::session::learn::{Input, LearnAction};
use crate::ui::shell::use_actions;
use crate::ui::widgets::{Diagram, DragAxis, Handle, Limits, Range};

#[hook]
pub(in crate::ui::learn) fn use_inputs() -> Callback<Input> {
    let session = use_actions();
    use_callback((), move |input, ()| session.send(LearnAction::Handle(input)))
}

/// A callback that always sends the same input.
pub(in crate::ui::learn) fn input<T: 'static>(send: &Callback<Input>, input: Input) -> Callback<T> {
    send.reform(move |_| input)
}

/// A diagram that answers to the pointer and the keyboard. `label` says what it is, and what the keys do.
pub(in crate::ui::learn) fn handle(send: &Callback<Input>, label: &str, axis: DragAxis, diagram: Diagram) -> Html {
    html! {
        <Handle label={label.to_owned()} rows={diagram.rows()} {axis} oninput={send.reform(Input::Board)}>{ diagram.draw("") }</Handle>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui::learn) struct DialProps {
    pub label: AttrValue,
    pub help: AttrValue,
    pub limits: Limits,
    pub value: f64,
    /// Its value in words, where the number alone will not do.
    #[prop_or_default]
    pub reading: Option<AttrValue>,
    /// The agent's parameter that it sets. Without one, it is the figure's own slider.
    #[prop_or_default]
    pub param: Option<&'static str>,
}

/// A slider with its name and its reading.
#[component]
pub(in crate::ui::learn) fn Dial(props: &DialProps) -> Html {
    let param = props.param;
    let oninput = use_inputs().reform(move |value: f64| match param {
        Some(key) => Input::Tune(key, value),
        None => Input::Slide(value as usize),
    });
    let reading = props.reading.clone().unwrap_or_else(|| props.value.to_string().into());
    html! {
        <div class="figure-dial" title={&props.help}>
            <span>{ &props.label }</span>
            <Range label={&props.label} help={&props.help} limits={props.limits} value={props.value} reading={&reading} {oninput} />
            <b aria-hidden="true">{ &reading }</b>
        </div>
    }
}
