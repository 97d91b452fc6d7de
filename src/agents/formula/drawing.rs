//! Draws a term on the board: the value of its expression at each column or cell.

use super::language::names::Survey;
use super::language::plain::{Evaluation, Scene};
use super::language::program::Formula;
use crate::agents::{Mark, Tone};
use crate::engine::WIDTH;

/// The marks of a formula's drawn term. Where its value is 0 there is none.
pub(super) fn marks(formula: &Formula, scene: &Scene) -> Vec<Mark> {
    let Some((survey, inside)) = formula.drawn().and_then(|term| term.survey()) else { return Vec::new() };
    let evaluation = Evaluation::new(formula, scene);
    let mut marks = Vec::new();
    for x in 0..WIDTH {
        let height = scene.board.height(x);
        // A column's value goes in the cell on top of it.
        let rows = if survey == Survey::Cells { 0..height } else { height..height + 1 };
        for y in rows {
            let value = evaluation.value_at(inside, x, y);
            if value != 0.0 {
                marks.push(Mark::cell(x, y, if value.is_finite() { Tone::Warning } else { Tone::Bad }));
                marks.push(Mark::text_in_cell(x, y, compact(value)));
            }
        }
    }
    marks
}

/// A number that is short enough for a cell: `7`, `0.3`, `120`, `1.2k`, `2e7`.
pub(super) fn compact(value: f32) -> String {
    let two_digits = |value: f32| if value.abs() < 10.0 { (value * 10.0).round() / 10.0 } else { value.round() };
    match value.abs() {
        size if !size.is_finite() => "?".to_owned(),
        0.0 | 0.1..1e3 => two_digits(value).to_string(),
        1e3..1e6 => format!("{}k", two_digits(value / 1e3)),
        _ => format!("{value:.0e}"),
    }
}
