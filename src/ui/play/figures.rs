//! The figures above a person's board.

use yew::prelude::*;

use crate::session::play::PersonsGame;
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
        Mode::Marathon | Mode::Sprint | Mode::Attack | Mode::Versus => {
            let pace = format!("{:.2}", own.pieces() as f64 / game.stage().seconds().max(1.0));
            vec![score, lines, ("Level", count(own.level())), time, ("Pieces/s", pace)]
        }
    };
    facts("figures", figures)
}

fn par(game: &PersonsGame) -> String {
    match game.par().filter(|_| game.has_started()) {
        Some(par) if par.is_being_played() => "…".to_owned(),
        par => par.and_then(|par| par.pieces()).map_or("–".to_owned(), count),
    }
}
