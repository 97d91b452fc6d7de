//! The contents page, which introduces the three ideas.

use strum::VariantArray;
use yew::prelude::*;

use super::parts::link_to;
use crate::engine::{Orientation, Piece, Placement};
use crate::session::app::App;
use crate::session::learn::Chapter;
use crate::session::scene::stack;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Diagram, colour_class};

#[component]
pub(super) fn Contents() -> Html {
    let session = use_session();
    let app = session.app();
    html! {
        <div class="learn-contents">
            <div class="prose">
                <h1 tabindex="-1">{ "How does a computer choose a move?" }</h1>
                <p>
                    { "You glance at the board and see where the piece goes. A computer sees nothing: it needs a recipe. \
                       Here are three very different recipes, and a way to find out which is better. \
                       A program that plays by one is called an " }
                    <b>{ "agent" }</b>
                    { "." }
                </p>
                <p class="prose-aside">
                    { "Each chapter takes about five minutes, and needs no programming. \
                       Every number is worked out on your device, by the same agents that play in the arena." }
                </p>
            </div>
            <ol class="learn-chapters">{ for Chapter::VARIANTS.iter().map(|&chapter| card(&app, chapter)) }</ol>
        </div>
    }
}

fn card(app: &App, chapter: Chapter) -> Html {
    let idea = match chapter {
        Chapter::Moves => "Imagine every place that the piece could go, give each a score, and play the best.",
        Chapter::Surfaces => "Work out beforehand how good every shape of stack is. Then just look it up.",
        Chapter::Rewards => "Start out knowing nothing. Try things, and remember what paid.",
        Chapter::Luck => "One agent beat another. Is it better, or did it get kinder pieces?",
    };
    let sections = chapter.sections();
    html! {
        <li class={classes!("card", "stack", colour_class(chapter as usize))}>
            { emblem(chapter).draw("") }
            <p class="eyebrow">{ format!("Chapter {}", chapter.number()) }</p>
            <h2><a href={link_to(app, sections[0])}>{ chapter.title() }</a></h2>
            <p>{ idea }</p>
            <ol>
                for &section in &sections {
                    <li><a href={link_to(app, section)}>{ section.title() }</a></li>
                }
            </ol>
            <a class="button primary" href={link_to(app, sections[0])}>{ format!("Start chapter {}", chapter.number()) }</a>
        </li>
    }
}

fn emblem(chapter: Chapter) -> Diagram {
    const HEIGHTS: [u8; 10] = [2, 2, 1, 2, 3, 3, 1, 1, 2, 2];
    let blank = Diagram::ruled(HEIGHTS.len(), 5);
    let board = stack(&HEIGHTS);
    match chapter {
        Chapter::Moves => blank.with_move(&board, Placement::at_corner(Piece::T, Orientation::South, 1, 1)),
        Chapter::Surfaces => blank.stack(&board).skyline(0, &HEIGHTS).steps(0, &HEIGHTS),
        Chapter::Rewards => blank
            .with_move(&board, Placement::at_corner(Piece::O, Orientation::North, 6, 1))
            .area("window", [5.0, 0.05, 4.0, 4.9]),
        Chapter::Luck => blank.stack(&stack(&[3, 1, 4, 1, 2, 5, 1, 3, 1, 2])).area("window", [0.05, 1.6, 9.9, 1.4]),
    }
}
