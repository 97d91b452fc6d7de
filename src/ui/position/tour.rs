//! A step of the guided tour, above the position that it is about.

use yew::prelude::*;

use crate::session::position::{LESSONS, PositionView};
use crate::session::wording::counted;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Facts, Progress};

#[component]
pub(super) fn TourCard() -> Html {
    let session = use_session();
    let app = session.app();
    let Some(step) = app.position().tour() else { return Html::default() };
    let (lesson, index) = (step.lesson(), step.index());
    let embedding = if app.is_embedded() { "&embed=1" } else { "" };
    let link_to = |index: usize| PositionView::tour_link(index) + embedding;
    let evidence = step.evidence().map(|runner| {
        let grid = &runner.job().grid;
        let mut facts = Vec::new();
        for ((part, _), arm) in lesson.agents.iter().zip(&grid.arms) {
            facts.push(((*part).to_owned(), arm.summary().map_or("playing…".to_owned(), |summary| summary.in_words())));
        }
        html! {
            <>
                <p class="muted">
                    { format!("Measured now, on up to {} each under {} rules:", counted(grid.setup.games, "game"), grid.setup.rules) }
                </p>
                <Facts class="evidence" {facts} />
                if runner.is_running() {
                    <Progress label="Games played" share={runner.progress()} />
                }
            </>
        }
    });
    html! {
        <section class="card tour" data-testid="tour">
            <div class="stack">
                <p class="eyebrow">{ format!("Guided tour, {} of {}", index + 1, LESSONS.len()) }</p>
                <h1>{ lesson.title }</h1>
                <p>{ lesson.text }</p>
                <p><b>{ "Try it: " }</b>{ lesson.try_this }</p>
            </div>
            <div class="stack">
                { evidence }
                <div class="row">
                    if index > 0 {
                        <a class="button" href={link_to(index - 1)}>{ "Back" }</a>
                    }
                    if index + 1 < LESSONS.len() {
                        <a class="button primary" href={link_to(index + 1)}>{ "Next" }</a>
                    }
                    if !app.is_embedded() {
                        <a class="button" href={app.position().own_link().to_string()}>{ "Leave the tour" }</a>
                    }
                </div>
            </div>
        </section>
    }
}
