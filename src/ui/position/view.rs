//! The board being edited, with the agents beside it.

use yew::prelude::*;

use super::editor::editor_card;
use super::opinion::opinion_card;
use crate::ui::shell::use_session;
use crate::ui::widgets::Heading;

#[component]
pub(in crate::ui) fn PositionView() -> Html {
    let session = use_session();
    let app = session.app();
    html! {
        <div class="stack">
            <Heading title="Position">
                { "Paint a board and choose the pieces. Each agent ranks its moves and shows why. " }
                if !app.is_embedded() {
                    <a href="#/learn">{ "Learn how they think" }</a>
                }
            </Heading>
            <div class="position-columns">
                { editor_card(&session) }
                for (index, (id, spec)) in app.position().agents().enumerate() {
                    { opinion_card(&session, index, id, spec) }
                }
            </div>
        </div>
    }
}
