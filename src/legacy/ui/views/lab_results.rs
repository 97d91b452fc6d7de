//! The lab: what an experiment has found, and what can be done with it.

use std::any::Any;
use std::cell::Cell;

use yew::prelude::*;

use crate::formats::{brain, text};
use crate::lab::training::Train;
use crate::lab::{Job, Player};
use crate::legacy::session::app::App;
use crate::legacy::session::lab::{Kind, Run};
use crate::legacy::ui::widgets::chart::{self, Picking};
use crate::legacy::ui::widgets::controls::button;
use crate::legacy::ui::widgets::fields::field;
use crate::legacy::ui::widgets::{agent, el, element, progress, results, txt, when};

thread_local! {
    /// Which of the experiment's games "Watch" replays.
    static GAME: Cell<u64> = const { Cell::new(0) };
}

pub(super) fn view(app: &App) -> Html {
    let Some(run) = app.lab.run() else {
        return el(
            "section",
            "card empty",
            [
                txt("p", "", "Press Run. Results appear here as the games arrive."),
                txt("p", "muted", "Any number of workers gives the same result, and so does the command line."),
            ],
        );
    };
    let (runner, report) = (&run.runner, &run.report);
    let state = if runner.is_running() {
        "running"
    } else if runner.cancelled {
        "cancelled"
    } else {
        "done"
    };
    let status = match (&runner.error, app.pool.building) {
        (Some(_), _) => "Stopped.".to_owned(),
        _ if runner.cancelled => format!("Cancelled at {:.0}%. These are the results so far.", 100.0 * runner.progress),
        _ if !runner.is_running() => "Done.".to_owned(),
        (_, Some((_, share))) => format!("Ranking surfaces: {:.0}%", 100.0 * share),
        _ => format!("{:.0}%", 100.0 * runner.progress),
    };
    let pick = |app: &mut App, row| app.lab.run_mut().into_iter().for_each(|run| run.selected = Some(row));
    let picking: Picking = report.counted.is_some().then_some((pick, run.selected));
    let export = |label, extension: &'static str, make: fn(&dyn Job) -> String| {
        let file = move |app: &App| {
            Some((
                format!("{}.{extension}", Kind::NAMES[app.lab.kind as usize]),
                make(&*app.lab.run()?.runner.job).into(),
            ))
        };
        button(label, "Save the results so far.").downloads(file)
    };
    let command = runner.job.command();
    // A tune's second finding is its weights, which the chosen row shows.
    let findings = if run.form.kind == Kind::Tune { 1 } else { usize::MAX };
    element(
        "section",
        "card",
        &[("data-testid", "results"), ("data-status", state)],
        vec![
            el(
                "div",
                "head",
                [
                    txt("h2", "", "Results"),
                    txt("span", "summary", status),
                    when(runner.is_running(), || {
                        button("Cancel", "Stop now, and keep the results so far.")
                            .does(|app| app.lab.run_mut().into_iter().for_each(|run| run.runner.cancel()))
                    }),
                    export("CSV", "csv", |job| job.report().sheet.to_csv()),
                    export("JSON", "json", |job| format!("{:#}\n", job.json())),
                ],
            ),
            runner
                .error
                .as_ref()
                .map(|error| txt("p", "refusal", format!("The experiment stopped: {error}.")))
                .unwrap_or_default(),
            when(runner.is_running(), || progress("Progress", runner.progress)),
            when(run.form != *app.lab.form(), || {
                txt("p", "warn", "The settings have changed since this run. Press Run to bring it up to date.")
            }),
            el("div", "findings", report.findings.iter().take(findings).map(|finding| txt("p", "", finding))),
            chart::figure(&report.figure, 800.0, picking),
            chosen(run),
            results::table("Results", &report.sheet, picking),
            el(
                "div",
                "command",
                [
                    code(&command),
                    button("Copy", "Copy the command that repeats this experiment.")
                        .copies("The command", move |_| command.clone()),
                ],
            ),
        ],
    )
}

/// Text that wraps only between flags and between settings.
fn code(text: &str) -> Html {
    el("code", "", text.split_inclusive([' ', ',']).map(|part| txt("span", "", part)))
}

fn training(run: &Run) -> Option<&Train> {
    (&*run.runner.job as &dyn Any).downcast_ref()
}

/// What can be done with the chosen row, or with a trained table.
fn chosen(run: &Run) -> Html {
    if training(run).is_some() {
        let file = |app: &App| training(app.lab.run()?).map(|job| (job.file_name(), brain::write(&job.table())));
        let seat = |app: &mut App| {
            let Some((spec, brain)) =
                app.lab.run().and_then(|run| Some((run.form.players[0].spec().ok()?.clone(), training(run)?.table())))
            else {
                return Ok(());
            };
            let table = app.library.save_table(&mut app.vault, "", &brain);
            app.apply(&Player::Agent(spec, Some(table)))
        };
        let apply = button("Apply in the arena", "Keep this table, and give it to the sub-state seat.")
            .class("primary")
            .tries("The table was not applied", seat);
        return el("div", "chosen row", [apply, button("Export table", "Save the table as a file.").downloads(file)]);
    }
    let Some(player) =
        run.selected.or((run.form.kind == Kind::Tune).then_some(0)).and_then(|row| run.report.agent(row))
    else {
        return when(run.report.counted.is_some(), || {
            txt("p", "muted", "Choose a point or a row to apply it, save it or watch its games.")
        });
    };
    let player =
        &run.form.players.first().map_or(player.spec.clone().into(), |first| first.with_spec(player.spec.clone()));
    let players = if run.form.kind.takes_many_agents() { run.form.players.clone() } else { vec![player.clone()] };
    let (applied, form) = (player.clone(), run.form.clone());
    let confirm = when(matches!(form.kind, Kind::Sweep | Kind::Tune), || {
        let (found, form) = (player.clone(), form.clone());
        button("Compare with the start", "Test this setting on new games. That comparison's link shares the gain.")
            .enabled(found != form.players[0])
            .tries("The comparison did not start", move |app| app.confirm(&form, &found))
    });
    el(
        "div",
        "chosen",
        [
            code(&player.to_string()),
            el(
                "div",
                "row",
                [
                    button("Apply in the arena", "Give these settings to the arena's seat of this kind.")
                        .class("primary")
                        .tries("It was not applied", move |app| app.apply(&applied)),
                    button("Watch its games", "Replay the game below in the arena, move for move.")
                        .tries("The game cannot be shown", move |app| {
                            app.watch_experiment(&form, &players, GAME.get())
                        }),
                    confirm,
                ],
            ),
            el(
                "div",
                "params rules",
                [
                    field("Game", "Which game to watch, from 0.", &GAME.get().to_string(), |_, text| {
                        text::whole("the game", text, 0..=u64::MAX).map(|game| GAME.set(game))
                    }),
                    player.spec().map(agent::saver).unwrap_or_default(),
                ],
            ),
        ],
    )
}
