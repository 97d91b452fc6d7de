//! The play view: a person's board, perhaps an opponent's, and the choices around them.

use yew::prelude::*;

use super::{handling, lede};
use crate::formats::replay;
use crate::formats::text::{self, grouped};
use crate::legacy::session::app::{App, Button, Owner};
use crate::legacy::session::play::{Mode, PACES, Play};
use crate::legacy::ui::widgets::controls::{button, choice, fold, labelled, switch};
use crate::legacy::ui::widgets::fields::field;
use crate::legacy::ui::widgets::seat::{self, count};
use crate::legacy::ui::widgets::{agent, el, element, facts, txt, when};

const MODES: [(&str, &str); 4] = [
    ("Marathon", "Clear 150 lines while the pieces fall faster and faster."),
    ("Sprint", "Clear 40 lines as fast as you can."),
    ("Score attack", "Score all you can in two minutes."),
    ("Versus", "Clears send garbage to an agent, and its clears to you."),
];

/// Minutes and seconds.
fn clock(seconds: f64, decimals: usize) -> String {
    let ticks = [1.0, 10.0, 100.0][decimals];
    let seconds = (seconds * ticks + 1e-6).floor() / ticks;
    format!(
        "{}:{:0width$.decimals$}",
        (seconds / 60.0) as u64,
        seconds % 60.0,
        width = 2 + decimals + usize::from(decimals > 0)
    )
}

pub(super) fn view(app: &App) -> Html {
    let play = &app.play;
    let (title, goal) = MODES[play.setup.mode as usize];
    el(
        "div",
        "",
        [
            lede(title, goal, Html::default()),
            el(
                "div",
                if play.stage.seats.len() > 1 { "table versus" } else { "table" },
                [own_seat(app), when(play.stage.seats.len() > 1, || rival(app)), sidebar(app)],
            ),
        ],
    )
}

fn own_seat(app: &App) -> Html {
    let (play, seat) = (&app.play, app.play.seat());
    let time = if play.setup.mode == Mode::Attack { Mode::ATTACK_SECONDS - play.seconds } else { play.seconds };
    let rate = format!("{:.2}", seat.game().pieces() as f64 / play.seconds.max(1.0));
    let figures = vec![("Level", seat.game().level().to_string()), ("Time", clock(time, 1)), ("Pieces/s", rate)];
    let (going, human) = (play.is_in_progress(), seat.pilot.is_some());
    let (hand, help) =
        if human { ("Hand over", "Let the agent play your game.") } else { ("Take back", "Play on yourself.") };
    seat::card(
        seat,
        0,
        vec![
            seat::live_board(app, &play.stage, 0, figures, banner(app)),
            seat::touch_pad(seat.game().rules.half_turn),
            el(
                "div",
                "row centred",
                [
                    button("Pause", "Pause the game (Escape).")
                        .enabled(going && !play.stage.is_paused())
                        .does(|app| app.press(Button::Pause, true)),
                    button("Restart", "Start a new game (R).")
                        .class("risky")
                        .enabled(play.started)
                        .does(|app| app.press(Button::Restart, true)),
                    button("Hint", "Show the agent's move as a ghost. The game then sets no personal best.")
                        .enabled(going && human)
                        .does(|app| app.play.ask_hint()),
                    button(hand, help).enabled(going).does(move |app| app.play.set_human(!human)),
                ],
            ),
        ],
    )
}

fn rival(app: &App) -> Html {
    let (stage, seat) = (&app.play.stage, &app.play.stage.seats[1]);
    let figures = vec![("Sent", count(seat.game().attack)), ("Pieces/s", format!("{:.1}", stage.pace))];
    seat::card(
        seat,
        1,
        vec![
            seat::live_board(app, stage, 1, figures, Html::default()),
            el(
                "p",
                "muted centred",
                [seat.title().into(), txt("span", "", format!(", {} pace", PACES[app.play.setup.pace].0))],
            ),
        ],
    )
}

fn outcome(play: &Play) -> &'static str {
    match play.stage.places().as_deref() {
        Some([1, 1]) => "A draw",
        Some([1, _]) => "You win",
        Some(_) => "You lose",
        None if play.reached_goal() && play.setup.mode == Mode::Attack => "Time is up",
        None if play.reached_goal() => "Finished",
        None => "Game over",
    }
}

