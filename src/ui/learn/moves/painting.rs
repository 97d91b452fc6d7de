//! Paint cells, and watch the penalty add up.

use yew::prelude::*;

use crate::agents::heuristic::PenaltyTerm;
use crate::engine::WIDTH;
use crate::session::learn::Input;
use crate::session::learn::moves::Painting;
use crate::session::wording::decimal;
use crate::ui::learn::parts::{Dial, handle, input};
use crate::ui::widgets::{Button, Diagram, DragAxis, Limits};

/// Each term's name, its key in a spec, and the class that gives it its colour on the board.
const TERMS: [(&str, &str, &str); 3] =
    [("Height", "h", "is-plain"), ("Crevasse", "c", "is-warning"), ("Cover-up", "v", "is-bad")];
/// A longer sum is cut short.
const MAX_WRITTEN: usize = 10;

pub(in crate::ui::learn) fn draw(figure: &Painting, send: &Callback<Input>) -> Html {
    // One row more, for the heights.
    let rows = Painting::ROWS + 1;
    let (x, y) = figure.cursor();
    let board = Diagram::ruled(WIDTH, rows)
        .stack(&figure.board())
        .holes(&figure.board())
        .marks(&figure.marks())
        .area("cursor", [x as f32, y as f32, 1.0, 1.0]);
    let terms = figure.terms();
    let sum: Vec<String> = terms.iter().map(|term| decimal(term.weighted, 0)).collect();
    html! {
        <>
            <div class="figure-beside">
                { handle(send, "The board: arrow keys move, Space paints or rubs out", DragAxis::Anywhere, board) }
                <div class="stack">
                    <p>{ "Tap or drag to paint blocks. Start on a block to rub out." }</p>
                    <div class="figure-reading" role="status">
                        <small>{ "Add the three, and take the square root" }</small>
                        <p>{ format!("√({})", sum.join(" + ")) }</p>
                        <b class="figure-number">{ "Penalty " }<span data-testid="penalty">{ decimal(figure.penalty(), 1) }</span></b>
                    </div>
                    <Button label="Clear the board" help="Rub out every block." onclick={input(send, Input::Restart)} />
                </div>
            </div>
            for (term, words) in terms.iter().zip(TERMS) {
                { arithmetic(term, words) }
            }
        </>
    }
}

fn arithmetic(term: &PenaltyTerm, (name, key, class): (&'static str, &'static str, &'static str)) -> Html {
    let mut squares: Vec<String> = term.sizes.iter().take(MAX_WRITTEN).map(|size| format!("{size}²")).collect();
    if term.sizes.len() > MAX_WRITTEN {
        squares.push("…".to_owned());
    }
    let sum = if squares.is_empty() { "none".to_owned() } else { squares.join(" + ") };
    html! {
        <div class={classes!("penalty-term", class)}>
            <p><b>{ name }</b>{ format!(" {sum} = {}", decimal(term.sum_of_squares, 0)) }</p>
            <Dial label={format!("{name} weight")} help="How much this one matters." param={key} limits={Limits::whole(0, 20)} value={term.weight} />
            <p class="product">
                { format!("{} × {}² = ", decimal(term.sum_of_squares, 0), term.weight) }
                <b>{ decimal(term.weighted, 0) }</b>
            </p>
        </div>
    }
}
