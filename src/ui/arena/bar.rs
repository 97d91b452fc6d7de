//! The bar above an arena that the visitor was sent to by a chapter of Learn or by an experiment.

use yew::prelude::*;

use crate::session::app::Page;
use crate::session::arena::ArenaAction;
use crate::session::wording::count;
use crate::ui::shell::Session;
use crate::ui::widgets::{Button, Look};

pub(super) fn origin_bar(session: &Session) -> Html {
    let app = session.app();
    let arena = app.arena().shown();
    html! {
        if let Some(assignment) = arena.assignment() {
            <div class="note-bar note-assignment" data-testid="origin">
                <p><b>{ "Your turn. " }</b>{ assignment.text }</p>
                <a class="button" href={assignment.way_back.clone()}>{ "Back to the chapter" }</a>
                <Button label="×" help="Put this task away" look={Look::Sign} onclick={session.sender(ArenaAction::DismissAssignment)} />
            </div>
        } else if let Some(game) = arena.lab_game() {
            <div class="note-bar" data-testid="origin">
                <p>{ format!("This is one of the lab's games: number {}, of 0 to {}.", count(game.nth), count(game.of - 1)) }</p>
                <a class="button" href={app.address_of(Page::Lab)}>{ "Back to the lab" }</a>
            </div>
        }
    }
}
