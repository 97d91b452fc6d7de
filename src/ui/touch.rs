//! Playing by touch: gestures on a person's board, and buttons for those who prefer them.

use web_sys::Element;
use yew::prelude::*;

use super::canvas::Layout;
use super::shell::{Session, use_actions};
use crate::session::app::Button;
use crate::session::controls::Control;
use crate::session::stage::{SeatId, Touch, TouchPhase};

pub(super) const GESTURES: &str = "Drag to move, tap to turn. Flick down to drop, and up to hold.";

#[derive(PartialEq, Properties)]
pub(super) struct TouchSurfaceProps {
    pub seat: SeatId,
    /// The seat's canvas.
    pub children: Html,
}

/// Tells the session where a finger is on a person's board. It follows the finger that came down last.
#[component]
pub(super) fn TouchSurface(props: &TouchSurfaceProps) -> Html {
    let session = use_actions();
    let node = use_node_ref();
    let finger = use_mut_ref(|| None);
    let report = |phase: TouchPhase| {
        let (session, node, finger, seat) = (session.clone(), node.clone(), finger.clone(), props.seat);
        Callback::from(move |event: PointerEvent| {
            let Some(surface) = node.cast::<Element>() else { return };
            if phase == TouchPhase::Down {
                finger.replace(Some(event.pointer_id()));
                surface.set_pointer_capture(event.pointer_id()).ok();
            }
            if *finger.borrow() != Some(event.pointer_id()) {
                return;
            }
            if phase == TouchPhase::Up {
                finger.take();
            }
            let scene = session.app().stage().and_then(|stage| stage.scene(seat));
            if let Some(scene) = scene {
                let rect = surface.get_bounding_client_rect();
                let (left, top) = (f64::from(event.client_x()) - rect.left(), f64::from(event.client_y()) - rect.top());
                let (x, y) = Layout::of(&scene, rect.width(), rect.height()).point_at(left, top);
                session.touch(Touch { phase, x, y, seconds: event.time_stamp() / 1e3 });
            }
        })
    };
    html! {
        <div
            ref={&node}
            class="touch-surface"
            onpointerdown={report(TouchPhase::Down)}
            onpointermove={report(TouchPhase::Move)}
            onpointerup={report(TouchPhase::Up)}
        >
            { props.children.clone() }
        </div>
    }
}

/// Shown only on touch screens, a half for each thumb. Each button follows its own finger, so both work at once.
pub(super) fn touch_pad(session: &Session, has_half_turn: bool) -> Html {
    let key = |control: Control, class: &'static str, sign: &'static str| {
        let send = |is_down: bool| {
            let session = session.clone();
            Callback::from(move |event: PointerEvent| {
                event.prevent_default();
                session.press(Button::Control(control), is_down);
            })
        };
        html! {
            <button
                type="button"
                class={classes!("button", class)}
                tabindex="-1"
                aria-label={control.label()}
                onpointerdown={send(true)}
                onpointerup={send(false)}
                onpointercancel={send(false)}
                onpointerleave={send(false)}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}
            >
                { sign }
            </button>
        }
    };
    html! {
        <>
            <div class="pad pad-left-thumb">
                { key(Control::Hold, "pad-hold", "Hold") }
                if has_half_turn {
                    { key(Control::HalfTurn, "pad-half-turn", "180°") }
                }
                { key(Control::Left, "pad-left", "←") }
                { key(Control::SoftDrop, "pad-down", "↓") }
                { key(Control::Right, "pad-right", "→") }
            </div>
            <div class="pad pad-right-thumb">
                { key(Control::Anticlockwise, "pad-turn", "↺") }
                { key(Control::Clockwise, "pad-turn", "↻") }
                { key(Control::HardDrop, "pad-drop", "Drop") }
            </div>
        </>
    }
}
