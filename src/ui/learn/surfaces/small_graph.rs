//! The seven surfaces of the toy board, with the arrows between them.

use yew::prelude::*;

use crate::agents::pagerank::Ranking;
use crate::session::learn::Input;
use crate::session::learn::surfaces::SmallGraph;
use crate::session::wording::decimal;
use crate::ui::learn::parts::input;
use crate::ui::widgets::thumbnail;

const SIZE: (f64, f64) = (400.0, 330.0);
/// Arrows start and end this far from the middle of a surface.
const CLEARANCE: f64 = 43.0;
/// Each surface's name and where it is drawn.
const NODES: [([u8; 4], &str, (f64, f64)); 7] = [
    ([0, 0, 0, 0], "flat", (200.0, 165.0)),
    ([1, 0, 1, 2], "left valley", (115.0, 42.0)),
    ([2, 1, 0, 1], "right valley", (285.0, 42.0)),
    ([2, 1, 1, 0], "stairs down", (40.0, 165.0)),
    ([0, 1, 1, 2], "stairs up", (360.0, 165.0)),
    ([0, 1, 2, 1], "right hill", (115.0, 288.0)),
    ([1, 2, 1, 0], "left hill", (285.0, 288.0)),
];

fn node(small: &SmallGraph, surface: usize) -> (&'static str, (f64, f64)) {
    let found = NODES.iter().find(|(heights, ..)| small.graph.surfaces[surface] == heights);
    found.map_or(("", (0.0, 0.0)), |&(_, name, place)| (name, place))
}

pub(super) fn name_of(small: &SmallGraph, surface: usize) -> &'static str {
    node(small, surface).0
}

/// The arrows that decide the chosen surface's rank under `ranking` stand out.
pub(super) fn draw(small: &SmallGraph, ranks: &[f32], ranking: Ranking, send: &Callback<Input>) -> Html {
    let (mut faint, mut strong) = (String::new(), String::new());
    for (from, leaving) in small.graph.arrows.iter().enumerate() {
        for arrow in leaving {
            let counts = small.chosen == if ranking == Ranking::Survival { from } else { arrow.to };
            let path = if counts { &mut strong } else { &mut faint };
            *path += &arrow_path(node(small, from).1, node(small, arrow.to).1);
        }
    }
    let surface = |(index, &rank): (usize, &f32)| {
        let (name, (x, y)) = node(small, index);
        html! {
            <button
                type="button"
                style={format!("left:{}%;top:{:.1}%;--rank:{rank:.2}", 100.0 * x / SIZE.0, 100.0 * y / SIZE.1)}
                title="Show the arrows that decide this surface’s rank."
                aria-label={format!("{name}, rank {}", decimal(rank, 2))}
                aria-pressed={(index == small.chosen).to_string()}
                onclick={input(send, Input::Choose(index))}
            >
                { thumbnail(&small.graph.surfaces[index], 3, None) }
                <b>{ decimal(rank, 2) }</b>
            </button>
        }
    };
    html! {
        <div class="small-graph">
            <svg viewBox={format!("0 0 {} {}", SIZE.0, SIZE.1)} aria-hidden="true">
                <path d={faint} />
                <path class="strong" d={strong} />
            </svg>
            { for ranks.iter().enumerate().map(surface) }
        </div>
    }
}

fn arrow_path(from: (f64, f64), to: (f64, f64)) -> String {
    if from == to {
        return format!("M{} {}c-14-36 38-36 24 0m-2-8l2 8l7-5", from.0 - 12.0, from.1 - CLEARANCE + 3.0);
    }
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = (dx * dx + dy * dy).sqrt();
    // A point so far along the way and so far to its side. An arrow keeps to one side, clear of any that comes back.
    let at = |along: f64, aside: f64| {
        format!("{:.1} {:.1}", from.0 + (along * dx - aside * dy) / length, from.1 + (along * dy + aside * dx) / length)
    };
    let (tip, barbs) = (at(length - CLEARANCE, 6.0), length - CLEARANCE - 7.0);
    format!("M{}L{tip}M{}L{tip}L{}", at(CLEARANCE, 6.0), at(barbs, 2.0), at(barbs, 10.0))
}
