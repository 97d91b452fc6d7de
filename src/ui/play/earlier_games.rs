//! The unfinished games, and the one that was finished last.

use yew::prelude::*;

use crate::session::play::{PlayAction, describe_paused};
use crate::session::replay::ReplayView;
use crate::session::storage::{GameShelf, PausedGame};
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::Button;

#[component]
pub(super) fn EarlierGames() -> Html {
    let session = use_session();
    let app = session.app();
    let unfinished = app.play().other_games(app.storage());
    let finished = app.storage().recent_games(GameShelf::Played).latest_first().into_iter().next();
    if unfinished.is_empty() && finished.is_none() {
        return Html::default();
    }
    html! {
        <section class="card stack" data-testid="earlier-games">
            <h2>{ "Your earlier games" }</h2>
            <ul class="list">
                for (name, game) in unfinished {
                    { unfinished_row(&session, name, game) }
                }
                if let Some((name, game)) = finished {
                    <li>
                        <div><b>{ &game.title }</b><small>{ &game.summary }</small></div>
                        <a class="button" href={ReplayView::link_to(name).to_string()}>{ "Watch" }</a>
                    </li>
                }
            </ul>
        </section>
    }
}

fn unfinished_row(session: &Session, name: &str, game: &PausedGame) -> Html {
    let (mode, figures) = describe_paused(game);
    html! {
        <li key={name}>
            <div>
                <b>{ format!("{mode}, unfinished") }</b>
                <small>{ format!("{figures} · {}", browser::date_in_words(game.date)) }</small>
            </div>
            <Button
                label="Take up"
                help="Put this game on the board, paused. The present one is kept."
                removes=true
                onclick={session.sender(PlayAction::Resume(name.to_owned()))}
            />
        </li>
    }
}
