//! The round so far, piece by piece.

use strum::VariantArray;
use yew::prelude::*;

use crate::engine::Contest;
use crate::lab::{Figure, Point, Series};
use crate::session::arena::Arena;
use crate::session::stage::{Snapshot, Statistic};
use crate::ui::browser;
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{Button, ChartLine, LineChart, Look, Menu, MenuOption};

#[component]
pub(super) fn LiveChart() -> Html {
    let session = use_actions();
    let chosen = use_state(|| None::<Statistic>);
    let contest = *use_selector(|app| app.arena().shown().setup().contest);
    let stands_still = *use_selector(|app| app.stage().is_some_and(|stage| stage.is_paused() || stage.is_over()));
    let mut statistics = Statistic::VARIANTS.to_vec();
    statistics.retain(|&statistic| statistic != Statistic::RowsLeft || contest == Contest::Dig);
    let statistic = chosen.filter(|statistic| statistics.contains(statistic)).unwrap_or(default_statistic(contest));
    let options = MenuOption::list(&statistics);
    let position = statistics.iter().position(|&listed| listed == statistic).unwrap_or(0);
    let shown = use_selector(move |app| lines(app.arena().shown(), statistic));
    let save = session.reader(move |app| {
        let series = lines(app.arena().shown(), statistic).into_iter().map(|line| line.series).collect();
        browser::download(
            "arena.csv",
            Figure::lines("pieces", &statistic.to_string(), series).sheet().to_csv().as_bytes(),
        );
    });
    html! {
        <section class="card live-chart" aria-label="The round so far">
            <div class="card-head">
                <h2>{ "The round so far" }</h2>
                if stands_still {
                    <Menu
                        label="Chart"
                        help="What the chart shows."
                        {options}
                        chosen={position}
                        onchoose={move |index: usize| chosen.set(Some(statistics[index]))}
                    />
                    <Button label="CSV" help="Save the numbers behind the chart." look={Look::Quiet} onclick={save} />
                }
            </div>
            <LineChart axes={["pieces".to_owned(), statistic.to_string()]} lines={shown.to_vec()} />
        </section>
    }
}

fn default_statistic(contest: Contest) -> Statistic {
    match contest.info() {
        _ if contest == Contest::Dig => Statistic::RowsLeft,
        info if info.sends_garbage => Statistic::Attack,
        info if info.rising_garbage => Statistic::Height,
        info if info.has_winner => Statistic::Points,
        _ => Statistic::Lines,
    }
}

fn lines(arena: &Arena, statistic: Statistic) -> Vec<ChartLine> {
    let series = |name: String, samples: Vec<Snapshot>| {
        let points = samples.iter().map(|sample| Point::at(sample.pieces as f64, sample.read(statistic) as f64));
        Series { name, points: points.collect() }
    };
    let mut lines = Vec::new();
    for seat in arena.stage().seats() {
        if let Some(badge) = arena.round().badge(seat.id()) {
            lines.push(ChartLine {
                series: series(badge.name.clone(), seat.samples()),
                colour: badge.colour,
                is_faint: false,
            });
        }
    }
    if let Some(forecast) = arena.forecast()
        && let Some(badge) = arena.round().badge(forecast.seat())
    {
        let samples = forecast.baseline_snapshots(arena.stage());
        if !samples.is_empty() {
            let name = format!("{} with {}", badge.name, forecast.baseline_name());
            lines.push(ChartLine { series: series(name, samples), colour: badge.colour, is_faint: true });
        }
    }
    lines
}
