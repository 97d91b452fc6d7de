//! One stroke of the brush.

use crate::engine::{Cell, Field, WIDTH};

/// A pointer far outside the board is taken to be this many cells away, which bounds the work of a stroke.
const FARTHEST: i32 = 100;

#[derive(Default)]
pub(super) struct Stroke {
    last: Option<(i32, i32)>,
    /// Decided by the first cell of the board that it meets: a stroke that begins on the brush's own colour erases.
    paint: Option<Cell>,
}

impl Stroke {
    /// Paints every cell on the way from the last point, since a quick hand skips cells between two reports.
    pub fn extend(&mut self, field: &mut Field, rows: u8, brush: Cell, x: i32, y: i32) {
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
