//! Nine columns to drag, with the empty tenth beside them.

use yew::prelude::*;

use crate::engine::{Piece, Placement, WIDTH};
use crate::session::learn::Input;
use crate::session::learn::surfaces::Skyline;
use crate::session::scene::stack;
use crate::ui::learn::parts::{handle, input};
use crate::ui::widgets::{Diagram, DragAxis, piece_icon};

/// Room for an upright I on the tallest column.
const ROWS: u8 = Skyline::TALLEST + 4;

pub(super) fn draggable(skyline: &Skyline, piece: Option<Placement>, send: &Callback<Input>) -> Html {
    let Skyline { heights, cursor } = *skyline;
    let diagram = Diagram::ruled(WIDTH, ROWS)
        .area("well", [9.0, 0.0, 1.0, ROWS.into()])
        .with_move(&stack(&heights), piece)
        .skyline(0, &heights)
        .steps(0, &heights)
        .area("cursor", [cursor as f32, 0.0, 1.0, heights[cursor].into()]);
    let label = "The skyline: Left and Right choose a column, Up and Down change its height";
    html! {
        <div>
            { handle(send, label, DragAxis::Anywhere, diagram) }
            <p class="unseen" role="status">{ format!("Column {} is {} high", cursor + 1, heights[cursor]) }</p>
        </div>
    }
}

/// A button for each piece. `note` gives the words under it, and whether it is out of luck.
pub(super) fn piece_picks(send: &Callback<Input>, chosen: Piece, note: impl Fn(Piece) -> (String, bool)) -> Html {
    let pick = |piece: Piece| {
        let (words, is_stuck) = note(piece);
        html! {
            <button
                type="button"
                class={classes!(is_stuck.then_some("stuck"))}
                title="Show this piece on the board."
                aria-label={format!("{} piece {words}", piece.letter())}
                aria-pressed={(piece == chosen).to_string()}
                onclick={input(send, Input::ChoosePiece(piece))}
            >
                { piece_icon(piece) }
                <span>{ words }</span>
            </button>
        }
    };
    html! { <div class="figure-picks seven">{ for Piece::ALL.map(pick) }</div> }
}
