//! What an experiment has found.

use yew::prelude::*;

use super::follow_up::{FollowUp, apply_button};
use super::roster::class_steps;
use crate::engine::Objective;
use crate::lab::{Figure, Report};
use crate::session::app::App;
use crate::session::lab::{Kind, LabAction, Run, RunStatus};
use crate::session::wording::with_quotes;
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, ChartLine, Code, HeatMap, LineChart, Progress, SheetTable};

#[component]
pub(super) fn Results() -> Html {
    let session = use_session();
    // These stay the same from render to render, so the leaves render only when their data changes.
    let onaction = use_memo((), |()| session.callback(|action: LabAction| action));
    let onchoose = use_memo((), |()| session.callback(LabAction::Choose));
    let app = session.app();
    let Some(run) = app.lab().run() else {
        if app.lab().form().kind() == Kind::Class {
            return class_steps();
        }
        return html! {
            <section class="card empty">
                <p>{ "Press Run. Results appear here as the games arrive." }</p>
                <p class="muted">{ "Any number of workers gives the same result, and so does the command line." }</p>
            </section>
        };
    };
    let report = run.report();
    let is_running = run.status() == RunStatus::Running;
    let onchoose = report.counted.as_ref().map(|_| (*onchoose).clone());
    let command = run.command().to_owned();
    html! {
        <section class="card stack" data-testid="results" data-status={run.status().to_string()}>
            <div class="card-head">
                <h2>{ "Results" }</h2>
                <small>{ status(&app, run) }</small>
                if is_running {
                    <Button label="Cancel" help="Stop now, and keep the results so far." onclick={session.sender(LabAction::Cancel)} />
                }
                <Button label="CSV" help="Save the table." onclick={export(&session, "csv", |run| Some(run.report().sheet.to_csv()))} />
                <Button
                    label="JSON"
                    help={if run.has_json() { "Save the results in full." } else { "This was not kept. Run the experiment again to get it." }}
                    disabled={!run.has_json()}
                    onclick={export(&session, "json", Run::json)}
                />
            </div>
            if is_running {
                <Progress label="Progress" share={run.progress()} />
            }
            if let Some(error) = run.error() {
                <p class="refusal" role="alert">{ format!("The experiment stopped: {error}.") }</p>
            }
            if app.lab().is_outdated() {
                <p class="warn">{ "The settings have changed since this run. Press Run to bring it up to date." }</p>
            }
            if run.is_too_long_to_keep() {
                <p class="warn">{ "This result is too large to keep in the browser. Save it as a file before you leave." }</p>
            }
            <Findings report={report.clone()} chosen={run.chosen_row()} onchoose={onchoose.clone()} />
            { follow_up(&app, run, &onaction) }
            <SheetTable label="Results" sheet={report.sheet.clone()} {onchoose} chosen={run.chosen_row()} />
            <div class="title-bar lab-command">
                <Code text={command.clone()} />
                <Button
                    label="Copy"
                    help="Copy the command that repeats this experiment."
                    onclick={session.copier("The command", Callback::from(move |()| command.clone()))}
                />
            </div>
        </section>
    }
}

fn status(app: &App, run: &Run) -> String {
    let percent = 100.0 * run.progress();
    match (run.status(), app.building()) {
        (RunStatus::Done, _) => "Done.".to_owned(),
        (RunStatus::Cancelled, _) => format!("Stopped at {percent:.0}%. These are the results so far."),
        (RunStatus::Running, Some(building)) => {
            format!("{}: {:.0}%", building.table.activity(), 100.0 * building.progress)
        }
        (RunStatus::Running, None) => format!("{percent:.0}%"),
    }
}

fn export(session: &Session, extension: &'static str, make: fn(&Run) -> Option<String>) -> Callback<()> {
    session.reader(move |app| {
        if let Some(text) = app.lab().run().and_then(make) {
            browser::download(&format!("{}.{extension}", app.lab().form().kind()), text.as_bytes());
        }
    })
}

fn follow_up(app: &App, run: &Run, onaction: &Callback<LabAction>) -> Html {
    if let Some(named) = run.table(app.storage()) {
        let export = move |()| browser::download(&named.name, &named.model.to_file());
        return html! {
            <div class="lab-follow-up row">
                { apply_button(onaction) }
                <Button label="Export table" help="Save the table as a file." onclick={export} />
            </div>
        };
    }
    match run.chosen_row().and_then(|row| run.report().agent(row)) {
        Some(agent) => {
            let is_start = run.form().agents().all(|(_, spec)| *spec == agent.spec);
            let can_compare = matches!(run.form().kind(), Kind::Sweep | Kind::Tune) && !is_start;
            html! { <FollowUp spec={agent.spec.clone()} lineups={run.chosen_lineups().to_vec()} {can_compare} {onaction} /> }
        }
        None if run.report().counted.is_some() => {
            html! { <p class="muted">{ "Choose a point or a row to apply it, save it or watch its games." }</p> }
        }
        None => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct FindingsProps {
    report: Report,
    chosen: Option<usize>,
    onchoose: Option<Callback<usize>>,
}

/// A report's sentences and its chart.
#[component]
fn Findings(props: &FindingsProps) -> Html {
    let (report, chosen, onchoose) = (&props.report, props.chosen, props.onchoose.clone());
    let chart = match &report.figure {
        Figure::None => Html::default(),
        Figure::Lines { axes, series } => {
            html! { <LineChart axes={axes.clone()} lines={ChartLine::list(series)} {onchoose} {chosen} /> }
        }
        Figure::Heat { axes, ticks, values } => html! {
            <HeatMap
                axes={axes.clone()}
                ticks={ticks.clone()}
                values={values.clone()}
                unit={report.measure.unwrap_or_default().unit()}
                is_fewer_better={report.objective().is_some_and(Objective::is_fewer_better)}
                onchoose={onchoose.unwrap_or_default()}
                {chosen}
            />
        },
    };
    html! {
        <>
            <div class="lab-findings">
                for finding in &report.findings {
                    <p>{ with_quotes(&finding.to_string()) }</p>
                }
            </div>
            { chart }
        </>
    }
}
