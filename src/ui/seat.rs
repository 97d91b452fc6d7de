//! What every live board has, in the arena and in the play view: the element that describes it, and the touch
//! controls of a person's.

use web_sys::Element;
use yew::prelude::*;

use super::frames::{Phase, use_frames};
use super::shell::{Session, use_actions};
use super::widgets::Progress;
use crate::session::app::Button;
use crate::session::controls::Control;
use crate::session::stage::{SeatId, Stage};
use crate::session::workers::Building;

#[derive(PartialEq, Properties)]
pub(super) struct SeatElementProps {
    pub id: SeatId,
    pub label: AttrValue,
    pub class: Classes,
    pub children: Html,
}

/// A seat's element. Its `data-` attributes follow the game frame by frame, for styles, tests and other programs.
#[component]
pub(super) fn SeatElement(props: &SeatElementProps) -> Html {
    let session = use_actions();
    let node = use_node_ref();
    let describe = session.reader({
        let (node, id) = (node.clone(), props.id);
        move |app| {
            if let (Some(element), Some(stage)) = (node.cast::<Element>(), app.stage()) {
                describe_seat(&element, stage, id);
            }
        }
    });
    use_frames(Phase::Describe, describe.clone());
    use_effect(move || describe.emit(()));
    html! {
        <section ref={node} class={classes!("seat", props.class.clone())} data-testid="seat" aria-label={&props.label}>
            { props.children.clone() }
        </section>
    }
}

fn describe_seat(element: &Element, stage: &Stage, id: SeatId) {
    let Some((seat, place)) = stage.seats().iter().zip(stage.places()).find(|(seat, _)| seat.id() == id) else {
        return;
    };
    let piece = seat.falling_piece().filter(|_| !stage.is_over() && stage.countdown().is_none());
    let attributes = [
        ("data-agent", Some(seat.agent_name().to_owned())),
        ("data-spec", seat.spec().filter(|_| !seat.is_human()).map(ToString::to_string)),
        ("data-status", Some(stage.status(seat).to_string())),
        ("data-pieces", Some(seat.game().pieces().to_string())),
        ("data-lines", Some(seat.game().lines().to_string())),
        ("data-score", Some(seat.game().score().to_string())),
        ("data-place", Some(place.to_string())),
        ("data-active", piece.map(|piece| piece.placement().to_string())),
    ];
    for (name, value) in attributes {
        if element.get_attribute(name) != value {
            match value {
                Some(value) => element.set_attribute(name, &value).ok(),
                None => element.remove_attribute(name).ok(),
            };
        }
    }
}

/// What lies over a board while its agent's table is being made.
pub(super) fn building_banner(building: &Building) -> Html {
    let activity = building.table.activity();
    html! { <div class="board-banner"><p>{ activity }</p><Progress label={activity} share={building.progress} /></div> }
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
