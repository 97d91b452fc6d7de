//! A board that answers to the pointer and the keyboard.

use web_sys::Element;
use yew::prelude::*;

use crate::engine::WIDTH;
use crate::session::brush::BoardInput;
use crate::session::scene::Scene;
use crate::ui::browser;
use crate::ui::canvas::Layout;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum DragAxis {
    /// A finger that goes up or down still scrolls the page.
    Sideways,
    Anywhere,
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct HandleProps {
    /// What it is, and what the keys do.
    pub label: AttrValue,
    pub rows: u8,
    pub axis: DragAxis,
    pub oninput: Callback<BoardInput>,
    /// A diagram or a canvas.
    pub children: Html,
}

#[component]
pub(in crate::ui) fn Handle(props: &HandleProps) -> Html {
    let send = &props.oninput;
    let node = use_node_ref();
    // Where a finger came down, for as long as it may yet turn out to scroll the page.
    let undecided = use_mut_ref(|| None::<(i32, i32)>);
    let point = Callback::from({
        let (send, node, rows) = (send.clone(), node.clone(), props.rows);
        move |event: PointerEvent| {
            let Some(element) = node.cast::<Element>() else { return };
            // A drag goes on, and ends, even where the pointer leaves the board.
            element.set_pointer_capture(event.pointer_id()).ok();
            let (x, y) = cell_under(&event, &element, rows);
            send.emit(BoardInput::Point { x, y });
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
            send.emit(BoardInput::Release);
        }
    };
    let onkeydown = {
        let send = send.clone();
        move |event: KeyboardEvent| {
            let Some(input) = key_input(&event) else { return };
            event.prevent_default();
            send.emit(input);
        }
    };
    html! {
        <div
            ref={node}
            class={classes!("handle", (props.axis == DragAxis::Sideways).then_some("sideways"))}
            tabindex="0"
            role="application"
            aria-label={&props.label}
            title={&props.label}
            {onpointerdown}
            {onpointermove}
            {onpointerup}
            onpointercancel={send.reform(|_| BoardInput::Release)}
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

fn cell_under(event: &PointerEvent, element: &Element, rows: u8) -> (i32, i32) {
    let rect = element.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - rect.left(), f64::from(event.client_y()) - rect.top());
    if element.matches(":has(canvas)").unwrap_or(false) {
        // Its cells are whole pixels, so they may not quite fill it.
        let ratio = browser::window().device_pixel_ratio();
        let layout = Layout::of(&Scene { rows, ..Scene::default() }, rect.width() * ratio, rect.height() * ratio);
        return layout.cell_at(x * ratio, y * ratio);
    }
    let cell = rect.width() / WIDTH as f64;
    ((x / cell).floor() as i32, ((rect.height() - y) / cell).floor() as i32)
}

/// With a modifier the key is the browser's, as Alt and Left is for Back.
fn key_input(event: &KeyboardEvent) -> Option<BoardInput> {
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        "ArrowLeft" => Some(BoardInput::Nudge { dx: -1, dy: 0 }),
        "ArrowRight" => Some(BoardInput::Nudge { dx: 1, dy: 0 }),
        "ArrowDown" => Some(BoardInput::Nudge { dx: 0, dy: -1 }),
        "ArrowUp" => Some(BoardInput::Nudge { dx: 0, dy: 1 }),
        " " | "Enter" => Some(BoardInput::Press),
        _ => None,
    }
}
