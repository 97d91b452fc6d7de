//! A step of the guided tour, above the position that it is about.

use yew::prelude::*;

use crate::formats::text::grouped;
use crate::legacy::session::app::App;
use crate::legacy::session::tour::{Evidence, LESSONS, Lesson};
use crate::legacy::ui::widgets::{el, element, facts, progress, txt, when};

pub(super) fn view(app: &App, step: usize) -> Html {
    let lesson = &LESSONS[step];
    let link = |class, to: String, text: &str| element("a", class, &[("href", &to)], vec![text.into()]);
    let to_step = |step: usize| format!("#/position?tour={}", step + 1);
    element(
        "section",
        "card tour",
        &[("data-testid", "tour")],
        vec![
            el(
                "div",
                "",
                [
                    txt("p", "muted", format!("Guided tour, {} of {}", step + 1, LESSONS.len())),
                    txt("h1", "", lesson.title),
                    txt("p", "", lesson.text),
                    el("p", "", [txt("b", "", "Try it: "), lesson.try_this.into()]),
                ],
            ),
            el(
                "div",
                "",
                [
                    app.editor.evidence.as_ref().map(|evidence| trial(lesson, evidence)).unwrap_or_default(),
                    el(
                        "div",
                        "row",
                        [
                            when(step > 0, || link("button", to_step(step - 1), "Back")),
                            when(step + 1 < LESSONS.len(), || link("button primary", to_step(step + 1), "Next")),
                            link("button", app.editor.link().to_string(), "Leave the tour"),
                        ],
                    ),
                ],
            ),
        ],
    )
}

fn trial(lesson: &Lesson, evidence: &Evidence) -> Html {
    let grid = &evidence.job.grid;
    let results = lesson
        .agents
        .iter()
        .zip(&grid.arms)
        .map(|((role, _), arm)| (*role, arm.summary().map_or("playing…".to_owned(), |summary| summary.in_words())));
    el(
        "div",
        "",
        [
            txt(
                "p",
                "muted",
                format!(
                    "Measured now, on up to {} games each under {} rules:",
                    grouped(grid.setup.games as f64, 0),
                    grid.setup.rules
                ),
            ),
            facts("evidence", results),
            when(evidence.is_running(), || progress("Games played", evidence.progress)),
        ],
    )
}
