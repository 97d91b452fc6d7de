//! The arena's screen: the standings above the boards, and beside them a rail with one panel at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::bar::origin_bar;
use super::chart::LiveChart;
use super::details::Details;
use super::ladder::Ladder;
use super::seat_card::{SeatCard, SeatSummary};
use super::seat_panel::SeatPanel;
use super::setup_panel::SetupPanel;
use super::standings::StandingsStrip;
use super::toolbar::Toolbar;
use crate::session::arena::{ArenaAction, GUEST};
use crate::session::setups::RoundSetup;
use crate::session::stage::SeatId;
use crate::session::wording::{count, counted};
use crate::ui::browser;
use crate::ui::seat::TouchPad;
use crate::ui::shell::use_session;
use crate::ui::widgets::Heading;

/// Below this width a panel is a sheet over the bottom of the screen. `www/arena.css` has the same.
const PHONE: &str = "(width < 900px)";

/// What the rail shows.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    /// The main sliders of the seat in focus, where there is room for them without being asked.
    Unopened,
    Sliders,
    /// All that seat's settings.
    Everything,
    Setup,
}

#[component]
pub(in crate::ui) fn ArenaView() -> Html {
    let session = use_session();
    let panel = use_state_eq(|| Panel::Unopened);
    let app = session.app();
    let arena = app.arena().shown();

    let show = |wanted: Panel| {
        let panel = panel.clone();
        Callback::from(move |()| open(&panel, wanted))
    };
    let toggle_setup = use_callback(panel.clone(), |(), panel| {
        open(panel, if **panel == Panel::Setup { Panel::Unopened } else { Panel::Setup });
    });
    let onopen = use_callback(panel.clone(), {
        let session = session.clone();
        move |id, panel| {
            session.send(ArenaAction::Focus(id));
            open(panel, if **panel == Panel::Everything { Panel::Everything } else { Panel::Sliders });
        }
    });
    let standings = Rc::new(arena.round().standings());
    let seat = |id: SeatId| {
        let summary = SeatSummary::of(&app, &standings, id)?;
        let is_expanded = *panel == Panel::Everything;
        let other_size = if is_expanded { Panel::Sliders } else { Panel::Everything };
        Some(html! {
            <SeatCard key={id.0} {summary} onopen={&onopen}>
                if id == arena.focus() && *panel != Panel::Setup {
                    <SeatPanel {id} {is_expanded} ontoggle={show(other_size)} onclose={show(Panel::Unopened)} />
                }
            </SeatCard>
        })
    };

    let guest = arena.has_guest().then_some(GUEST);
    let ids: Vec<SeatId> = guest.into_iter().chain(arena.entries().iter().map(|entry| entry.id)).collect();
    let is_person_playing = arena.stage().human().is_some();
    // A sheet would cover the touch controls.
    use_effect_with(is_person_playing, {
        let panel = panel.clone();
        move |&is_person_playing| {
            if is_person_playing && browser::matches_media(PHONE) {
                panel.set(Panel::Unopened);
                browser::scroll_to_top();
            }
        }
    });
    let class = classes!(
        "arena-screen",
        (*panel != Panel::Unopened).then_some("has-sheet"),
        is_person_playing.then_some("has-person"),
    );
    // Whoever reaches for anything wants time to read the result.
    let hold_result = {
        let (session, is_counting) = (session.clone(), arena.round().countdown().is_some());
        Callback::from(move |()| {
            if is_counting {
                session.send(ArenaAction::HoldResult);
            }
        })
    };
    html! {
        <>
            <div {class} onpointerdown={hold_result.reform(|_| ())} onkeydown={hold_result.reform(|_| ())}>
                if !app.is_embedded() {
                    { origin_bar(&session) }
                }
                <div class="title-bar">
                    <Heading title={arena.setup().contest.info().title}>{ introduction(&arena.setup()) }</Heading>
                    <Toolbar is_setup_open={*panel == Panel::Setup} onsetup={toggle_setup} />
                </div>
                <StandingsStrip standings={standings.clone()} />
                if !app.is_embedded() {
                    <Ladder onopen={show(Panel::Sliders)} />
                }
                <div class="arena-seats" style={format!("--seats:{}", ids.len())}>{ for ids.iter().copied().filter_map(seat) }</div>
                if is_person_playing {
                    <div class="arena-pads"><TouchPad has_half_turn={arena.setup().rules.half_turn} /></div>
                }
                if *panel == Panel::Setup {
                    <SetupPanel onclose={show(Panel::Unopened)} />
                }
                <LiveChart />
            </div>
            if !app.is_embedded() {
                <Details {standings} />
            }
        </>
    }
}

fn open(panel: &UseStateHandle<Panel>, wanted: Panel) {
    panel.set(wanted);
    if wanted != Panel::Unopened && browser::matches_media(PHONE) {
        browser::reveal(".seat-in-focus".to_owned());
    }
}

fn introduction(setup: &RoundSetup) -> String {
    let info = setup.contest.info();
    if setup.rules.dig > 0 {
        return format!(
            "AI agents dig through the same {} of garbage. The fewest pieces wins.",
            counted(setup.rules.dig.into(), "row")
        );
    }
    let pieces = if info.is_played_to_limit { count(setup.pieces) + " " } else { String::new() };
    format!("AI agents stack the same {pieces}falling blocks. {}", info.goal)
}
