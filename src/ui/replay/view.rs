//! The replay on show, if there is one, above the games that are kept.

use yew::prelude::*;

use super::player::ReplayPlayer;
use crate::formats::text::Limit;
use crate::session::replay::{self, ReplayAction};
use crate::session::storage::{GameShelf, Storage};
use crate::ui::browser;
use crate::ui::shell::use_session;
use crate::ui::widgets::{FilePicker, Heading, Progress};

#[component]
pub(in crate::ui) fn ReplayView() -> Html {
    let session = use_session();
    use_effect_with(session.app().replay().link(), |_| browser::scroll_to_top());
    let app = session.app();
    let viewer = app.replay().viewer();
    let about = match viewer.filter(|viewer| viewer.is_comparison()).map(|viewer| viewer.difference()) {
        Some(Some(shared)) => format!("These two games first disagree at move {}.", shared + 1),
        Some(None) => "These two games agree for as long as both last.".to_owned(),
        None => "Every game can be watched again, a move at a time.".to_owned(),
    };
    html! {
        <div class="stack">
            <div class="top">
                <Heading title={viewer.map_or("Replays", |viewer| viewer.title()).to_owned()}>{ about }</Heading>
                <FilePicker
                    label="Open replay"
                    help="Open a saved replay, or two to compare. Every move is checked."
                    limit={Limit::FILE}
                    multiple=true
                    onopen={session.callback(ReplayAction::OpenFiles)}
                    onrefuse={session.refusal()}
                />
            </div>
            if let Some(share) = app.replay().loading() {
                <Progress label="Checking every move" {share} />
            }
            if viewer.is_some() {
                <ReplayPlayer />
            }
            <div class="details">
                { shelf(app.storage(), GameShelf::Played, "Games you played", "None yet. Your last 20 are kept here.") }
                { shelf(app.storage(), GameShelf::Watched, "Games you watched", "None yet. Choose “Replay the round” in the arena, or open a file.") }
            </div>
        </div>
    }
}

fn shelf(storage: &Storage, shelf: GameShelf, title: &'static str, when_empty: &'static str) -> Html {
    let games = replay::ReplayView::recent_games(storage, shelf);
    html! {
        <section class="card stack" aria-label={title}>
            <h2>{ title }</h2>
            if games.is_empty() {
                <p class="muted">{ when_empty }</p>
            }
            <ul class="list">
                for (name, game) in games {
                    <li key={name}>
                        <div>
                            <b>{ &game.title }</b>
                            <small>{ format!("{} · {}", game.summary, browser::date_in_words(game.date)) }</small>
                        </div>
                        <a class="button" href={replay::ReplayView::link_to(name).to_string()}>{ "Watch" }</a>
                    </li>
                }
            </ul>
        </section>
    }
}
