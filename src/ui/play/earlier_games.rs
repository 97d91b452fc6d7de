//! The latest games besides the one on the board.

use yew::prelude::*;

use crate::session::storage::Kind;
use crate::ui::items::short_list;
use crate::ui::shell::use_session;

#[component]
pub(super) fn EarlierGames() -> Html {
    let session = use_session();
    let app = session.app();
    let games = app.storage().list(|item| item.kind == Kind::Game && Some(&*item.id) != app.play().item_id());
    short_list(&session, "Your earlier games", "earlier-games", &games)
}
