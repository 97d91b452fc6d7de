//! Yokota's experiment on the cover-up term.

use yew::prelude::*;

use crate::engine::WIDTH;
use crate::session::learn::moves::CoverUp;
use crate::session::wording::counted;
use crate::ui::learn::parts::{Diagram, Dial, comparison_results};
use crate::ui::shell::use_session;
use crate::ui::widgets::{Limits, colour_class};

pub(super) const NAMES: [&str; 2] = ["Without the rule", "With the rule"];

#[component]
pub(super) fn CoverUpFigure() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(figure) = app.learn().figure::<CoverUp>() else { return Html::default() };
    let side = |index: usize| {
        let choice = figure.choices()[index];
        let holes = choice.map_or(0, |choice| figure.board().after(choice).0.holes());
        html! {
            <figure class={colour_class(index)}>
                <figcaption>{ NAMES[index] }</figcaption>
                { Diagram::ruled(WIDTH, 5).with_move(figure.board(), choice).draw("") }
                <small>{ format!("Its move leaves {}.", counted(holes.into(), "hole")) }</small>
            </figure>
        }
    };
    html! {
        <>
            <div class="figure-twins">{ side(0) }{ side(1) }</div>
            <Dial label="Cover-up weight" help="How much the rule matters. The games start again." param="v" limits={Limits::whole(0, 30)} value={figure.weight()} />
            { comparison_results(figure.comparison(), NAMES) }
        </>
    }
}
