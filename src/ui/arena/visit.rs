//! The bar above an arena that the visitor was sent to: by a link, an experiment or a chapter of Learn.

use yew::prelude::*;

use crate::session::arena::{ArenaAction, Origin};
use crate::ui::shell::Session;
use crate::ui::widgets::{Button, Look, VisitBar};

pub(super) fn visit_bar(session: &Session) -> Html {
    let app = session.app();
    let (visit, onleave) = (app.arena().visit(), session.sender(ArenaAction::GoHome));
    if let Some(assignment) = app.arena().shown().assignment() {
        return html! {
            <div class="visit assignment" data-testid="visit">
                <p><b>{ "Your turn. " }</b>{ assignment.text }</p>
                <a class="button" href={assignment.way_back.clone()}>{ "Back to the chapter" }</a>
                if visit.is_some() {
                    <Button label="Back to mine" help="Return to your own arena, just as you left it." onclick={onleave} />
                }
                <Button label="×" help="Put this task away" look={Look::Sign} onclick={session.sender(ArenaAction::DismissAssignment)} />
            </div>
        };
    }
    let text = match visit {
        Some(Origin::Link) => "This arena came with a link.",
        Some(Origin::Experiment) => "This is one of the lab's games.",
        None => return Html::default(),
    };
    html! { <VisitBar {text} onadopt={session.sender(ArenaAction::Adopt)} {onleave} /> }
}
