//! One seat of the arena.

use yew::prelude::*;

use super::learning;
use crate::agents::{Method, pagerank, substate};
use crate::engine::End;
use crate::formats::text::brief;
use crate::lab::Player;
use crate::legacy::session::app::{App, Owner};
use crate::legacy::session::seat::Seat;
use crate::legacy::ui::widgets::controls::{button, fold_button, is_open};
use crate::legacy::ui::widgets::seat::{self, count};
use crate::legacy::ui::widgets::{agent, el, exhibits, facts, forecast, txt, when};

const PLACES: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

pub(super) fn view(app: &App, index: usize) -> Html {
    let (stage, spec, owner) = (&app.arena.stage, &app.arena.setup.seats[index], Owner::Seat(index));
    let (seat, more) = (&stage.seats[index], format!("seat{index}"));
    let (is_human, is_pagerank, thinking) = (seat.pilot.is_some(), spec.is(&pagerank::DESIGN), seat.shows_thinking);
    let rate = if stage.status(seat) != "running" || seat.tally.rate == 0.0 {
        "-".to_owned()
    } else if seat.tally.rate < 1e3 {
        brief(seat.tally.rate)
    } else {
        count(seat.tally.rate as u64)
    };
    let mut figures = vec![("Pieces", count(seat.game().pieces())), ("Pieces/s", rate)];
    figures.extend((seat.tally.fallback_moves > 0).then(|| ("Fallback", count(seat.tally.fallback_moves))));
    let four_line = format!("{:.0}%", 400.0 * seat.game().tetrises as f64 / seat.game().lines().max(1) as f64);
    let stacking =
        when(is_pagerank, || facts("figures right", [("No hole", count(seat.tally.clean_run)), ("4-line", four_line)]));
    let shows = button("Thinking", "Draw what the agent sees on its board.").pressed(thinking).does(move |app| {
        app.arena.stage.seats[index].shows_thinking = !thinking;
        app.arena.stage.seats[index].rethink();
    });
    seat::card(
        seat,
        index,
        vec![
            el(
                "div",
                "head",
                [
                    agent::picker(owner, spec),
                    status(seat, spec.design.summary),
                    button("×", "Remove this seat")
                        .sign()
                        .class("quiet")
                        .enabled(stage.seats.len() > 1)
                        .does(move |app| app.remove_seat(index)),
                ],
            ),
            seat::live_board(app, stage, index, figures, el("div", "contents", [stacking, banner(app, index)])),
            when(is_human, || seat::touch_pad(false)),
            when(thinking && !is_human, || seat::insight(&seat.insight.clone().unwrap_or_default(), spec.design)),
            learning::curve(app, index),
            agent::params(app, owner, spec, |param| param.main),
            forecast::panel(app, index),
            el(
                "div",
                "row",
                [
                    agent::presets(app, owner, spec),
                    agent::reset(owner, spec),
                    shows,
                    fold_button(&more, "More", "More settings, and things to do with this game."),
                ],
            ),
            when(is_human, || el("div", "row", [hand_over(app, index)])),
            when(is_open(&more), || {
                el(
                    "div",
                    "more",
                    [
                        actions(app, index),
                        agent::details(app, owner, spec),
                        when(spec.is(&substate::DESIGN), || learning::panel(app, index)),
                        when(is_pagerank, || {
                            exhibit_button(
                                app,
                                index,
                                "Gallery of surfaces",
                                "The best and worst surfaces in the table.",
                            )
                        }),
                        exhibits::exhibit(app, index),
                    ],
                )
            }),
        ],
    )
}

pub(super) fn exhibit_button(app: &App, index: usize, label: &str, help: &str) -> Html {
    button(label, help)
        .class("fold")
        .expanded(app.exhibit.as_ref().is_some_and(|exhibit| exhibit.seat == index))
        .does(move |app| app.toggle_exhibit(index))
}

fn status(seat: &Seat, summary: &str) -> Html {
    match (seat.method(), &seat.player) {
        _ if seat.pilot.is_some() => txt("span", "summary", "You are playing"),
        (Some(Method::Fallback), _) => txt("span", "summary warn", "Recovering: fallback moves"),
        (Some(Method::Explored), _) => txt("span", "summary warn", "Exploring: a random move"),
        (_, Player::Agent(_, Some(_))) => txt("span", "summary", "Your table; links use the built-in one"),
        _ => txt("span", "summary", summary),
    }
}

fn banner(app: &App, index: usize) -> Html {
    let (stage, seat) = (&app.arena.stage, &app.arena.stage.seats[index]);
    if seat.error.is_some() {
        let is_large = seat.player.table_key().is_some_and(|key| key.0.range > 3);
        let smaller = move |app: &mut App| {
            app.arena.setup.seats[index].with("range", 3.0).map(|spec| app.set_agent(Owner::Seat(index), spec))
        };
        return el(
            "div",
            "row",
            [
                when(is_large, || {
                    button("Use range 3", "A table that needs a seventh of the memory.")
                        .tries("The range was not changed", smaller)
                }),
                button("Try again", "Ask the agent again.").does(move |app| app.arena.stage.seats[index].rethink()),
            ],
        );
    }
    let place = stage.places().map(|places| places[index]);
    let ending = match seat.game().end() {
        Some(End::ToppedOut) => "Topped out",
        Some(End::OutOfPieces) => "Out of pieces",
        Some(_) => "Finished",
        None if place.is_some() => "Last one standing",
        None if seat.pilot.is_some() && stage.is_paused() => "Paused. Press Enter or Resume.",
        None => return Html::default(),
    };
    el(
        "div",
        "banner",
        [
            place
                .map(|place| txt("strong", if place == 1 { "good" } else { "" }, PLACES[place - 1]))
                .unwrap_or_default(),
            txt("p", "", ending),
        ],
    )
}

fn hand_over(app: &App, index: usize) -> Html {
    let (seat, allowed) = (&app.arena.stage.seats[index], app.arena.allows_people());
    let (label, help) = match seat.pilot {
        Some(_) => ("Hand back", "Let the agent play on from here."),
        None if allowed => ("Take over", "Play this board yourself, with the arrow keys, Z, X, C and Space."),
        None => ("Take over", "People play under the guideline rules only."),
    };
    let human = seat.pilot.is_none();
    button(label, help)
        .enabled(allowed && !(human && seat.is_over()))
        .does(move |app| app.arena.set_human(index, human))
}

fn actions(app: &App, index: usize) -> Html {
    let seats = &app.arena.stage.seats;
    let watch = |others: Vec<usize>| {
        move |app: &mut App| {
            let games = others.iter().map(|&index| {
                (
                    format!("Seat {}: {}", index + 1, app.arena.stage.seats[index].title()),
                    app.arena.stage.seats[index].record.clone(),
                )
            });
            app.watch(games.collect());
        }
    };
    let against = |other: usize| {
        button(&format!("Differ from seat {}", other + 1), "Jump to the first move where the two disagree.")
            .does(watch(vec![index, other]))
    };
    let own = [
        when(seats[index].pilot.is_none(), || hand_over(app, index)),
        button("Explain move", "Freeze this board in the position view, with every agent's reasons.").does(
            move |app| {
                let Seat { record, player, .. } = &app.arena.stage.seats[index];
                app.analyse(&record.coloured.clone(), Some(player.clone()));
            },
        ),
        button("Watch replay", "Scrub through this game, or save it as a file.").does(watch(vec![index])),
    ];
    el("div", "row", own.into_iter().chain((0..seats.len()).filter(|&other| other != index).map(against)))
}
