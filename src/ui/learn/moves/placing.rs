//! Place a piece, then see every placement scored.

use yew::prelude::*;

use crate::agents::Candidate;
use crate::engine::WIDTH;
use crate::session::brush::BoardInput;
use crate::session::learn::Input;
use crate::session::learn::moves::Placing;
use crate::session::position::describe_move;
use crate::session::wording::decimal;
use crate::ui::learn::parts::{handle, input};
use crate::ui::widgets::{Button, Diagram, DragAxis, Look};

const ROWS: u8 = 8;

pub(in crate::ui::learn) fn draw(figure: &Placing, send: &Callback<Input>) -> Html {
    let (placement, candidates) = (figure.placement, &figure.candidates);
    let shown = candidates.iter().find(|candidate| candidate.mv.placement == placement);
    let own = candidates.iter().position(|candidate| Some(candidate.mv.placement) == figure.own_move);
    let board = Diagram::ruled(WIDTH, ROWS).with_move(&figure.board, placement);
    let nudge = |dx, dy| input(send, Input::Board(BoardInput::Nudge { dx, dy }));
    html! {
        <>
            <div class={classes!("figure-beside", figure.own_move.is_none().then_some("alone"))}>
                { handle(send, "The piece: Left and Right move it, Up turns it, Space places it", DragAxis::Sideways, board) }
                <div class="stack">
                    <p class="unseen" role="status">{ shown.map(describe_move) }</p>
                    <div class="row centred">
                        <Button label="← Left" help="Move the piece left. You can also drag it." onclick={nudge(-1, 0)} />
                        <Button label="Turn" help="Turn the piece." onclick={nudge(0, 1)} />
                        <Button label="Right →" help="Move the piece right. You can also drag it." onclick={nudge(1, 0)} />
                    </div>
                    <div role="status" class="figure-reading">{ comment(figure) }</div>
                    if let Some(index) = own {
                        <Button label="Show my move" help="Put your own move back on the board." onclick={input(send, Input::Choose(index))} />
                    } else {
                        <Button label="This is my move" help="Settle on a move to see every score." look={Look::Primary} onclick={input(send, Input::Press)} />
                    }
                </div>
            </div>
            if figure.own_move.is_some() {
                <h2>{ format!("All {} moves, from the highest score to the lowest. Tap one to see it.", candidates.len()) }</h2>
                <div class="figure-picks every-move">
                    for (index, candidate) in candidates.iter().enumerate() {
                        { pick(figure, candidate, input(send, Input::Choose(index))) }
                    }
                </div>
                // Away from the first button, so that a double tap on that does not skip the scores.
                <Button label="Another board" help="Try another board and piece." onclick={input(send, Input::Another)} />
            }
        </>
    }
}

fn comment(figure: &Placing) -> Html {
    let Some((place, score)) = figure.own_move.and_then(|own| figure.standing(own)) else {
        return html! { <small>{ "A red dot marks a hole." }</small> };
    };
    let verdict = match place {
        1 => "The computer agrees with you.".to_owned(),
        _ => format!("Your move comes number {place} of {}.", figure.candidates.len()),
    };
    let best = figure.candidates[0].score();
    html! {
        <>
            <b>{ verdict }</b>
            <p>{ format!("Yours scores {}. The best scores {}.", decimal(score, 2), decimal(best, 2)) }</p>
        </>
    }
}

fn pick(figure: &Placing, candidate: &Candidate, onclick: Callback<MouseEvent>) -> Html {
    let placement = candidate.mv.placement;
    html! {
        <button
            type="button"
            title="Show this move on the big board."
            aria-label={format!("{}, score {}", describe_move(candidate), decimal(candidate.score(), 2))}
            aria-pressed={(placement == figure.placement).to_string()}
            {onclick}
        >
            { Diagram::new(WIDTH, ROWS - 1).with_move(&figure.board, placement).draw("") }
            <span>{ decimal(candidate.score(), 2) }</span>
            if figure.own_move == Some(placement) {
                <em>{ "yours" }</em>
            }
        </button>
    }
}
