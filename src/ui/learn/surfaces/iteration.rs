//! Step the recurrence, and watch the ranks settle.

use yew::prelude::*;

use super::small_graph::{self, name_of};
use crate::agents::pagerank::Ranking;
use crate::engine::Piece;
use crate::session::learn::Input;
use crate::session::learn::surfaces::Iteration;
use crate::session::wording::{counted, decimal};
use crate::text::rounded;
use crate::ui::learn::parts::{Dial, input};
use crate::ui::widgets::{Button, Limits, Look, piece_icon, thumbnail};

pub(in crate::ui::learn) fn draw(figure: &Iteration, send: &Callback<Input>) -> Html {
    let ranks = figure.small.relative_ranks(Ranking::Survival, figure.steps);
    html! {
        <>
            { small_graph::draw(&figure.small, &ranks, Ranking::Survival, send) }
            <div class="title-bar figure-stepper">
                <Dial label="Pieces ahead" help="How many pieces the chances look ahead." limits={Limits::whole(0, Iteration::MAX_STEPS as u64)} value={figure.steps as f64} />
                <Button label="One more" help="Work every chance out again from the last ones." look={Look::Primary} onclick={input(send, Input::Press)} />
            </div>
            <div class="figure-readout ranks-working">
                if figure.steps == 0 {
                    <p>{ "Every surface starts out equal. Press “One more” to look a piece ahead, then tap any surface to see how its rank is worked out." }</p>
                } else {
                    { arithmetic(figure, ranks[figure.small.chosen]) }
                }
            </div>
        </>
    }
}

fn percent(chance: f32) -> String {
    let percent = 100.0 * f64::from(chance);
    format!("{}%", if percent < 1.0 && percent > 0.0 { decimal(percent, 3) } else { rounded(percent) })
}

fn arithmetic(figure: &Iteration, rank: f32) -> Html {
    let chances = figure.chances();
    let mean = chances.iter().sum::<f32>() / chances.len() as f32;
    let successor = |(piece, successor): (Piece, Option<(usize, f32)>)| {
        html! {
            <li>
                { piece_icon(piece) }
                if let Some((to, _)) = successor {
                    { thumbnail(&figure.small.graph.surfaces[to], 3, None) }
                } else {
                    <small>{ if figure.lands_neatly(piece) { "too tall" } else { "a hole" } }</small>
                }
                <b>{ percent(successor.map_or(0.0, |(_, chance)| chance)) }</b>
            </li>
        }
    };
    html! {
        <>
            <h2>{ format!("From “{}”: where each piece leads, and the chance of going on from there", name_of(&figure.small, figure.small.chosen)) }</h2>
            <ul class="ranks-outlooks">{ for Piece::ALL.into_iter().zip(figure.successors()).map(successor) }</ul>
            <p role="status">
                { "These average " }
                <b>{ percent(chances[figure.small.chosen]) }</b>
                { format!(", its chance of placing {}. The average surface has {}, so its rank is ", counted(figure.steps as u64, "piece"), percent(mean)) }
                <b>{ decimal(rank, 2) }</b>
                { if figure.has_settled() { ". The ranks have settled." } else { "." } }
            </p>
        </>
    }
}
