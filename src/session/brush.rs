//! Painting on a board, by the pointer or the keyboard.

use crate::engine::{Cell, Field, WIDTH};

/// A pointer far outside the board is taken to be this many cells away, which bounds the work of a stroke.
const FARTHEST: i32 = 100;

/// What the pointer or the keyboard does to a board. Cells count from its lower left.
#[derive(Clone, Copy, Debug)]
pub enum BoardInput {
    /// The pointer is down on this cell, which may be outside the board.
    Point { x: i32, y: i32 },
    /// The pointer has come up.
    Release,
    /// An arrow key.
    Nudge { dx: i32, dy: i32 },
    /// Space or Enter.
    Press,
}

pub(super) struct Brush {
    pub colour: Cell,
    /// The cell that the keyboard paints.
    pub cursor: Option<(i32, i32)>,
    stroke: Stroke,
}

impl Default for Brush {
    fn default() -> Self {
        Self { colour: Cell::Garbage, cursor: None, stroke: Stroke::default() }
    }
}

impl Brush {
    pub fn handle(&mut self, input: BoardInput, field: &mut Field, rows: u8) {
        let (x, y) = self.cursor.unwrap_or_default();
        match input {
            BoardInput::Point { x, y } => self.stroke.extend(field, rows, self.colour, x, y),
            BoardInput::Release => self.stroke = Stroke::default(),
            BoardInput::Nudge { dx, dy } => {
                self.cursor = Some(((x + dx).clamp(0, WIDTH as i32 - 1), (y + dy).clamp(0, i32::from(rows) - 1)));
            }
            BoardInput::Press => {
                self.cursor = Some((x, y));
                Stroke::default().extend(field, rows, self.colour, x, y);
            }
        }
    }
}

#[derive(Default)]
struct Stroke {
    last: Option<(i32, i32)>,
    /// Decided by the first cell of the board that it meets: a stroke that begins on the brush's own colour erases.
    paint: Option<Cell>,
}

impl Stroke {
    /// Paints every cell on the way from the last point, since a quick hand skips cells between two reports.
    fn extend(&mut self, field: &mut Field, rows: u8, brush: Cell, x: i32, y: i32) {
        let to = (x.clamp(-FARTHEST, FARTHEST), y.clamp(-FARTHEST, FARTHEST));
        let from = self.last.replace(to).unwrap_or(to);
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
        for step in 0..=steps {
            let share = f64::from(step) / f64::from(steps.max(1));
            let between = |from: i32, to: i32| from + (f64::from(to - from) * share).round() as i32;
            let (x, y) = (between(from.0, to.0), between(from.1, to.1));
            if (0..WIDTH as i32).contains(&x) && (0..i32::from(rows)).contains(&y) {
                let cell = &mut field.rows[y as usize][x as usize];
                *cell = *self.paint.get_or_insert(if *cell == brush { Cell::Empty } else { brush });
            }
        }
    }
}
