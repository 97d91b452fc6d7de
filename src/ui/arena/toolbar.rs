//! The controls of the round.

use yew::prelude::*;

use crate::session::app::App;
use crate::session::arena::ArenaAction;
use crate::session::setups::{RoundSetup, Speed};
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{Button, Limits, Look, Range};

#[derive(Clone, Copy, PartialEq)]
struct ToolbarState {
    setup: RoundSetup,
    is_paused: bool,
    can_step: bool,
    has_guest: bool,
    can_start_afresh: bool,
}

impl ToolbarState {
    fn of(app: &App) -> Self {
        let arena = app.arena().shown();
        let stage = arena.stage();
        Self {
            setup: arena.setup(),
            is_paused: stage.is_paused(),
            can_step: stage.is_paused() && !stage.is_over() && stage.human().is_none(),
            has_guest: arena.has_guest(),
            can_start_afresh: !app.arena().is_fresh() && !app.is_embedded(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ToolbarProps {
    pub is_setup_open: bool,
    pub onsetup: Callback<()>,
}

#[component]
pub(super) fn Toolbar(props: &ToolbarProps) -> Html {
    let session = use_actions();
    let ToolbarState { setup, is_paused, can_step, has_guest, can_start_afresh } = *use_selector(ToolbarState::of);
    let speed = match setup.speed {
        Speed::TOP => "at the limit".to_owned(),
        speed if speed.pieces_a_second() == 1.0 => "1 piece/s".to_owned(),
        speed => format!("{speed} pieces/s"),
    };
    let (join, join_help) = match (has_guest, setup.allows_people()) {
        (true, _) => ("Leave my seat", "Go back to watching. Your game is kept in Mine."),
        (false, true) => ("Play against them", "Take a seat of your own in this contest, on the same pieces."),
        (false, false) => ("Play against them", "People play under the guideline rules only."),
    };
    html! {
        <div class="toolbar">
            <Button
                label={if is_paused { "Resume" } else { "Pause" }}
                help="Stop every board, or let them play on."
                class="steady"
                onclick={session.sender(ArenaAction::SetPaused(!is_paused))}
            />
            if can_step {
                <Button label="Step" help="Play one piece on each board." onclick={session.sender(ArenaAction::Step)} />
            }
            <Button
                label="New seed"
                help="Start again on other pieces. A seed is the number that decides them."
                onclick={session.sender(ArenaAction::NewSeed)}
            />
            <div class="toolbar-speed">
                <span><b>{ "Speed" }</b>{ " " }{ &speed }</span>
                <Range
                    label="Speed"
                    help="How many pieces each agent places in a second."
                    limits={Limits::whole(0, Speed::TOP.notch() as u64)}
                    value={setup.speed.notch() as f64}
                    reading={speed.clone()}
                    oninput={session.callback(|notch: f64| ArenaAction::SetSpeed(Speed::at(notch as usize)))}
                />
            </div>
            <Button
                label="Contest"
                help="Choose the contest, the rules and the seats."
                expanded={props.is_setup_open}
                onclick={&props.onsetup}
            />
            <Button
                label={join}
                help={join_help}
                disabled={!setup.allows_people()}
                onclick={session.sender(ArenaAction::SetGuest(!has_guest))}
            />
            if can_start_afresh {
                <Button
                    label="Start afresh"
                    help="Go back to the race of a first visit. What you have changed stays in Mine."
                    look={Look::Quiet}
                    onclick={session.sender(ArenaAction::StartAfresh)}
                />
            }
        </div>
    }
}
