//! A sub-state seat's learning: its settings, its training and its tables.

use std::rc::Rc;

use yew::prelude::*;

use super::arena_seat::exhibit_button;
use crate::agents::NamedTable;
use crate::formats::brain;
use crate::formats::text::Limit;
use crate::lab::{Job, Player};
use crate::legacy::session::app::{App, Owner};
use crate::legacy::ui::widgets::controls::{button, choice, file_picker};
use crate::legacy::ui::widgets::{agent, chart, el, element, progress, txt, when};

fn own_table(app: &App, index: usize) -> Option<&NamedTable> {
    if let Player::Agent(_, own) = &app.arena.stage.seats.get(index)?.player { own.as_ref() } else { None }
}

pub(super) fn panel(app: &App, index: usize) -> Html {
    let (own, training) = (own_table(app, index), app.arena.is_training(index));
    let mut names: Vec<&str> = ["built-in"].into_iter().chain(app.library.tables.keys().map(String::as_str)).collect();
    let chosen = own.map_or(0, |own| names.iter().position(|name| *name == own.name).unwrap_or(names.len()));
    names.extend((chosen == names.len()).then_some("in training"));
    let choose = move |app: &mut App, chosen: usize| {
        let name = chosen
            .checked_sub(1)
            .and_then(|position| app.library.tables.keys().nth(position))
            .cloned()
            .unwrap_or_default();
        app.choose_table(index, &name).ok();
    };
    let export = move |app: &App| own_table(app, index).map(|own| (own.name.clone(), brain::write(&own.table)));
    let import = Rc::new(move |app: &mut App, files: &[(String, Vec<u8>)]| {
        app.import_table(index, &files[0].1).map_err(|error| error.at(&files[0].0))
    });
    el(
        "div",
        "",
        [
            txt("h2", "", "Learning"),
            agent::params(app, Owner::Seat(index), &app.arena.setup.seats[index], |param| param.learning),
            choice("Table", "What it has learned. Yours are kept in this browser.", &names, chosen, choose),
            el(
                "div",
                "row",
                [
                    when(!training, || {
                        button(
                            "Forget and relearn",
                            "Train a new table from nothing, in open play. The old one is kept.",
                        )
                        .class("primary")
                        .tries("Training did not start", move |app| {
                            app.save_progress(true);
                            app.arena.relearn(index)
                        })
                    }),
                    when(training, || {
                        button("Stop training", "Keep what it has learned so far.")
                            .does(|app| app.arena.lesson.iter_mut().for_each(|lesson| lesson.runner.cancel()))
                    }),
                    button("Export table", "Save your table as a file, which the command line reads too.")
                        .enabled(own.is_some() && !training)
                        .downloads(export),
                    file_picker(
                        "Import table",
                        "Open a table from this page or from `stacklab train`.",
                        false,
                        Limit::FILE,
                        import,
                    ),
                ],
            ),
            exhibit_button(app, index, "Map of what it knows", "The learned value of each contour."),
        ],
    )
}

/// The learning curve, while a seat trains and afterwards.
pub(super) fn curve(app: &App, index: usize) -> Html {
    let Some(lesson) = app.arena.lesson.as_ref().filter(|lesson| lesson.seat == index) else { return Html::default() };
    let report = lesson.runner.job.report();
    let csv = |app: &App| {
        Some(("learning.csv".to_owned(), app.arena.lesson.as_ref()?.runner.job.report().sheet.to_csv().into()))
    };
    element(
        "div",
        "",
        &[("data-testid", "learning")],
        vec![
            when(lesson.runner.is_running(), || progress("Training", lesson.runner.progress)),
            chart::figure(&report.figure, 380.0, None),
            el(
                "p",
                "muted",
                [
                    report.findings.concat().into(),
                    " ".into(),
                    button("CSV", "Save the numbers behind the curve.").class("link").downloads(csv),
                ],
            ),
        ],
    )
}
