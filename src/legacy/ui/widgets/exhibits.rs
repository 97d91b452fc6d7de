//! What the PageRank and sub-state agents know: a gallery of surfaces, and a map of learned contours.

use std::cell::Cell;

use yew::prelude::*;

use super::controls::choice;
use super::{el, element, txt};
use crate::agents::pagerank::{Gallery, Surface};
use crate::agents::substate::{Brain, Learner, WINDOWS};
use crate::engine::{Piece, Placement};
use crate::formats::text::grouped;
use crate::lab::Player;
use crate::legacy::protocol::Outcome;
use crate::legacy::session::app::App;
use crate::legacy::ui::paint::COLOURS;

thread_local! {
    /// The part of the map in view: the piece or window, and the first step of the contour from flat.
    static SLICE: Cell<(usize, i8)> = const { Cell::new((5, 0)) };
}

pub(crate) fn exhibit(app: &App, seat: usize) -> Html {
    let Some(exhibit) = app.exhibit.as_ref().filter(|exhibit| exhibit.seat == seat) else { return Html::default() };
    let player = &app.arena.stage.seats[seat].player;
    match (player, &exhibit.query.answer, player.table_key()) {
        (Player::Agent(_, Some(own)), ..) => map(own.table.brain()),
        (_, Some(Ok(Outcome::Brain(brain))), _) => map(brain.brain()),
        (_, Some(Ok(Outcome::Gallery(found))), Some(key)) => gallery(found, key.0.range),
        (_, Some(Err(error)), _) => txt("p", "refusal", error.to_string()),
        _ => txt("p", "muted", "Waiting for the table…"),
    }
}

/// Columns of these heights, perhaps with a piece on them, in a picture `rows` high.
fn skyline(heights: &[u8], rows: u8, piece: Option<Placement>) -> Html {
    let block =
        |x: i8, top: i8, height: u8| format!("M{x} {}h.92v{}h-.92z", rows as i8 - top, f32::from(height) - 0.08);
    let ground: String = (0..).zip(heights).map(|(x, &height)| block(x, height as i8, height + 1)).collect();
    let cells: String = piece.iter().flat_map(|piece| piece.cells()).map(|(x, y)| block(x, y + 1, 1)).collect();
    let colour = COLOURS[piece.map_or(0, |piece| piece.piece as usize)];
    let paths = vec![
        element("path", "", &[("d", &ground), ("fill", "currentColor")], Vec::new()),
        element("path", "", &[("d", &cells), ("fill", colour)], Vec::new()),
    ];
    element(
        "svg",
        "",
        &[
            ("viewBox", &format!("0 0 {} {}", heights.len(), rows + 1)),
            ("preserveAspectRatio", if piece.is_none() && heights.len() > 4 { "none" } else { "xMidYMax" }),
            ("aria-hidden", "true"),
        ],
        paths,
    )
}

fn gallery(gallery: &Gallery, range: u8) -> Html {
    let shelf = |surfaces: &[(Surface, f32)]| {
        let rows = surfaces.iter().flat_map(|(surface, _)| surface.heights(range)).max().unwrap_or(0);
        el(
            "ul",
            "tiles surfaces",
            surfaces.iter().map(|&(surface, rank)| {
                el(
                    "li",
                    "",
                    [
                        skyline(&surface.heights(range), rows, None),
                        txt("b", "", format!("{rank:.2}×")),
                        txt("span", "", surface.id()),
                    ],
                )
            }),
        )
    };
    el(
        "div",
        "exhibit",
        [
            txt(
                "p",
                "muted",
                "The highest ranks, as multiples of the average, with their ids. A good surface has a place for every piece.",
            ),
            shelf(&gallery.best),
            txt("p", "muted", "The lowest. Almost nothing fits on them without a hole."),
            shelf(&gallery.worst),
        ],
    )
}

fn map(brain: &Brain) -> Html {
    let (range, is_table, (subject, first)) =
        (brain.kind.range as i8, brain.kind.learner == Learner::Table, SLICE.get());
    let (first, base) = (first.clamp(-range, range), 2 * range as usize + 1);
    let steps = &["-3", "-2", "-1", "0", "+1", "+2", "+3"][(3 - range) as usize..][..base];
    let (label, help, names) = if is_table {
        (
            "Piece",
            "Each tile is a contour, with this piece's best move and its value.",
            ["I", "J", "L", "O", "S", "T", "Z"],
        )
    } else {
        ("Window", "Each tile is a contour, with its value in this window.", ["1", "2", "3", "4", "5", "6", "7"])
    };
    let entry = |contour| match is_table {
        true => brain.best_placement(contour, Piece::ALL[subject]).map(|(placement, value)| (Some(placement), value)),
        false => Some((None, brain.values[brain.contour_entry(contour, subject % WINDOWS)])),
    };
    let entries: Vec<_> = (0..base * base)
        .map(|rest| (first + range) as usize * base * base + rest)
        .map(|contour| (contour, entry(contour)))
        .collect();
    let values = || entries.iter().filter_map(|(_, entry)| entry.map(|(_, value)| value));
    // Shaded by rank, since a few very low values would make all the others look alike.
    let heat = |value: f32| 100 * values().filter(|&other| other < value).count() / values().count();
    let tile = |&(contour, entry): &(usize, Option<(Option<Placement>, f32)>)| {
        let shade = format!("--heat:{}%", entry.map_or(0, |(_, value)| heat(value)));
        let picture = skyline(&brain.kind.heights(contour), 9, entry.and_then(|(placement, _)| placement));
        element(
            "li",
            "",
            &[("style", &shade)],
            vec![picture, txt("b", "", entry.map_or("?".to_owned(), |(_, value)| grouped(value.into(), 1)))],
        )
    };
    el(
        "div",
        "exhibit",
        [
            choice(label, help, &names, subject, move |_, index| SLICE.set((index, first))),
            choice(
                "First step",
                "The second step grows downwards, the third to the right.",
                steps,
                (first + range) as usize,
                move |_, index| SLICE.set((subject, index as i8 - range)),
            ),
            element(
                "ul",
                "tiles",
                &[("style", &format!("--across:{base}")), ("data-testid", "map")],
                entries.iter().map(tile).collect(),
            ),
        ],
    )
}
