//! A heat map of what a brain has learned, one slice of its contours at a time.

use super::brain::{Brain, Learner, WINDOWS};
use crate::agents::table_picture::{Selector, TablePicture, Tile, TileGrid};
use crate::engine::{Piece, Placement};

/// The tallest contour with a piece on it.
const ROWS: u8 = 9;

/// What the brain holds for one contour.
#[derive(Clone, Copy)]
struct ContourValue {
    best_move: Option<Placement>,
    value: f32,
}

/// `chosen` is the subject, which is a piece or a window, and then the first step of the contours.
pub fn table_picture(brain: &Brain, chosen: &[usize]) -> TablePicture {
    let range = i32::from(brain.kind.range);
    let steps: Vec<String> =
        (-range..=range).map(|step| if step > 0 { format!("+{step}") } else { step.to_string() }).collect();
    let across = steps.len();
    let subject = subject_selector(brain.kind.learner, chosen.first().copied());
    let first_step = Selector {
        label: "First step".to_owned(),
        help: "The step between the first two columns.".to_owned(),
        options: steps,
        chosen: chosen.get(1).map_or(across / 2, |&step| step.min(across - 1)),
    };

    let contours = first_step.chosen * across * across..(first_step.chosen + 1) * across * across;
    let entries: Vec<Option<ContourValue>> =
        contours.clone().map(|contour| entry(brain, contour, subject.chosen)).collect();
    let values: Vec<f32> = entries.iter().flatten().map(|entry| entry.value).collect();
    // Shaded by rank, since a few very low values would make all the others look alike.
    let heat = |value: f32| values.iter().filter(|&&other| other < value).count() as f32 / values.len() as f32;
    let tiles = contours.zip(entries).map(|(contour, entry)| Tile {
        heights: brain.kind.heights(contour).into(),
        piece: entry.and_then(|entry| entry.best_move),
        value: entry.map_or("?".to_owned(), |entry| format!("{:.1}", entry.value)),
        note: String::new(),
        heat: Some(entry.map_or(0.0, |entry| heat(entry.value))),
    });
    let caption = format!("{} The second step grows downwards, the third to the right.", subject.help);
    let grid = TileGrid { caption, across, rows: ROWS, tiles: tiles.collect() };
    TablePicture { selectors: vec![subject, first_step], grids: vec![grid] }
}

fn subject_selector(learner: Learner, chosen: Option<usize>) -> Selector {
    let mut selector = match learner {
        Learner::Table => Selector {
            label: "Piece".to_owned(),
            help: "Each tile is a contour, with this piece's best move and its value.".to_owned(),
            options: Piece::ALL.iter().map(|piece| piece.letter().to_string()).collect(),
            chosen: Piece::T as usize,
        },
        Learner::Td => Selector {
            label: "Window".to_owned(),
            help: "Each tile is a contour, with its value in this window.".to_owned(),
            options: (1..=WINDOWS).map(|window| window.to_string()).collect(),
            chosen: WINDOWS / 2,
        },
    };
    if let Some(chosen) = chosen {
        selector.chosen = chosen.min(selector.options.len() - 1);
    }
    selector
}

/// There is none where the table learner has never tried the piece.
fn entry(brain: &Brain, contour: usize, subject: usize) -> Option<ContourValue> {
    match brain.kind.learner {
        Learner::Table => {
            let (placement, value) = brain.best_placement(contour, Piece::ALL[subject])?;
            Some(ContourValue { best_move: Some(placement), value })
        }
        Learner::Td => {
            Some(ContourValue { best_move: None, value: brain.values[brain.contour_entry(contour, subject)] })
        }
    }
}
