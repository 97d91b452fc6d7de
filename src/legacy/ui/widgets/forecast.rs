//! The forecast beside a seat's sliders.

use yew::prelude::*;

use super::controls::menu;
use super::{el, element, txt, when};
use crate::formats::text::{brief, grouped};
use crate::lab::Verdict;
use crate::legacy::session::app::{App, Owner};
use crate::legacy::session::arena::Outlook;

const HEIGHTS: [(u8, &str); 4] = [(6, "6 rows"), (8, "8 rows"), (10, "10 rows"), (20, "20 rows")];

fn outlook(app: &App, seat: usize) -> Option<&Outlook> {
    app.arena.outlook.as_ref().filter(|outlook| outlook.seat == seat)
}

/// The estimated result along a slider's range, to lie behind its track.
pub(crate) fn track(app: &App, owner: Owner, param: usize, (min, max, _): (f64, f64, f64)) -> Html {
    let Owner::Seat(seat) = owner else { return Html::default() };
    let points = outlook(app, seat).map(|outlook| outlook.runner.job.track(param)).unwrap_or_default();
    let ([(first, _), .., (last, _)], top) = (&points[..], points.iter().fold(1e-9, |top, point| point.1.max(top)))
    else {
        return Html::default();
    };
    let corner = |&(value, lines): &(f64, f64)| {
        format!("{:.1},{:.1} ", 100.0 * (value - min) / (max - min), 20.0 - 19.0 * lines / top)
    };
    let outline: String = [(*first, 0.0)].iter().chain(&points).chain(&[(*last, 0.0)]).map(corner).collect();
    let listed: Vec<String> =
        points.iter().map(|(value, lines)| format!("{} at {}", brief(*lines), brief(*value))).collect();
    let label = format!("Estimated lines: {}", listed.join(", "));
    let attributes = [
        ("viewBox", "0 0 100 20"),
        ("preserveAspectRatio", "none"),
        ("role", "img"),
        ("aria-label", &label),
        ("data-testid", "track"),
    ];
    element("svg", "", &attributes, vec![element("polygon", "", &[("points", &outline)], Vec::new())])
}

pub(crate) fn panel(app: &App, seat: usize) -> Html {
    let Some(outlook) = outlook(app, seat) else { return Html::default() };
    let (job, grid) = (&outlook.runner.job, &outlook.runner.job.grid);
    let (summary, pair) = (job.current(), job.against_previous());
    let (class, verdict) = match pair.map(|pair| pair.verdict) {
        None => ("verdict", "Playing…"),
        Some(Verdict::Better) => ("verdict good", "Better"),
        Some(Verdict::Worse) => ("verdict bad", "Worse"),
        Some(Verdict::TooClose) => ("verdict", "Too close to call"),
        Some(Verdict::Identical) => ("verdict", "No difference"),
        Some(Verdict::Capped) => ("verdict", "Capped"),
    };
    let gap = pair.filter(|pair| !matches!(pair.verdict, Verdict::Capped | Verdict::Identical)).map(|pair| {
        format!("{}{} lines against before", if pair.difference > 0.0 { "+" } else { "" }, brief(pair.difference))
    });
    let detail = pair.zip(summary).map(|(pair, summary)| match pair.verdict {
        Verdict::Capped => "Both settings outlive every game. Try fewer rows.".to_owned(),
        Verdict::Identical => "This change did not act in any game. It may need more rows, or other rules.".to_owned(),
        _ => {
            let games = grouped(pair.games as f64, 0);
            format!("Now {}, on the same {games} games as {}.", summary.in_words(), outlook.previous)
        }
    });
    let fallback = summary
        .filter(|summary| summary.fallback_share > 0.0)
        .map(|summary| format!(" {:.0}% of moves are fallback.", 100.0 * summary.fallback_share));
    let chosen = HEIGHTS.iter().position(|&(rows, _)| rows == app.arena.forecast_height).unwrap_or(0);
    let rows = menu(
        "Forecast board",
        "The height of the forecast's board.",
        HEIGHTS.map(|(_, name)| (name, name)),
        chosen,
        |app, index| app.arena.set_forecast_height(HEIGHTS[index].0),
    );
    let rules = &grid.setup.rules;
    let error = outlook.runner.error.as_ref();
    element(
        "div",
        "forecast",
        &[("data-testid", "forecast"), ("data-for", &grid.arms[0].player.to_string())],
        vec![
            el("p", "", [txt("strong", class, verdict), gap.unwrap_or_default().into()]),
            txt("p", "muted", detail.unwrap_or_default() + &fallback.unwrap_or_default()),
            txt("p", "muted", "The green shapes estimate the lines along each slider."),
            when(error.is_some(), || {
                txt(
                    "p",
                    "refusal",
                    format!("The forecast stopped: {}", error.map(ToString::to_string).unwrap_or_default()),
                )
            }),
            el(
                "p",
                "muted row",
                [
                    rows,
                    format!(
                        "research rules, uniform pieces, preview {}{}",
                        rules.preview,
                        if rules.budget { ", move budget" } else { "" }
                    )
                    .into(),
                ],
            ),
        ],
    )
}
