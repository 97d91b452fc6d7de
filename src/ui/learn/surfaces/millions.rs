//! The rank of any skyline, from the agent's own table.

use yew::prelude::*;

use super::skyline::{draggable, piece_picks};
use crate::agents::Explanation;
use crate::session::learn::Input;
use crate::session::learn::surfaces::Millions;
use crate::session::wording::count;
use crate::ui::widgets::{Progress, thumbnail};

/// Of the best surfaces.
const SHOWN: usize = 3;

/// `progress` is that of its table.
pub(in crate::ui::learn) fn draw(figure: &Millions, send: &Callback<Input>, progress: f64) -> Html {
    let Some(opinion) = figure.opinion() else { return ranking(progress) };
    let best = opinion.candidates().first().filter(|_| !figure.is_awaited());
    let advice = if best.is_some_and(|best| figure.leaves_a_hole(best.mv)) {
        "This piece has no neat place here, so the agent picks the least bad one."
    } else {
        "The piece shows the agent’s move."
    };
    html! {
        <>
            <div class="figure-beside">
                { draggable(&figure.skyline, best.map(|best| best.mv.placement), send) }
                <div class="stack">
                    <p>{ "Drag the columns up and down. " }{ advice }</p>
                    <div class="figure-reading" role="status">
                        <small>{ format!("Surface {} has a rank of", figure.id().unwrap_or_default()) }</small>
                        <b class="figure-number" data-testid="rank">{ rank(opinion) }</b>
                    </div>
                </div>
            </div>
            { piece_picks(send, figure.piece, |_| (String::new(), false)) }
            if let Some(best) = figure.gallery().and_then(|gallery| gallery.grids.first()) {
                <div class="figure-readout">
                    <h2>{ "The best three of them all, and the flat one" }</h2>
                    <ul class="ranks-podium">
                        for tile in best.tiles.iter().take(SHOWN) {
                            <li>{ thumbnail(&tile.heights, best.rows + 1, None) }<b>{ &tile.value }</b></li>
                        }
                        if let Some(flat) = figure.opinion_of_flat() {
                            <li data-testid="flat">{ thumbnail(&[0; 9], best.rows + 1, None) }<b>{ rank(flat) }</b></li>
                        }
                    </ul>
                </div>
            }
        </>
    }
}

/// What stands in a figure's place while the table is being made.
pub(super) fn ranking(progress: f64) -> Html {
    html! {
        <div class="figure-waiting">
            <p>{ format!("Ranking {} surfaces…", count(Millions::TABLE.surfaces())) }</p>
            <Progress label="Ranking the surfaces" share={progress} />
        </div>
    }
}

fn rank(opinion: &Explanation) -> String {
    opinion.insight.rank.map_or("none".to_owned(), |rank| format!("{rank:.2} × average"))
}
