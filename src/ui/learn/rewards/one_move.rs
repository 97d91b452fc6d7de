//! One move, its reward, and the one value that changes.

use yew::prelude::*;

use super::window::through_window;
use crate::agents::substate::Update;
use crate::engine::WIDTH;
use crate::session::learn::Input;
use crate::session::learn::rewards::{KIND, OneMove};
use crate::session::wording::{count, counted, decimal, signed};
use crate::ui::learn::parts::input;
use crate::ui::widgets::{Button, Diagram, Look, thumbnail};

const ROWS: u8 = 7;

pub(in crate::ui::learn) fn draw(figure: &OneMove, send: &Callback<Input>) -> Html {
    let ((board, window), last, options) = (figure.board(), figure.last.as_ref(), figure.options());
    let diagram = Diagram::ruled(WIDTH, ROWS).with_move(&board, last.map(|last| last.placement));
    html! {
        <>
            <div class="title-bar">
                <h2>{ format!("The {} ways to drop a T into this contour, with their values. Tap one to play it.", options.len()) }</h2>
                <Button label="Forget" help="Make every value blank again." look={Look::Quiet} onclick={input(send, Input::Restart)} />
            </div>
            <div class="figure-picks ten">
                for (index, &(placement, value)) in options.iter().enumerate() {
                    <button
                        type="button"
                        title="Play this move, and learn from its reward."
                        aria-label={format!("Move {}, {}", index + 1, value.map_or("not tried".to_owned(), |value| decimal(value, 2)))}
                        aria-pressed={last.is_some_and(|last| last.option == index).to_string()}
                        onclick={input(send, Input::Choose(index))}
                    >
                        { thumbnail(&KIND.heights(OneMove::contour()), 5, Some(placement)) }
                        <span>{ value.map_or("?".to_owned(), |value| decimal(value, 2)) }</span>
                    </button>
                }
            </div>
            <div class="figure-beside even">
                { through_window(diagram, window, ROWS).draw("The board around the contour") }
                if let Some(last) = last {
                    { receipt(&last.update) }
                } else {
                    <p class="muted">{ "The reward for your move will be added up here." }</p>
                }
            </div>
            <div class="figure-readout" role="status">
                if let Some(last) = last {
                    { learning(&last.update, options[last.option].1.unwrap_or_default()) }
                    <small>{ extent(last.changed) }</small>
                }
            </div>
        </>
    }
}

fn extent(changed: usize) -> String {
    if changed == 0 {
        return "There was no surprise this time, so the one value that could change stayed as it was.".to_owned();
    }
    format!("That changed {} of the {} in the table.", counted(changed as u64, "value"), count(KIND.entries() as u64))
}

fn receipt(update: &Update) -> Html {
    let Update { amounts, rates, reward, .. } = update;
    let rows = [
        ("Holes made", amounts.holes, rates.holes, reward.holes),
        ("Bumps added", amounts.bumpiness, rates.bumpiness, reward.bumpiness),
        ("Landing height", amounts.landing, rates.landing, reward.landing),
        ("Lines cleared", amounts.lines, rates.lines, reward.lines),
    ];
    html! {
        <table class="reward-receipt">
            <thead><tr><td /><th>{ "How many" }</th><th>{ "Each" }</th><th>{ "Points" }</th></tr></thead>
            <tbody>
                for (name, amount, rate, points) in rows {
                    <tr>
                        <th class="text-cell">{ name }</th>
                        <td>{ decimal(amount, usize::from(amount.fract() != 0.0)) }</td>
                        <td>{ signed(rate, 1) }</td>
                        <td>{ signed(points, 2) }</td>
                    </tr>
                }
            </tbody>
            <tfoot><tr><th class="text-cell" colspan="3">{ "Reward" }</th><td>{ signed(reward.total(), 2) }</td></tr></tfoot>
        </table>
    }
}

fn learning(update: &Update, value: f32) -> Html {
    let reward = update.reward.total();
    let working = match update.before {
        None => "It had never tried this move, so the reward becomes its value: ".to_owned(),
        Some(before) => format!(
            "Its value was {old}. The reward minus that value is called the surprise, and is {surprise}. The value \
             moves by {share}% of it: {old} + {step} × ({surprise}) = ",
            old = decimal(before, 2),
            surprise = signed(reward - before, 2),
            share = decimal(100.0 * update.step, 0),
            step = decimal(update.step, 1),
        ),
    };
    html! { <p>{ working }<b data-testid="value">{ decimal(value, 2) }</b></p> }
}
