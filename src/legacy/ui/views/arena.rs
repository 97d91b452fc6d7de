//! The arena: its toolbar, its seats and the comparison beneath them.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::{arena_seat, lede};
use crate::engine::Contest;
use crate::engine::End;
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::{Figure, Point, Series};
use crate::legacy::session::app::App;
use crate::legacy::session::arena::{CONTESTS, MAX_SEATS, SPEEDS};
use crate::legacy::session::seat::{Sample, Seat};
use crate::legacy::session::stage::Stage;
use crate::legacy::ui::widgets::controls::{button, fold_button, is_open, menu, switch};
use crate::legacy::ui::widgets::fields::{field, range};
use crate::legacy::ui::widgets::seat::count;
use crate::legacy::ui::widgets::{chart, el, element, results, rules, txt, when};
use crate::order::sort_by;

thread_local! {
    /// The chart's measure, as an index into `Sample::NAMES`.
    static MEASURE: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn view(app: &App) -> Html {
    let seats = (0..app.arena.stage.seats.len()).map(|index| arena_seat::view(app, index)).collect();
    el(
        "div",
        "",
        [
            headline(app),
            toolbar(app),
            when(is_open("rules"), || setup(app)),
            when(app.arena.stage.seats.len() > 1, || scores(&app.arena.stage)),
            element(
                "div",
                "seats",
                &[("style", &format!("--seats:{}", [1, 2, 3, 2, 3, 3][app.arena.stage.seats.len() - 1]))],
                seats,
            ),
            comparison(app),
        ],
    )
}

fn name(stage: &Stage, index: usize) -> String {
    let title = stage.seats[index].title();
    if stage.seats.iter().filter(|seat| seat.title() == title).count() > 1 {
        format!("{title} (seat {})", index + 1)
    } else {
        title.to_owned()
    }
}

/// A phone shows one board at a time, so this keeps the whole contest in view.
fn scores(stage: &Stage) -> Html {
    let entry = |(index, seat): (usize, &Seat)| {
        let standing = match stage.contest {
            _ if seat.game().end() == Some(End::ToppedOut) => "out".to_owned(),
            Some(Contest::Race) | None => count(seat.game().score()),
            Some(_) => format!("{} high", seat.game().board.max_height()),
        };
        button(&format!("{}\n{standing}", seat.title()), "Go to this board.")
            .does(move |app| app.arena.spotlight = Some(index))
    };
    el("div", "scores on-phone", stage.seats.iter().enumerate().map(entry))
}

fn headline(app: &App) -> Html {
    let (stage, pieces) = (&app.arena.stage, app.arena.setup.pieces);
    let (title, goal) = match stage.contest {
        Some(Contest::Race) => ("Score race", format!("The best score after {pieces} pieces wins.")),
        Some(Contest::Survival) => {
            ("Survival", "Garbage rises faster and faster; the last one standing wins.".to_owned())
        }
        Some(Contest::Battle) => {
            ("Battle", "Clears send garbage to the next board; the last one standing wins.".to_owned())
        }
        None | Some(Contest::Open) => ("Open play", "Each plays on for as long as it can.".to_owned()),
    };
    if !stage.is_over() {
        let tour = element("a", "", &[("href", "#/position?tour=1")], vec!["How do they think?".into()]);
        return lede(
            title,
            &format!("Programs play the same pieces. {goal} Move a slider and watch the play change."),
            tour,
        );
    }
    let places = stage.places().unwrap_or_default();
    let winners: Vec<String> =
        (0..places.len()).filter(|&index| places[index] == 1).map(|index| name(stage, index)).collect();
    let result = match &winners[..] {
        [] => "Every game has ended.".to_owned(),
        [you] if you == "You" => "You win.".to_owned(),
        [winner] => format!("{winner} wins."),
        _ => format!("A tie between {}.", winners.join(" and ")),
    };
    let rematch = button("Rematch", "The same players on new pieces.").class("primary").does(App::new_seed);
    element("div", "lede result", &[("role", "status")], vec![txt("h1", "", title), txt("p", "", result), rematch])
}

fn toolbar(app: &App) -> Html {
    let (arena, paused) = (&app.arena, app.arena.stage.is_paused());
    let reading = if arena.setup.pace().is_finite() {
        format!("{} a second", SPEEDS[arena.setup.speed])
    } else {
        "top speed".to_owned()
    };
    let set_speed =
        Rc::new(|app: &mut App, index: f64| app.arena.set("speed", SPEEDS[(index as usize).min(SPEEDS.len() - 1)]));
    let speed = range(
        "Speed",
        "Pieces a second for every agent.",
        (0.0, (SPEEDS.len() - 1) as f64, 1.0),
        arena.setup.speed as f64,
        &reading,
        set_speed,
    );
    let contests = CONTESTS.into_iter().zip(["Score race", "Survival", "Battle", "Open play"]);
    el(
        "div",
        "toolbar",
        [
            button(if paused { "Resume" } else { "Pause" }, "Stop or restart every board.")
                .class("steady")
                .does(move |app| app.arena.stage.set_paused(!paused)),
            button("Step", "Pause, and play one piece on each board.").does(|app| app.arena.stage.step()),
            button("Replay seed", "Start again on the same pieces.").does(|app| app.arena.restart()),
            button("New seed", "Start again on other pieces.").does(App::new_seed),
            el("div", "speed", [txt("span", "name", "Speed"), speed, txt("span", "muted", reading)]),
            menu("Contest", "What the seats compete for.", contests, arena.setup.contest_index(), |app, index| {
                app.mark_history();
                app.arena.set("contest", CONTESTS[index]).ok();
            }),
            button("Add seat", "Add a board, up to six, and start again.")
                .enabled(arena.setup.seats.len() < MAX_SEATS)
                .does(|app| app.arena.add_seat()),
            fold_button("rules", "Rules", "The rule set, the seed and the length of a round."),
        ],
    )
}

fn setup(app: &App) -> Html {
    let setup = &app.arena.setup;
    let number = |label, help, key: &'static str, value: u64| {
        field(label, help, &value.to_string(), move |app, text| app.arena.set(key, text))
    };
    el(
        "section",
        "card wide",
        [
            rules::editor(setup.rules, |app, rules| _ = app.arena.set("rules", &rules.to_string())),
            el(
                "div",
                "params rules",
                [
                    number("Seed", "The same seed deals the same pieces.", "seed", setup.seed),
                    number("Game", "Which of the seed's games, from 0.", "game", setup.game),
                    number("Pieces", "The round ends after this many.", "pieces", setup.pieces),
                    switch(
                        "Keep going",
                        "Start a rematch by itself when a round ends.",
                        app.arena.keeps_going,
                        |app, on| app.arena.keeps_going = on,
                    ),
                ],
            ),
        ],
    )
}

