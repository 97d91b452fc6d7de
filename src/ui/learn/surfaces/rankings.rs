//! Heise's ranks against textbook PageRank.

use yew::prelude::*;

use super::small_graph;
use crate::session::learn::Input;
use crate::session::learn::surfaces::Rankings;
use crate::text::brief;
use crate::ui::learn::parts::{Dial, Interval, input, intervals};
use crate::ui::widgets::{Button, Limits};

/// The name of each of [`Rankings::BOTH`], and its help.
const NAMES: [(&str, &str); 2] = [
    ("Heise’s ranks", "Rank a surface by the arrows that leave it."),
    ("Textbook PageRank", "Rank a surface by the arrows that arrive at it."),
];

pub(in crate::ui::learn) fn draw(figure: &Rankings, send: &Callback<Input>) -> Html {
    let rows = [0, 1].map(|index| {
        let mean = figure.runs(index).map(|runs| runs.mean);
        let reading = mean.map_or("stacking…".to_owned(), |mean| format!("{} pieces", brief(mean)));
        Interval { name: NAMES[index].0.to_owned(), colour: index, mean: mean.unwrap_or(0.0), bounds: None, reading }
    });
    html! {
        <>
            <div class="tabs centred">
                for (ranking, (label, help)) in Rankings::BOTH.into_iter().zip(NAMES) {
                    <Button {label} {help} pressed={figure.ranking == ranking} onclick={input(send, Input::ChooseRanking(ranking))} />
                }
            </div>
            { small_graph::draw(&figure.small, &figure.ranks(), figure.ranking, send) }
            <div class="figure-readout">
                <h2>{ format!("Pieces stacked on nine columns, with steps of up to {}, before getting stuck. The average of {} tries.", Rankings::RANGE, Rankings::RUNS) }</h2>
                { intervals(&rows, [0.0, rows[0].mean.max(rows[1].mean)]) }
                <Dial
                    label="Next pieces shown"
                    help="How many of the coming pieces both may see."
                    limits={Limits::whole(0, Rankings::MAX_PREVIEW as u64)}
                    value={figure.preview as f64}
                />
            </div>
        </>
    }
}
