//! The same pieces against different ones.

use yew::prelude::*;

use super::common::{MAX_LINES, NAMES, dots, games_dial, waiting};
use crate::session::learn::luck::{Deal, Luck};
use crate::session::wording::{count, signed};
use crate::ui::learn::parts::{Interval, intervals};
use crate::ui::widgets::colour_class;

/// Each way to deal, with its name and its colour.
const DEALS: [(Deal, &str, usize); 2] = [(Deal::Different, "Different pieces", 3), (Deal::Same, "The same pieces", 2)];
/// The side of a plot, in the picture's own units.
const SIDE: f64 = 160.0;
/// The axis of the lead runs this many lines to either side of zero.
const REACH: f64 = 12.0;

pub(in crate::ui::learn) fn draw(figure: &Luck) -> Html {
    if !figure.is_ready() {
        return waiting(figure);
    }
    let rows = DEALS.map(|(deal, name, colour)| {
        let lead = figure.lead(deal, figure.games());
        let [low, high] = lead.student_interval().unwrap_or_default();
        let reading = format!("{} to {} lines", signed(low, 1), signed(high, 1));
        Interval { name: name.to_owned(), colour, mean: lead.mean, bounds: Some([low, high]), reading }
    });
    html! {
        <>
            <div class="figure-twins">{ for DEALS.map(|deal| plot(figure, deal)) }</div>
            { games_dial(figure) }
            <div class="figure-readout">
                <h2>{ format!("{}’s lead. The upright line is zero: no lead at all.", NAMES[1]) }</h2>
                { intervals(&rows, [-REACH, REACH]) }
                if let Some(worth) = figure.worth_of_pairing() {
                    <p>{ format!("Here, 100 games on the same pieces tell you as much as {} on different ones.", count((100.0 * worth).round() as u64)) }</p>
                }
            </div>
        </>
    }
}

fn plot(figure: &Luck, (deal, name, colour): (Deal, &'static str, usize)) -> Html {
    let along = |lines: f64| SIDE * (lines / MAX_LINES).min(1.0);
    let pairs =
        figure.pairs(deal, figure.games()).into_iter().map(|(first, second)| (along(first), SIDE - along(second)));
    let middle = SIDE / 2.0;
    html! {
        <figure class={colour_class(colour)}>
            <figcaption>{ name }</figcaption>
            <svg class="luck-scatter" viewBox={format!("-20 -4 {0} {0}", SIDE + 24.0)} role="img" aria-label={format!("{name}: the lines of each pair of games")}>
                <path class="ground" d={format!("M-3-3h{0}v{0}H-3z", SIDE + 6.0)} />
                <path class="diagonal" d={format!("M0 {SIDE}L{SIDE} 0")} />
                <path class={classes!("dots", "small", (figure.games() > 100).then_some("many"))} d={dots(pairs)} />
                <text transform={format!("translate({middle} {})", SIDE + 16.0)}>{ format!("{}’s lines, 0 to {MAX_LINES}", NAMES[0]) }</text>
                <text transform={format!("translate(-9 {middle})rotate(-90)")}>{ format!("{}’s lines, 0 to {MAX_LINES}", NAMES[1]) }</text>
            </svg>
        </figure>
    }
}