fn figure(stage: &Stage) -> Figure {
    let measure = MEASURE.get();
    let series = stage.seats.iter().enumerate().map(|(index, seat)| {
        let samples = seat.samples.iter().copied().chain([Sample::of(seat.game())]);
        Series {
            name: name(stage, index),
            points: samples.map(|sample| Point::at(sample.pieces as f64, sample.values[measure])).collect(),
        }
    });
    Figure::lines("pieces", Sample::NAMES[measure], series.collect())
}

fn standings(stage: &Stage) -> Sheet {
    let places = stage.contest.map(|contest| contest.places(&stage.games()));
    let mut order: Vec<usize> = (0..stage.seats.len()).collect();
    places.iter().for_each(|places| sort_by(&mut order, |&a, &b| places[a].cmp(&places[b])));
    let row = |index: usize| {
        let (seat, game) = (&stage.seats[index], stage.seats[index].game());
        let out = if game.end() == Some(End::ToppedOut) { " (out)" } else { "" };
        let mut row = vec![
            places.as_ref().map_or(Entry::Blank, |places| Entry::Count(places[index] as u64)),
            Entry::Text(name(stage, index) + out),
        ];
        row.extend(
            [game.score(), game.lines(), game.pieces(), game.attack, seat.tally.fallback_moves].map(Entry::Count),
        );
        row.push(Entry::Number(1e3 * seat.tally.thinking_seconds / seat.tally.thought_moves.max(1) as f64));
        row
    };
    Sheet {
        rows: order.into_iter().map(row).collect(),
        ..Sheet::new(["place", "player", "score", "lines", "pieces", "garbage", "fallback", "ms a move"])
    }
}

fn comparison(app: &App) -> Html {
    let stage = &app.arena.stage;
    el(
        "div",
        "pair",
        [
            el(
                "section",
                "card",
                [
                    el(
                        "div",
                        "head",
                        [
                            txt("h2", "", "Piece by piece"),
                            menu(
                                "Chart",
                                "What the chart shows.",
                                Sample::NAMES.map(|name| (name, name)),
                                MEASURE.get(),
                                |_, index| MEASURE.set(index),
                            ),
                            button("CSV", "Save the numbers behind the chart.").downloads(|app| {
                                Some(("arena.csv".to_owned(), figure(&app.arena.stage).sheet().to_csv().into()))
                            }),
                        ],
                    ),
                    chart::figure(&figure(stage), 580.0, None),
                ],
            ),
            element(
                "section",
                "card",
                &[("data-testid", "standings")],
                vec![
                    el("div", "head", [txt("h2", "", if stage.is_over() { "Final standings" } else { "Standings" })]),
                    results::table("Standings", &standings(stage), None),
                    el(
                        "p",
                        "muted",
                        [
                            format!(
                                "Rules: {}. Seed: {}. One round proves little: ",
                                app.arena.setup.rules, app.arena.setup.seed
                            )
                            .into(),
                            button(
                                "hold a tournament",
                                "Play these seats against each other on many seeds, in the lab.",
                            )
                            .class("link")
                            .enabled(stage.seats.len() > 1)
                            .does(App::hold_tournament),
                            ".".into(),
                        ],
                    ),
                ],
            ),
        ],
    )
}