fn banner(app: &App) -> Html {
    let play = &app.play;
    let start = |label| button(label, "Or press Enter.").class("primary").does(|app| app.press(Button::Start, true));
    let watch = || {
        button("Watch replay", "Scrub through this game.").does(|app| {
            app.watch(app.play.stage.seats.iter().map(|seat| (seat.title().to_owned(), seat.record.clone())).collect())
        })
    };
    if !play.started {
        let (title, goal) = MODES[play.setup.mode as usize];
        return el(
            "div",
            "banner",
            [
                el("div", "on-phone", [txt("strong", "", title), txt("p", "", goal)]),
                start("Start"),
                txt("p", "keyboard", "or press Enter"),
            ],
        );
    }
    if play.is_in_progress() {
        let explain = button("Explain move", "Open this board in the position view.").does(|app| {
            app.play.assisted = true;
            app.analyse(&app.play.seat().record.coloured.clone(), Some(app.play.seat().player.clone()));
        });
        let end = button("End game", "Give up, and see the result.").does(|app| app.play.stage.stop());
        return when(play.stage.is_paused(), || {
            el("div", "banner", [txt("strong", "", "Paused"), start("Resume"), explain, end])
        });
    }
    let (game, is_sprint) = (play.seat().game(), play.setup.mode == Mode::Sprint && play.reached_goal());
    let result = if is_sprint { clock(play.seconds, 2) } else { format!("{} points", grouped(game.score() as f64, 0)) };
    let note = if play.is_new_best {
        "A new personal best!"
    } else if play.assisted {
        "With help, so no personal best"
    } else {
        ""
    };
    element(
        "div",
        "banner",
        &[("role", "status"), ("data-testid", "result")],
        vec![
            txt("strong", "", outcome(play)),
            txt("p", "", result),
            play.stage
                .seats
                .get(1)
                .map(|rival| {
                    let (sent, taken, pace) = (game.attack, rival.game().attack, PACES[play.setup.pace].0);
                    txt("p", "", format!("Garbage: {sent} to {taken} against {} at {pace} pace", rival.title()))
                })
                .unwrap_or_default(),
            txt("p", if play.is_new_best { "good" } else { "muted" }, note),
            start("Play again"),
            watch(),
            button("Save replay", "Save this game as a file.")
                .downloads(|app| Some(("game.replay.json".to_owned(), replay::write(&app.play.seat().record).into()))),
        ],
    )
}

fn sidebar(app: &App) -> Html {
    let (setup, going) = (&app.play.setup, app.play.is_in_progress());
    let mode = |mode: Mode| {
        let (title, help) = MODES[mode as usize];
        button(title, help).pressed(setup.mode == mode).enabled(!going || app.play.stage.is_paused()).does(move |app| {
            app.play.setup.mode = mode;
            app.prepare_game();
        })
    };
    let paces: Vec<String> = PACES.iter().map(|(name, pace)| format!("{name}, {pace} a second")).collect();
    let paces: Vec<&str> = paces.iter().map(String::as_str).collect();
    let set_seed = |app: &mut App, text: &str| {
        app.play.setup.seed = Some(text)
            .filter(|text| !text.trim().is_empty())
            .map(|text| text::whole("the seed", text, 0..=u64::MAX))
            .transpose()?;
        Ok(())
    };
    let score = |best: Option<u64>| best.map_or("-".to_owned(), |score| grouped(score as f64, 0));
    let sprint = app.bests.sprint_milliseconds.map_or("-".to_owned(), |best| clock(best as f64 / 1e3, 2));
    el(
        "section",
        "card side",
        [
            txt("h2", "", "Mode"),
            el("div", "row tabs", Mode::ALL.map(mode)),
            txt("h2", "", "Personal bests"),
            facts(
                "insight",
                [
                    ("Marathon", score(app.bests.marathon_score)),
                    ("Sprint", sprint),
                    ("Score attack", score(app.bests.attack_score)),
                ],
            ),
            txt("h2", "", "Opponent and helper"),
            labelled(
                "Agent",
                "It plays against you, gives hints and stands in.",
                el(
                    "div",
                    "row",
                    [agent::picker(Owner::Opponent, &setup.agent), agent::presets(app, Owner::Opponent, &setup.agent)],
                ),
            ),
            choice("Pace", "How many pieces it places.", &paces, setup.pace, |app, pace| app.play.set_pace(pace)),
            fold("opponent", "Its settings", "The agent's weights.", || {
                agent::params(app, Owner::Opponent, &setup.agent, |param| !param.learning)
            }),
            handling::keys(app),
            fold("handling", "Handling", "Key repeat, soft drop, the half turn and the seed.", || {
                el(
                    "div",
                    "",
                    [
                        handling::timings(app),
                        field(
                            "Seed",
                            "Leave it empty for new pieces every game.",
                            &setup.seed.map_or(String::new(), |seed| seed.to_string()),
                            set_seed,
                        ),
                    ],
                )
            }),
            switch("Mute", "Switch the sound off.", app.settings.muted, |app, on| app.settings.muted = on),
        ],
    )
}
