//! What every live board has, in the arena and in the play view: the element that describes it, and its banner.

use web_sys::Element;
use yew::prelude::*;

use super::frames::{Phase, use_frames};
use super::shell::use_actions;
use super::widgets::Progress;
use crate::agents::AgentSpec;
use crate::engine::Placement;
use crate::session::stage::{SeatId, Stage, Status};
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
    let written = use_mut_ref(|| None);
    let describe = session.reader({
        let (node, id) = (node.clone(), props.id);
        move |app| {
            let description = app.stage().and_then(|stage| Description::of(stage, id));
            if let (Some(element), Some(new)) = (node.cast::<Element>(), &description)
                && *written.borrow() != description
            {
                new.write_on(&element);
                written.replace(description);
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

#[derive(PartialEq)]
struct Description {
    agent: &'static str,
    spec: Option<AgentSpec>,
    status: Status,
    pieces: u64,
    lines: u64,
    score: u64,
    place: usize,
    active: Option<Placement>,
}

impl Description {
    fn of(stage: &Stage, id: SeatId) -> Option<Self> {
        let (seat, place) = stage.seats().iter().zip(stage.places()).find(|(seat, _)| seat.id() == id)?;
        let piece = seat.falling_piece().filter(|_| !stage.is_over() && stage.countdown().is_none());
        Some(Self {
            agent: seat.agent_name(),
            spec: seat.spec().filter(|_| !seat.is_human()).cloned(),
            status: stage.status(seat),
            pieces: seat.game().pieces(),
            lines: seat.game().lines(),
            score: seat.game().score(),
            place,
            active: piece.map(|piece| piece.placement()),
        })
    }

    fn write_on(&self, element: &Element) {
        let attributes = [
            ("data-agent", Some(self.agent.to_owned())),
            ("data-spec", self.spec.as_ref().map(ToString::to_string)),
            ("data-status", Some(self.status.to_string())),
            ("data-pieces", Some(self.pieces.to_string())),
            ("data-lines", Some(self.lines.to_string())),
            ("data-score", Some(self.score.to_string())),
            ("data-place", Some(self.place.to_string())),
            ("data-active", self.active.map(|placement| placement.to_string())),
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
}

/// What lies over a board while its agent's table is being made.
pub(super) fn building_banner(building: &Building) -> Html {
    let activity = building.table.activity();
    html! { <div class="board-banner"><p>{ activity }</p><Progress label={activity} share={building.progress} /></div> }
}
