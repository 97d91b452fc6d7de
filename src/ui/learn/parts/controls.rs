//! The ways to take hold of a figure.

use web_sys::Element;
use yew::prelude::*;

use crate::session::learn::{Input, LearnAction};
use crate::ui::shell::use_actions;
use crate::ui::widgets::{GridKey, Limits, Range};

#[hook]
pub(in crate::ui::learn) fn use_inputs() -> Callback<Input> {
    let session = use_actions();
    use_callback((), move |input, ()| session.send(LearnAction::Handle(input)))
}

/// A callback that always sends the same input.
pub(in crate::ui::learn) fn input<T: 'static>(send: &Callback<Input>, input: Input) -> Callback<T> {
    send.reform(move |_| input)
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui::learn) enum DragAxis {
    /// A finger that goes up or down still scrolls the page.
    Sideways,
    Anywhere,
}

#[derive(PartialEq, Properties)]
pub(in crate::ui::learn) struct HandleProps {
    /// What it is, and what the keys do.
    pub label: AttrValue,
    /// The size of the diagram inside it, in cells.
    pub cells: (usize, u8),
    pub axis: DragAxis,
    pub children: Html,
}

/// Makes a diagram answer to the pointer and the keyboard.
#[component]
pub(in crate::ui::learn) fn Handle(props: &HandleProps) -> Html {
    let send = use_inputs();
    let node = use_node_ref();
    // Where a finger came down, for as long as it may yet turn out to scroll the page.
    let undecided = use_mut_ref(|| None::<(i32, i32)>);
    let point = Callback::from({
        let (send, node, (columns, rows)) = (send.clone(), node.clone(), props.cells);
        move |event: PointerEvent| {
            let Some(element) = node.cast::<Element>() else { return };
            element.set_pointer_capture(event.pointer_id()).ok();
            let rect = element.get_bounding_client_rect();
            let x = (f64::from(event.client_x()) - rect.left()) / rect.width() * columns as f64;
            let y = (rect.bottom() - f64::from(event.client_y())) / rect.height() * f64::from(rows);
            send.emit(Input::Point { x: x.floor() as i32, y: y.floor() as i32 });
        }
    });
    let onpointerdown = {
        let (point, undecided, axis) = (point.clone(), undecided.clone(), props.axis);
        move |event: PointerEvent| {
            let may_scroll = axis == DragAxis::Sideways && event.pointer_type() != "mouse";
            undecided.replace(may_scroll.then(|| (event.client_x(), event.client_y())));
            if !may_scroll && is_pressed(&event) {
                point.emit(event);
            }
        }
    };
    let onpointermove = {
        let (point, undecided) = (point.clone(), undecided.clone());
        move |event: PointerEvent| {
            undecided.borrow_mut().take_if(|start| has_gone_sideways(*start, &event));
            if undecided.borrow().is_none() && is_pressed(&event) {
                point.emit(event);
            }
        }
    };
    let onpointerup = {
        let send = send.clone();
        move |event: PointerEvent| {
            // It was a tap. A finger that scrolls is cancelled, and never comes up.
            if undecided.take().is_some() {
                point.emit(event);
            }
            send.emit(Input::Release);
        }
    };
    let onkeydown = {
        let send = send.clone();
        move |event: KeyboardEvent| {
            let input = match GridKey::of(&event) {
                Some(GridKey::Arrow { dx, dy }) => Input::Nudge { dx, dy },
                Some(GridKey::Press) => Input::Press,
                None => return,
            };
            event.prevent_default();
            send.emit(input);
        }
    };
    html! {
        <div
            ref={node}
            class={classes!("figure-handle", (props.axis == DragAxis::Sideways).then_some("sideways"))}
            tabindex="0"
            role="application"
            aria-label={&props.label}
            title={&props.label}
            {onpointerdown}
            {onpointermove}
            {onpointerup}
            onpointercancel={input(&send, Input::Release)}
            {onkeydown}
        >
            { props.children.clone() }
        </div>
    }
}

fn is_pressed(event: &PointerEvent) -> bool {
    event.buttons() & 1 == 1
}

fn has_gone_sideways((x, y): (i32, i32), event: &PointerEvent) -> bool {
    /// A finger wobbles by less, in pixels.
    const MIN_DRAG: i32 = 8;
    (event.client_x() - x).abs() > MIN_DRAG.max((event.client_y() - y).abs())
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
