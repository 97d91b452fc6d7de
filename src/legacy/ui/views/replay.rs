//! Replays, with a scrubber.

use std::rc::Rc;

use yew::prelude::*;

use super::lede;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::text::Limit;
use crate::formats::{position, replay};
use crate::legacy::session::app::{App, Feed};
use crate::legacy::session::viewer::{Reel, Viewer};
use crate::legacy::ui::widgets::controls::{Files, button, file_picker};
use crate::legacy::ui::widgets::fields::range;
use crate::legacy::ui::widgets::seat::{self, count};
use crate::legacy::ui::widgets::{el, element, facts, txt, when};

fn open(app: &mut App, files: &Files) -> Result<()> {
    if files.len() > 2 {
        return Err(bad_input!("open one replay, or two to compare"));
    }
    let read = |(name, bytes): &(String, Vec<u8>)| {
        replay::read(bytes).map(|record| (name.clone(), record)).map_err(|error| error.at(name))
    };
    files.iter().map(read).collect::<Result<_>>().map(|games| app.viewer = Viewer::new(games))
}

pub(super) fn view(app: &App) -> Html {
    let viewer = &app.viewer;
    let text = match viewer.difference {
        Some(shared) => format!("These two games first disagree at move {}.", shared + 1),
        None if viewer.reels.len() > 1 => "These two games agree for as long as both last.".to_owned(),
        None => "Every game can be watched again, a move at a time.".to_owned(),
    };
    let picker = file_picker(
        "Open replay",
        "Open a saved replay, or two to compare. Every move is checked.",
        true,
        Limit::FILE,
        Rc::new(open),
    );
    if viewer.reels.is_empty() {
        let hint = "Open a saved replay, or choose “Watch replay” under More in an arena seat, or at the end of your own game.";
        return el(
            "div",
            "",
            [lede("Replays", &text, Html::default()), el("section", "card empty", [txt("p", "", hint), picker])],
        );
    }
    let (at, length) = (viewer.at, viewer.length());
    let reading = format!("{} of {} played", count(at), count(length));
    let seek = Rc::new(|app: &mut App, to: f64| {
        app.viewer.seek(to as u64);
        Ok(())
    });
    let toolbar = el(
        "div",
        "toolbar",
        [
            button(if viewer.playing { "Pause" } else { "Play" }, "Run through the moves.")
                .class("steady")
                .does(|app| app.viewer.toggle()),
            button("‹", "Previous move").sign().enabled(at > 0).does(move |app| app.viewer.seek(at - 1)),
            button("›", "Next move").sign().enabled(at < length).does(move |app| app.viewer.seek(at + 1)),
            el(
                "div",
                "speed",
                [
                    range("Move", "Scrub through the game.", (0.0, length as f64, 1.0), at as f64, &reading, seek),
                    txt("span", "muted", reading),
                ],
            ),
            when(viewer.difference.is_some(), || {
                button("First disagreement", "Jump to the first move that differs.")
                    .does(|app| app.viewer.seek(app.viewer.difference.unwrap_or(0)))
            }),
            picker,
        ],
    );
    el(
        "div",
        "",
        [
            lede("Replays", &text, Html::default()),
            toolbar,
            el("div", "reels", viewer.reels.iter().enumerate().map(|(index, found)| reel(app, index, found))),
        ],
    )
}

fn reel(app: &App, index: usize, reel: &Reel) -> Html {
    let (game, start) = (&reel.table.game, &reel.record.start);
    let player = reel.record.player_at(game.pieces());
    let figures = facts(
        "figures",
        [("Score", count(game.score())), ("Lines", count(game.lines())), ("Pieces", count(game.pieces()))],
    );
    let (agent, name) = (player.parse::<AgentSpec>().ok(), format!("seed-{}", start.seed));
    let fumen = format!("{name}.fumen.txt");
    element(
        "section",
        "card",
        &[
            ("data-testid", "reel"),
            ("data-pieces", &game.pieces().to_string()),
            ("data-lines", &game.lines().to_string()),
        ],
        vec![
            el("div", "head", [txt("h2", "", &reel.title)]),
            seat::board(app, Feed::Reel(index), &format!("The replay of {}", reel.title), vec![figures]),
            txt(
                "p",
                "muted",
                format!(
                    "Player: {}. Rules: {}. Seed: {}.",
                    if player.is_empty() { "none yet" } else { player },
                    start.rules,
                    start.seed
                ),
            ),
            el(
                "div",
                "row",
                [
                    button("Explain move", "Open this position, with every agent's reasons.").does(move |app| {
                        app.analyse(&app.viewer.reels[index].table.clone(), agent.clone().map(Into::into))
                    }),
                    button("Save replay", "Save the whole game as a file.").downloads(move |app| {
                        Some((format!("{name}.replay.json"), replay::write(&app.viewer.reels[index].record).into()))
                    }),
                    button("Save fumen", "Save the game as a fumen, a page for each move.").downloads(move |app| {
                        Some((fumen.clone(), position::game_to_fumen(&app.viewer.reels[index].record).ok()?.into()))
                    }),
                ],
            ),
        ],
    )
}
