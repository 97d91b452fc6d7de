//! The arena's screen: the standings above the boards, and beside them a rail with one panel at a time.

use yew::prelude::*;

use super::bar::OriginBar;
use super::chart::LiveChart;
use super::details::Details;
use super::ladder::Ladder;
use super::seat_card::{SeatCard, SeatSummary};
use super::seat_panel::SeatPanel;
use super::setup_panel::SetupPanel;
use super::standings::StandingsStrip;
use super::toolbar::Toolbar;
use crate::session::app::App;
use crate::session::arena::ArenaAction;
use crate::session::setups::RoundSetup;
use crate::session::wording::{count, counted};
use crate::text::Limit;
use crate::ui::browser;
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::touch::touch_pad;
use crate::ui::widgets::{FileDrop, Heading};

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
    let session = use_actions();
    let panel = use_state_eq(|| Panel::Unopened);
    let setup = *use_selector(|app| app.arena().shown().setup());
    let is_person_playing = *use_selector(|app| app.takes_buttons() && !app.arena().shown().stage().is_over());
    let has_touch_buttons = *use_selector(|app| app.settings().touch_buttons);
    let is_embedded = *use_selector(App::is_embedded);
    let show = Callback::from({
        let panel = panel.clone();
        move |wanted| {
            panel.set(wanted);
            if wanted != Panel::Unopened && browser::matches_media(PHONE) {
                browser::reveal(".seat-in-focus".to_owned());
            }
        }
    });
    // A sheet would cover the touch controls.
    use_effect_with(is_person_playing, {
        let show = show.clone();
        move |&is_person_playing| {
            if is_person_playing && browser::matches_media(PHONE) {
                show.emit(Panel::Unopened);
                browser::scroll_to_top();
            }
        }
    });
    // Whoever reaches for anything wants time to read the result.
    let hold_result = Callback::from({
        let session = session.clone();
        move |()| {
            if session.app().arena().shown().round().countdown().is_some() {
                session.send(ArenaAction::HoldResult);
            }
        }
    });
    let is_setup_open = *panel == Panel::Setup;
    let toggle_setup = show.reform(move |()| if is_setup_open { Panel::Unopened } else { Panel::Setup });
    let class = classes!(
        "arena-screen",
        (*panel != Panel::Unopened).then_some("has-sheet"),
        is_person_playing.then_some("has-person"),
    );
    html! {
        <>
            <div {class} onpointerdown={hold_result.reform(|_| ())} onkeydown={hold_result.reform(|_| ())}>
                if !is_embedded {
                    <OriginBar />
                }
                <div class="title-bar">
                    <Heading title={setup.contest.info().title}>{ introduction(&setup) }</Heading>
                    <Toolbar {is_setup_open} onsetup={&toggle_setup} />
                </div>
                <StandingsStrip />
                if !is_embedded {
                    <Ladder onopen={show.reform(|()| Panel::Sliders)} />
                }
                <Seats panel={*panel} {show} />
                if is_person_playing && has_touch_buttons {
                    <div class="arena-pads">{ touch_pad(&session, setup.rules.half_turn) }</div>
                }
                if is_setup_open {
                    <SetupPanel onclose={toggle_setup} />
                }
                <LiveChart />
            </div>
            <FileDrop
                hint="Drop a network's file to give it a seat"
                limit={Limit::NETWORK}
                onopen={session.callback(ArenaAction::SeatModels)}
                onrefuse={session.refusal()}
            />
            if !is_embedded {
                <Details />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SeatsProps {
    panel: Panel,
    show: Callback<Panel>,
}

#[component]
fn Seats(&SeatsProps { panel, ref show }: &SeatsProps) -> Html {
    let session = use_actions();
    let summaries = use_selector(SeatSummary::of_all);
    let is_expanded = panel == Panel::Everything;
    // They stay the same from render to render, so that a seat renders only when it has changed itself.
    let onopen = use_callback((show.clone(), is_expanded), move |id, (show, is_expanded)| {
        session.send(ArenaAction::Focus(id));
        show.emit(if *is_expanded { Panel::Everything } else { Panel::Sliders });
    });
    let onexpand =
        use_callback(show.clone(), |is_on, show| show.emit(if is_on { Panel::Everything } else { Panel::Sliders }));
    let onclose = use_callback(show.clone(), |(), show| show.emit(Panel::Unopened));
    html! {
        <div class="arena-seats" style={format!("--seats:{}", summaries.len())}>
            for summary in summaries.iter() {
                <SeatCard key={summary.id().0} summary={summary.clone()} onopen={&onopen}>
                    if summary.is_in_focus && panel != Panel::Setup {
                        <SeatPanel id={summary.id()} {is_expanded} onexpand={&onexpand} onclose={&onclose} />
                    }
                </SeatCard>
            }
        </div>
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
