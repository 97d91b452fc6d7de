//! The bar above an arena that the visitor was sent to by a chapter of Learn or by an experiment.

use yew::prelude::*;

use crate::session::app::Page;
use crate::session::arena::ArenaAction;
use crate::session::wording::count;
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{Button, Look};

#[component]
pub(super) fn OriginBar() -> Html {
    let session = use_actions();
    let assignment = use_selector(|app| app.arena().shown().assignment().cloned());
    let lab_game =
        use_selector(|app| app.arena().shown().lab_game().map(|game| (game.nth, game.of, app.address_of(Page::Lab))));
    html! {
        if let Some(assignment) = &*assignment {
            <div class="row note-bar note-assignment" data-testid="origin">
                <p><b>{ "Your turn. " }</b>{ assignment.text }</p>
                <a class="button" href={assignment.way_back.clone()}>{ "Back to the chapter" }</a>
                <Button label="×" help="Put this task away" look={Look::Sign} onclick={session.sender(ArenaAction::DismissAssignment)} />
            </div>
        } else if let Some((nth, games, lab)) = &*lab_game {
            <div class="row note-bar" data-testid="origin">
                <p>{ format!("This is one of the lab's games: number {}, of 0 to {}.", count(*nth), count(games - 1)) }</p>
                <a class="button" href={lab.clone()}>{ "Back to the lab" }</a>
            </div>
        }
    }
}
