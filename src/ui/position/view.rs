//! The board being edited, with the agents beside it.

use yew::prelude::*;

use super::editor::EditorCard;
use super::opinion::OpinionCard;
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
                <EditorCard />
                for (id, _) in app.position().editor().agents() {
                    <OpinionCard key={id} {id} />
                }
            </div>
        </div>
    }
}
