//! What every seat shows: its board, its figures and its news, and touch controls for a person.

use yew::prelude::*;

use super::chart::compact;
use super::{el, element, facts, progress, txt, when};
use crate::agents::{Design, Insight};
use crate::formats::text::grouped;
use crate::legacy::session::app::{App, Button, Feed};
use crate::legacy::session::controls::Action;
use crate::legacy::session::seat::Seat;
use crate::legacy::session::stage::Stage;
use crate::legacy::ui::canvas::BoardCanvas;
use crate::legacy::ui::input;

/// A count that fits beside a board.
pub(crate) fn count(value: u64) -> String {
    if value < 1_000_000 { grouped(value as f64, 0) } else { compact(value as f64) }
}

/// A canvas in a box of its scene's shape, under `overlays`.
pub(crate) fn board(app: &App, feed: Feed, label: &str, overlays: Vec<Html>) -> Html {
    let (columns, rows) = app.scene(feed, false).map_or((10.0, 20.0), |scene| scene.size());
    let canvas = html! { <BoardCanvas {feed} label={label.to_owned()} /> };
    element(
        "div",
        "board",
        &[("style", &format!("--columns:{columns};--rows:{rows}"))],
        [vec![canvas], overlays].concat(),
    )
}

/// A seat's element. The frame loop keeps its other `data-` attributes current.
pub(crate) fn card(seat: &Seat, index: usize, children: Vec<Html>) -> Html {
    let label = format!("Seat {}: {}", index + 1, seat.title());
    let (pieces, lines) = (seat.game().pieces().to_string(), seat.game().lines().to_string());
    let attributes = [
        ("data-testid", "seat"),
        ("aria-label", &label),
        ("data-agent", seat.agent_name()),
        ("data-pieces", &pieces),
        ("data-lines", &lines),
    ];
    element("section", "seat card", &attributes, children)
}

/// The board with its figures. `banner` covers it when there is nothing more urgent to say.
pub(crate) fn live_board(app: &App, stage: &Stage, index: usize, figures: Vec<(&str, String)>, banner: Html) -> Html {
    let (seat, game) = (&stage.seats[index], stage.seats[index].game());
    let banner = match (app.pool.building.filter(|_| stage.is_loading(seat)), &seat.error) {
        (Some((key, share)), _) => {
            let surfaces = format!("Ranking {} surfaces in your browser", grouped(key.0.surfaces() as f64, 0));
            el("div", "banner", [txt("p", "", &surfaces), progress(&surfaces, share)])
        }
        (_, Some(error)) => element(
            "div",
            "banner",
            &[("role", "alert")],
            vec![txt("p", "", format!("This agent stopped: {error}.")), banner],
        ),
        _ => banner,
    };
    let call = seat.call().filter(|_| stage.pace <= 10.0 || seat.pilot.is_some());
    let common = [("Score", count(game.score())), ("Lines", count(game.lines()))];
    let overlays = vec![
        facts("figures", common.into_iter().chain(figures)),
        call.map(|call| txt("p", "call", call)).unwrap_or_default(),
        banner,
    ];
    board(app, Feed::Seat(index), &format!("The board of {}", seat.title()), overlays)
}

pub(crate) fn insight(insight: &Insight, design: &Design) -> Html {
    let figures = facts("insight", insight.facts.iter().map(|(name, value)| (name.as_str(), value.clone())));
    el("div", "", [figures, txt("p", "muted", design.legend)])
}

/// Shown only on touch screens. Each button follows its own finger, so that two thumbs work at once.
pub(crate) fn touch_pad(half_turn: bool) -> Html {
    let key = |(action, sign): (Action, &'static str)| {
        let send = |down| {
            Callback::from(move |event: PointerEvent| {
                event.prevent_default();
                input::press(Button::Act(action), down);
            })
        };
        let oncontextmenu = |event: MouseEvent| event.prevent_default();
        when(action != Action::HalfTurn || half_turn, || {
            html! {
                <button type="button" tabindex="-1" aria-label={action.label()} style={format!("grid-area:k{}", action as u8)}
                    onpointerdown={send(true)} onpointerup={send(false)} onpointercancel={send(false)} onpointerleave={send(false)} {oncontextmenu}>{sign}</button>
            }
        })
    };
    el("div", "pad", Action::ALL.into_iter().zip(["←", "→", "↓", "Drop", "↻", "↺", "180°", "Hold"]).map(key))
}
