//! Where each search tries an upright I, and how their games go.

use yew::prelude::*;

use crate::engine::WIDTH;
use crate::session::learn::moves::Searches;
use crate::session::wording::counted;
use crate::ui::learn::parts::{Diagram, DragAxis, Handle, comparison_results};
use crate::ui::shell::use_session;
use crate::ui::widgets::colour_class;

const NAMES: [&str; 2] = ["Yokota’s search", "The mended search"];
const ROWS: u8 = 9;

#[component]
pub(super) fn SearchesFigure() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(figure) = app.learn().figure::<Searches>() else { return Html::default() };
    html! {
        <>
            <div class="figure-twins">{ side(figure, 0) }{ side(figure, 1) }</div>
            <small>{ "Drag the gap. An arrow marks each column where the search tries the long piece upright." }</small>
            { comparison_results(figure.comparison(), NAMES) }
        </>
    }
}

fn side(figure: &Searches, search: usize) -> Html {
    let choice = figure.opinions()[search].candidates().first().map(|best| best.mv.placement);
    let cleared = choice.map_or(0, |choice| figure.board().after(choice).1);
    let tried = figure.columns_tried(search);
    let mut diagram = Diagram::ruled(WIDTH, ROWS).with_move(figure.board(), choice);
    for x in 0..WIDTH {
        let (class, sign) = if tried.contains(&x) { ("tried", "↓") } else { ("untried", "×") };
        diagram = diagram.label(class, x as f32 + 0.5, f32::from(ROWS) - 0.5, sign.to_owned());
    }
    html! {
        <figure class={colour_class(search)}>
            <figcaption>{ NAMES[search] }</figcaption>
            <Handle label={format!("{}: Left and Right move the gap", NAMES[search])} cells={(WIDTH, ROWS)} axis={DragAxis::Sideways}>
                { diagram.draw("") }
            </Handle>
            <small role="status">{ format!("Its move clears {}.", counted(cleared.into(), "line")) }</small>
        </figure>
    }
}
