//! The replay on show, if there is one, above the games that are kept.

use yew::prelude::*;

use super::review::ReviewPanel;
use super::viewer::ViewerPanel;
use crate::session::replay::{ReplayAction, Reviewer, Viewer};
use crate::session::storage::{Kind, SavedGame};
use crate::text::Limit;
use crate::ui::browser;
use crate::ui::items::{ShortList, first_few};
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Commit, FilePicker, Heading, Progress, TextField};

#[component]
pub(in crate::ui) fn ReplayView() -> Html {
    let session = use_session();
    use_effect_with(session.app().replay().link(), |_| browser::scroll_to_top());
    let app = session.app();
    let (viewer, reviewer) = (app.replay().viewer(), app.replay().reviewer());
    let (title, about) = reviewer.map_or_else(|| replay_heading(viewer), |reviewer| review_heading(viewer, reviewer));
    let games = first_few(app.storage().list(|item| item.kind == Kind::Game && item.tag != SavedGame::RESUMABLE));
    html! {
        <div class="stack">
            <div class="title-bar replay-top">
                <Heading {title}>{ about }</Heading>
                if let Some(reviewer) = reviewer {
                    <Button
                        label={if reviewer.board().is_some() { "Watch replay" } else { "Close review" }}
                        help="Leave the review. A game goes on from the chosen move."
                        onclick={session.sender(ReplayAction::CloseReview)}
                    />
                } else {
                    <FilePicker
                        label="Open replay"
                        help="Open a saved replay, two to compare, or a fumen to review. Every move is checked."
                        limit={Limit::FILE}
                        multiple=true
                        onopen={session.callback(ReplayAction::OpenFiles)}
                        onrefuse={session.refusal()}
                    />
                }
            </div>
            if let Some(share) = app.replay().loading() {
                <Progress label="Checking every move" {share} />
            }
            if reviewer.is_some() {
                <ReviewPanel />
            } else if viewer.is_some() {
                <ViewerPanel />
            }
            <div class="card-grid">
                <ShortList title="Recent games" test_id="recent-games" items={games} />
                <section class="card stack" aria-label="Review a fumen">
                    <h2>{ "Review a fumen" }</h2>
                    <TextField
                        label="Fumen"
                        help="Paste a fumen with a page for each move, or a link to one, and press Enter."
                        value=""
                        commit={Commit::OnEnter}
                        oncommit={session.attempt(ReplayAction::ReviewFumen)}
                    />
                </section>
            </div>
        </div>
    }
}

fn replay_heading(viewer: Option<&Viewer>) -> (String, String) {
    let about = match viewer.filter(|viewer| viewer.is_comparison()).map(Viewer::difference) {
        Some(Some(shared)) => format!("These two games first disagree at move {}.", shared + 1),
        Some(None) => "These two games agree for as long as both last.".to_owned(),
        None => "Every game can be watched again, or reviewed move by move.".to_owned(),
    };
    (viewer.map_or("Replays", Viewer::title).to_owned(), about)
}

fn review_heading(viewer: Option<&Viewer>, reviewer: &Reviewer) -> (String, String) {
    let title = match viewer.zip(reviewer.board()) {
        Some((viewer, board)) if viewer.played().boards.len() > 1 => {
            format!("Review · {} in {}", viewer.played().boards[board].name, viewer.title())
        }
        Some((viewer, _)) => format!("Review · {}", viewer.title()),
        None => "Review of a fumen".to_owned(),
    };
    (title, "Each move against the planner's, judged only by what could be seen then.".to_owned())
}
