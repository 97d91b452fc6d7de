//! The board that the pointer and the keyboard paint on.

use web_sys::Element;
use yew::prelude::*;

use crate::engine::board_text;
use crate::session::position::PositionAction;
use crate::session::scene::Scene;
use crate::ui::browser;
use crate::ui::canvas::{BoardCanvas, Layout};
use crate::ui::shell::use_session;
use crate::ui::widgets::GridKey;

#[component]
pub(super) fn PaintableBoard() -> Html {
    let session = use_session();
    let node = use_node_ref();
    let stroke = Callback::from({
        let (session, node) = (session.clone(), node.clone());
        move |event: PointerEvent| {
            let is_pressed = event.buttons() & 1 == 1;
            let Some(element) = node.cast::<Element>().filter(|_| is_pressed) else { return };
            // The stroke goes on, and ends, even where the pointer leaves the board.
            element.set_pointer_capture(event.pointer_id()).ok();
            let (x, y) = cell_under(&session.app().position().editor().scene(), &element, &event);
            session.send(PositionAction::StrokeTo { x, y });
        }
    });
    let onkeydown = {
        let session = session.clone();
        move |event: KeyboardEvent| {
            let action = match GridKey::of(&event) {
                Some(GridKey::Arrow { dx, dy }) => PositionAction::MoveCursor { dx, dy },
                Some(GridKey::Press) => PositionAction::PaintAtCursor,
                None => return,
            };
            event.prevent_default();
            session.send(action);
        }
    };
    let end_stroke = session.callback(|_: PointerEvent| PositionAction::EndStroke);
    let app = session.app();
    let editor = app.position().editor();
    html! {
        <div
            ref={node}
            class="board board-paintable"
            style={format!("--rows:{}", editor.rules().height())}
            tabindex="0"
            role="application"
            aria-label="Board editor: arrow keys move, Space paints"
            data-testid="editor"
            data-rows={board_text::rows(&editor.position().field).join("/")}
            onpointerdown={&stroke}
            onpointermove={stroke.clone()}
            onpointerup={&end_stroke}
            onpointercancel={end_stroke.clone()}
            onblur={session.callback(|_| PositionAction::HideCursor)}
            {onkeydown}
        >
            <BoardCanvas scene={session.reader(|app| Some(app.position().editor().scene()))} label="The board being edited" />
        </div>
    }
}

fn cell_under(scene: &Scene, element: &Element, event: &PointerEvent) -> (i32, i32) {
    let rect = element.get_bounding_client_rect();
    let ratio = browser::window().device_pixel_ratio();
    let x = (f64::from(event.client_x()) - rect.left()) * ratio;
    let y = (f64::from(event.client_y()) - rect.top()) * ratio;
    Layout::of(scene, rect.width() * ratio, rect.height() * ratio).cell_at(x, y)
}
