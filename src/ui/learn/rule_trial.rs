//! An agent without a rule and with it: Yokota's cover-up term, and Sarjant's skyscraper rule.

use yew::prelude::*;

use super::parts::{Dial, comparison_results, twin};
use crate::engine::WIDTH;
use crate::session::learn::RuleTrial;
use crate::session::wording::counted;
use crate::ui::widgets::{Diagram, Limits};

pub(super) const NAMES: [&str; 2] = ["Without the rule", "With the rule"];

pub(super) fn cover_up(figure: &RuleTrial) -> Html {
    let side = |agent: usize| {
        let (board, choice) = (figure.board(), figure.choice(agent));
        let holes = choice.map(|choice| counted(board.after(choice).0.holes().into(), "hole"));
        let note = holes.map_or("Thinking…".to_owned(), |holes| format!("Its move leaves {holes}."));
        twin(agent, NAMES[agent], Diagram::ruled(WIDTH, 5).with_move(&board, choice).draw(""), note)
    };
    html! {
        <>
            <div class="figure-twins">{ side(0) }{ side(1) }</div>
            <Dial label="Cover-up weight" help="How much the rule matters. The games start again." param="v" limits={Limits::whole(0, 30)} value={figure.value} />
            { comparison_results(&figure.comparison, NAMES) }
        </>
    }
}

pub(super) fn skyscraper(figure: &RuleTrial) -> Html {
    const ROWS: u8 = 10;
    let side = |agent: usize| {
        let mut diagram = Diagram::ruled(WIDTH, ROWS);
        if agent == 1 {
            // The lowest window is on the floor.
            let limit = figure.value as f32;
            diagram = diagram.area("too-high", [0.0, limit, WIDTH as f32, f32::from(ROWS) - limit]);
        }
        let choice = figure.choice(agent);
        let note = choice.map_or("Thinking…".to_owned(), |choice| format!("It lands at height {}.", choice.bottom()));
        twin(agent, NAMES[agent], diagram.with_move(&figure.board(), choice).draw(""), note)
    };
    html! {
        <>
            <div class="figure-twins">{ side(0) }{ side(1) }</div>
            <small>{ format!("The rule ignores windows in the pink: {} or more above the lowest.", counted(figure.value as u64, "row")) }</small>
            <Dial
                label="Ignore from height"
                help="A window this many rows or more above the lowest is ignored. The games start again."
                param="cull"
                limits={Limits::whole(1, 9)}
                value={figure.value}
            />
            { comparison_results(&figure.comparison, NAMES) }
        </>
    }
}
