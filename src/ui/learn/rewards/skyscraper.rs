//! The learner without the skyscraper rule and with it.

use yew::prelude::*;

use crate::engine::WIDTH;
use crate::session::learn::rewards::Skyscraper;
use crate::session::wording::counted;
use crate::ui::learn::parts::{Diagram, Dial, comparison_results};
use crate::ui::shell::use_session;
use crate::ui::widgets::{Limits, colour_class};

const NAMES: [&str; 2] = ["Without the rule", "With the rule"];
const ROWS: u8 = 10;

#[component]
pub(super) fn SkyscraperFigure() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(figure) = app.learn().figure::<Skyscraper>() else { return Html::default() };
    html! {
        <>
            <div class="figure-twins">{ side(figure, 0) }{ side(figure, 1) }</div>
            <small>{ format!("The rule ignores windows in the pink: {} or more above the lowest.", counted(figure.limit() as u64, "row")) }</small>
            <Dial
                label="Ignore from height"
                help="A window this many rows or more above the lowest is ignored. The games start again."
                param="cull"
                limits={Limits::whole(1, 9)}
                value={figure.limit()}
            />
            { comparison_results(figure.comparison(), NAMES) }
        </>
    }
}

fn side(figure: &Skyscraper, learner: usize) -> Html {
    let choice = figure.opinion(learner).and_then(|opinion| opinion.candidates().first()).map(|best| best.mv.placement);
    let mut diagram = Diagram::ruled(WIDTH, ROWS);
    if learner == 1 {
        // The lowest window is on the floor.
        let limit = figure.limit() as f32;
        diagram = diagram.area("too-high", [0.0, limit, WIDTH as f32, f32::from(ROWS) - limit]);
    }
    html! {
        <figure class={colour_class(learner)}>
            <figcaption>{ NAMES[learner] }</figcaption>
            { diagram.with_move(figure.board(), choice).draw("") }
            <small>{ choice.map_or("Thinking…".to_owned(), |choice| format!("It lands at height {}.", choice.bottom())) }</small>
        </figure>
    }
}
