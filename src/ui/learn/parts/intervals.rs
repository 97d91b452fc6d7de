//! Players side by side: their pictures, and their averages as bars with how far each might be out.

use yew::prelude::*;

use crate::session::learn::Comparison;
use crate::session::wording::counted;
use crate::text::brief;
use crate::ui::widgets::{Progress, colour_class};

pub(in crate::ui::learn) struct Interval {
    pub name: String,
    pub colour: usize,
    pub mean: f64,
    pub bounds: Option<[f64; 2]>,
    pub reading: String,
}

/// A row for each, on one axis. An interval is a band around its mean; a mean that has none is a bar from the left.
pub(in crate::ui::learn) fn intervals(rows: &[Interval], [least, most]: [f64; 2]) -> Html {
    let at = |value: f64| format!("{:.2}%", 100.0 * ((value - least) / (most - least).max(1e-9)).clamp(0.0, 1.0));
    let row = |row: &Interval| {
        let [low, high] = row.bounds.unwrap_or([least, row.mean]);
        let style = format!("--low:{};--mean:{};--high:{};--zero:{}", at(low), at(row.mean), at(high), at(0.0));
        html! {
            <li class={classes!(colour_class(row.colour), row.bounds.is_some().then_some("banded"))} {style}>
                <span>{ &row.name }</span>
                <b>{ &row.reading }</b>
                <i class={classes!((least < 0.0).then_some("has-zero"))} />
            </li>
        }
    };
    html! { <ul class="intervals-list">{ for rows.iter().map(row) }</ul> }
}

/// The mean lines of a comparison's two players, as the games come in.
pub(in crate::ui::learn) fn comparison_results(comparison: &Comparison, names: [&str; 2]) -> Html {
    let mut rows = Vec::new();
    let mut capped = 0;
    for (player, name) in names.into_iter().enumerate() {
        let summary = comparison.summary(player);
        capped += summary.map_or(0, |summary| summary.capped);
        let reading = match summary {
            Some(summary) if summary.capped > 0 => format!("at least {} lines", brief(summary.mean)),
            Some(summary) => format!("{} lines", brief(summary.mean)),
            None => "playing…".to_owned(),
        };
        let mean = summary.map_or(0.0, |summary| summary.mean);
        rows.push(Interval { name: name.to_owned(), colour: player, mean, bounds: None, reading });
    }
    html! {
        <div class="figure-readout" data-testid="trial" data-done={comparison.is_done().to_string()}>
            <h2>{ format!("The average of {} each, played now", counted(comparison.setup().games, "game")) }</h2>
            { intervals(&rows, [0.0, rows[0].mean.max(rows[1].mean)]) }
            if !comparison.is_done() {
                <Progress label="Games played" share={comparison.progress()} />
            } else if capped > 0 {
                <small>{ format!("We stopped {} still going after {}.", counted(capped, "game"), counted(comparison.setup().limit(), "piece")) }</small>
            }
        </div>
    }
}

/// One of two pictures that stand side by side, in the colour of its player.
pub(in crate::ui::learn) fn twin(player: usize, name: &'static str, picture: Html, note: impl Into<Html>) -> Html {
    html! {
        <figure class={colour_class(player)}>
            <figcaption>{ name }</figcaption>
            { picture }
            <small>{ note.into() }</small>
        </figure>
    }
}
