//! Two games on the same pieces, to scrub through.

use yew::prelude::*;

use crate::agents::{Mark, Tone};
use crate::engine::{Rules, WIDTH};
use crate::session::learn::Input;
use crate::session::learn::moves::Towers;
use crate::session::wording::counted;
use crate::ui::learn::parts::{Dial, input, twin};
use crate::ui::learn::rule_trial::NAMES;
use crate::ui::widgets::{Button, Diagram, Limits};

/// All of the board, since the piece that loses the game lies at its very top.
const ROWS: u8 = Rules::TETRIX.height();

pub(in crate::ui::learn) fn draw(figure: &Towers, send: &Callback<Input>) -> Html {
    html! {
        <>
            <div class="figure-twins tall">{ side(figure, 0) }{ side(figure, 1) }</div>
            <Dial
                label="Pieces played"
                help="Move through both games."
                limits={Limits::whole(0, figure.length().max(1) as u64)}
                value={figure.pieces() as f64}
            />
            <div class="title-bar">
                <small>{ "Dots are holes. Red blocks are the cover-ups that the rule charges for." }</small>
                <Button label="Other pieces" help="Play both games again on new pieces." onclick={input(send, Input::Another)} />
            </div>
        </>
    }
}

fn side(figure: &Towers, player: usize) -> Html {
    let moment = figure.moment(player);
    let (game, board) = (&moment.game, &moment.game.board);
    let is_charged = |mark: &&Mark| player == 1 && matches!(mark, Mark::Area { tone: Tone::Bad, .. });
    let diagram =
        Diagram::ruled(WIDTH, ROWS).with_move(board, moment.last).marks(moment.marks.iter().filter(is_charged));
    let state = match game.end() {
        Some(_) => format!("lost at piece {}", game.pieces()),
        None => format!("{} high", board.max_height()),
    };
    twin(player, NAMES[player], diagram.draw(""), format!("{}, {state}", counted(game.lines(), "line")))
}
