//! What the header offers to share: the view, each of its agents, and a picture of the arena.

use yew::prelude::*;

use crate::lab::challenge::Assignment;
use crate::session::app::{App, Page};
use crate::session::arena::ArenaAction;
use crate::session::notices::NoticeKind;
use crate::session::setups::ArenaSetup;
use crate::session::wording::left_out_of_spec;
use crate::ui::arena::save_picture;
use crate::ui::browser;
use crate::ui::share::{ShareButton, SharedLink};
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::Button;

const HOW_TO_MARK: &str = "Pupils start from your first seat as it is now, improve it, and hand in their own link from Share. \
    To mark them, choose the method Class in the lab, and paste this link there.";

#[component]
pub(super) fn ShareView() -> Html {
    let page = *use_selector(App::page);
    let session = use_actions();
    let links = {
        let session = session.clone();
        move |()| {
            if page == Page::Arena {
                session.send(ArenaAction::HoldResult);
            }
            session.pause_game();
            links(&session.app())
        }
    };
    let save = move |()| {
        let outcome = save_picture(session.app().arena().shown());
        if outcome.is_err() {
            session.notify(NoticeKind::Refusal, "This browser would not make the picture.".to_owned());
        }
    };
    html! {
        <ShareButton label="Share" help="A link to this view or to one agent, a snippet for your own site, or a picture." class="header-tool header-share" {links}>
            if page == Page::Arena {
                <div class="row">
                    <Button label="Save a picture" help="The standings and the boards, as a PNG file." onclick={save} />
                </div>
            }
        </ShareButton>
    }
}

fn links(app: &App) -> Vec<SharedLink> {
    let page = app.page();
    let mut links = vec![SharedLink {
        title: "This view".to_owned(),
        address: app.link_of(page),
        left_out: app.left_out_of_link(),
        snippet: page.can_be_embedded().then(|| snippet(page, &browser::url(&app.embedding_link()))),
        advice: None,
    }];
    for (number, agent) in (1..).zip(app.agents_in_view()) {
        let mut link =
            SharedLink::new(format!("Agent {number} alone: {}", agent.title()), &ArenaSetup::link_to_agent(agent));
        link.left_out.extend(left_out_of_spec(agent));
        links.push(link);
    }
    if page == Page::Arena {
        let arena = app.arena().shown();
        let mut link = SharedLink::new("Assignment for a class", &arena.assignment_link());
        link.left_out.extend(left_out_of_spec(arena.entries()[0].agent.spec()));
        let goal = Assignment::parse(&link.address).map(|assignment| assignment.goal() + " ");
        links.push(SharedLink { advice: Some(goal.unwrap_or_default() + HOW_TO_MARK), ..link });
    }

    links
}

fn snippet(page: Page, url: &str) -> String {
    // In a blog's column, a lesson's words stand above and below its figure.
    let height = if page == Page::Learn { 1340 } else { 640 };
    let url = url.replace('&', "&amp;").replace('"', "&quot;");
    format!(
        r#"<iframe src="{url}" title="Stacklab" width="100%" height="{height}" style="border:0" loading="lazy"></iframe>"#
    )
}
