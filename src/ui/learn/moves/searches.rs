//! Where each search tries an upright I, and how their games go.

use yew::prelude::*;

use crate::engine::WIDTH;
use crate::session::learn::Input;
use crate::session::learn::moves::Searches;
use crate::session::wording::counted;
use crate::ui::learn::parts::{comparison_results, handle, twin};
use crate::ui::widgets::{Diagram, DragAxis};

const NAMES: [&str; 2] = ["Yokota’s search", "The mended search"];
const ROWS: u8 = 9;

pub(in crate::ui::learn) fn draw(figure: &Searches, send: &Callback<Input>) -> Html {
    html! {
        <>
            <div class="figure-twins">{ side(figure, 0, send) }{ side(figure, 1, send) }</div>
            <small>{ "Drag the gap. An arrow marks each column where the search tries the long piece upright." }</small>
            { comparison_results(&figure.comparison, NAMES) }
        </>
    }
}

fn side(figure: &Searches, search: usize, send: &Callback<Input>) -> Html {
    let choice = figure.opinions[search].candidates().first().map(|best| best.mv.placement);
    let cleared = choice.map_or(0, |choice| figure.board.after(choice).1);
    let tried = figure.columns_tried(search);
    let mut diagram = Diagram::ruled(WIDTH, ROWS).with_move(&figure.board, choice);
    for x in 0..WIDTH {
        let (class, sign) = if tried.contains(&x) { ("tried", "↓") } else { ("untried", "×") };
        diagram = diagram.label(class, x as f32 + 0.5, f32::from(ROWS) - 0.5, sign.to_owned());
    }
    let board = handle(send, &format!("{}: Left and Right move the gap", NAMES[search]), DragAxis::Sideways, diagram);
    let note = format!("Its move clears {}.", counted(cleared.into(), "line"));
    twin(search, NAMES[search], board, html! { <span role="status">{ note }</span> })
}
