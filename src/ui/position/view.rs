//! The board being edited, with the agents beside it.

use yew::prelude::*;

use super::editor::EditorCard;
use super::opinion::OpinionCard;
use super::tour::TourCard;
use crate::session::position;
use crate::ui::shell::use_session;
use crate::ui::widgets::Heading;

#[component]
pub(in crate::ui) fn PositionView() -> Html {
    let session = use_session();
    let app = session.app();
    html! {
        <div class="stack">
            if app.position().tour().is_some() {
                <TourCard />
            } else {
                <Heading title="Position">
                    { "Paint a board and choose the pieces. Each agent ranks its moves and shows why. " }
                    if !app.is_embedded() {
                        <a href={position::PositionView::tour_link(0)}>{ "Take the guided tour" }</a>
                    }
                </Heading>
            }
            <div class="studio">
                <EditorCard />
                for (id, _) in app.position().editor().agents() {
                    <OpinionCard key={id} {id} />
                }
            </div>
        </div>
    }
}
