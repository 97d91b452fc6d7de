//! Add games, and watch the interval narrow.

use yew::prelude::*;

use super::common::{MAX_LINES, NAMES, dots, games_dial, waiting};
use crate::session::learn::luck::Luck;
use crate::session::wording::decimal;
use crate::text::brief;
use crate::ui::widgets::{Marker, colour_class};

/// In the picture's own units.
const ACROSS: f64 = 400.0;
const LANE: f64 = 76.0;

pub(in crate::ui::learn) fn draw(figure: &Luck) -> Html {
    if !figure.is_ready() {
        return waiting(figure);
    }
    let [first, second] = [0, 1].map(|agent| figure.moments(agent, figure.games()).skewed_interval());
    let overlap = first[0] <= second[1] && second[0] <= first[1];
    html! {
        <>
            <svg class="luck-scatter" viewBox={format!("-10 0 {} {}", ACROSS + 24.0, 2.0 * LANE + 36.0)} role="img" aria-label="The lines of every game, with each agent’s interval">
                { lane(figure, 0) }
                { lane(figure, 1) }
                for lines in [0.0, 20.0, 40.0, 60.0, 80.0, MAX_LINES] {
                    <text x={x_of(lines).to_string()} y={(2.0 * LANE + 14.0).to_string()}>{ lines }{ if lines == MAX_LINES { "+" } else { "" } }</text>
                }
                <text x={(ACROSS / 2.0).to_string()} y={(2.0 * LANE + 32.0).to_string()}>{ "lines in a game" }</text>
            </svg>
            { games_dial(figure) }
            <div class="figure-readout">
                <table>
                    <thead><tr><td /><th>{ "Average" }</th><th>{ "Interval" }</th><th>{ "Width" }</th></tr></thead>
                    <tbody>
                        for (agent, [low, high]) in [first, second].into_iter().enumerate() {
                            <tr>
                                <th class="text-cell"><Marker colour={agent} />{ NAMES[agent] }</th>
                                <td>{ brief(figure.moments(agent, figure.games()).mean) }</td>
                                <td>{ format!("{} to {}", brief(low), brief(high)) }</td>
                                <td><b>{ decimal(high - low, 1) }</b></td>
                            </tr>
                        }
                    </tbody>
                </table>
                <p role="status">{ if overlap { "The two intervals overlap." } else { "The two intervals are apart." } }</p>
            </div>
        </>
    }
}

fn x_of(lines: f64) -> f64 {
    ACROSS * (lines / MAX_LINES).min(1.0)
}

fn lane(figure: &Luck, agent: usize) -> Html {
    let top = LANE * agent as f64;
    let moments = figure.moments(agent, figure.games());
    let [low, high] = moments.skewed_interval().map(x_of);
    // Steps of the golden ratio spread the dots evenly down the lane, however many there are.
    let y_of = |game: usize| top + 8.0 + (LANE - 16.0) * (game as f64 * 0.618_034 + 0.3).fract();
    let games =
        figure.lines(agent, 0, figure.games()).iter().enumerate().map(|(game, &lines)| (x_of(lines), y_of(game)));
    html! {
        <g class={colour_class(agent)}>
            <path class="ground" d={format!("M-6 {}h{}v{}H-6z", top + 1.0, ACROSS + 12.0, LANE - 2.0)} />
            <path class={classes!("dots", (figure.games() > 100).then_some("many"))} d={dots(games)} />
            <path class="band" d={format!("M{low:.1} {}H{high:.1}v{}H{low:.1}z", top + 1.0, LANE - 2.0)} />
            <path class="mean" d={format!("M{:.1} {}v{}", x_of(moments.mean), top + 1.0, LANE - 2.0)} />
        </g>
    }
}
