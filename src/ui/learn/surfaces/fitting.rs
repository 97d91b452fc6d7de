//! Drag a skyline, and see which pieces fit.

use yew::prelude::*;

use super::skyline::{draggable, piece_picks};
use crate::engine::Piece;
use crate::session::learn::Input;
use crate::session::learn::surfaces::Fitting;
use crate::session::wording::counted;
use crate::ui::learn::parts::input;
use crate::ui::widgets::Button;

pub(in crate::ui::learn) fn draw(figure: &Fitting, send: &Callback<Input>) -> Html {
    let fitting = Piece::ALL.into_iter().filter(|&piece| !figure.fits(piece).is_empty()).count();
    let note = |piece| match figure.fits(piece).len() {
        0 => ("no fit".to_owned(), true),
        ways => (counted(ways as u64, "way"), false),
    };
    html! {
        <>
            <div class="figure-beside">
                { draggable(&figure.skyline, figure.shown(), send) }
                <div class="stack">
                    <p>{ "Drag the columns up and down. The numbers are the steps between them." }</p>
                    <div class="figure-reading" role="status">
                        <b class="figure-number" data-testid="fitting">{ format!("{fitting} of 7") }</b>
                        <p>{ "pieces can land without a hole" }</p>
                    </div>
                    <Button label="Flatten" help="Make every column the same height." onclick={input(send, Input::Restart)} />
                </div>
            </div>
            <h2>{ "Tap a piece to see it fit. Tap again for its next way." }</h2>
            { piece_picks(send, figure.piece, note) }
        </>
    }
}
