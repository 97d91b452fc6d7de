//! The figures of a person's game.

use yew::prelude::*;

use crate::session::play::{PersonsGame, RIVAL, garbage_received};
use crate::session::setups::Mode;
use crate::session::wording::{clock, count};
use crate::ui::widgets::Facts;

pub(super) fn facts(class: &'static str, figures: Vec<(&str, String)>) -> Html {
    html! { <Facts {class} facts={figures.into_iter().map(|(name, value)| (name.to_owned(), value)).collect::<Vec<_>>()} /> }
}

/// What the mode is about.
pub(super) fn progress(game: &PersonsGame) -> Html {
    let own = game.seat().game();
    let score = ("Score", count(own.score()));
    let lines = ("Lines", count(own.lines()));
    let pieces = ("Pieces", count(own.pieces()));
    let rows_left = ("Rows left", count(own.view().dig.left().into()));
    let time = ("Time", clock(game.shown_seconds(), 1));
    let figures = match game.setup().mode {
        Mode::Dig => vec![rows_left, pieces, ("Par", par(game)), time],
        Mode::Practice if own.rules.dig > 0 => vec![rows_left, pieces],
        Mode::Practice => vec![score, lines, pieces],
        Mode::Sprint => vec![lines, pieces, time],
        Mode::Versus => vec![("Sent", count(game.stage().seat(RIVAL).map_or(0, garbage_received))), lines, time],
        Mode::Marathon | Mode::Attack => vec![score, lines, ("Level", count(own.level())), time],
    };
    facts("game-figures", figures)
}

/// How fast and how cleanly the person plays. Practice has no hurry, so it has no speeds.
pub(super) fn technique(game: &PersonsGame, class: &'static str) -> Html {
    let figures = game.figures();
    let speeds = [
        ("Pieces/s", "Pieces placed in a second (PPS).", format!("{:.2}", figures.pieces_a_second())),
        ("Attack/min", "Garbage lines earned in a minute (APM).", format!("{:.1}", figures.attack_a_minute())),
    ];
    let keys = [
        ("Keys/piece", "Key presses for each piece, drops included (KPP).", format!("{:.2}", figures.keys_a_piece())),
        ("Finesse faults", "Moves and turns beyond the fewest needed.", count(figures.keys.faults.into())),
    ];
    let shown = if game.is_practice() { keys.to_vec() } else { [speeds, keys].concat() };
    html! {
        <dl class={classes!("facts", class)}>
            for (name, meaning, value) in shown {
                <div title={meaning}><dt>{ name }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}

fn par(game: &PersonsGame) -> String {
    match game.par() {
        Some(par) if game.has_started() && par.is_being_played() => "…".to_owned(),
        Some(par) => par.pieces().map_or("–".to_owned(), count),
        None => "–".to_owned(),
    }
}
