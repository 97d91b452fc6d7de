//! The garbage in a fumen. A fumen has no rules, so its grey rows must tell what it was played for.

use crate::engine::{Aim, DigRows, Field, Rules, WIDTH};
use crate::error::Result;
use crate::formats::fumen;

/// A grey drawing of a set-up may have a few rows that look like garbage.
const MIN_ROWS_UNDER_A_STACK: u32 = 4;
/// What is taken to be left of a race that the fumen breaks off.
const UNKNOWN_ROWS: u32 = 100;

#[derive(Default)]
pub(super) struct FumenGarbage {
    /// Whether the first move is made on garbage, so that it can be judged as a dig.
    pub can_be_dug: bool,
    /// A dig if that garbage is a race's, a battle if any other rises, and otherwise points.
    pub aim: Aim,
    /// The rows of garbage that each move clears.
    dug: Vec<u8>,
    left_at_end: u32,
}

impl FumenGarbage {
    pub fn read(text: &str) -> Result<Self> {
        let mut garbage = Self::default();
        let mut has_cleared = true;
        let mut are_rows_coming = true;
        let mut standing_at_end = 0;
        fumen::decode(text, |page| {
            let Some(placement) = page.piece.filter(|_| page.locks) else { return };
            let standing = page.field.garbage_rows();
            if garbage.dug.is_empty() {
                garbage.can_be_dug = standing > 0;
                garbage.aim = if looks_like_a_race(&page.field) { Aim::Dig } else { Aim::Points };
            } else if standing > standing_at_end && garbage.aim == Aim::Points {
                garbage.aim = Aim::Battle;
            }
            let mut rows = DigRows { standing, to_come: UNKNOWN_ROWS };
            // Fewer stand than a race would have dealt, so it has run out.
            are_rows_coming &= rows.due(has_cleared, Rules::GUIDELINE.height) == 0;

            let mut board = page.field.board();
            board.place(placement);
            rows.clear(board.full_rows());
            has_cleared = board.full_rows() != 0;
            garbage.dug.push((standing - rows.standing) as u8);
            standing_at_end = rows.standing;
        })?;
        garbage.left_at_end = standing_at_end + if are_rows_coming { UNKNOWN_ROWS } else { 0 };
        Ok(garbage)
    }

    /// The rows that are still to be cleared before a move, which is counted from 0.
    pub fn rows_left(&self, index: usize) -> u16 {
        let most = u32::from(Rules::MAX_DIG_ROWS);
        let mut rows = self.left_at_end;
        for &dug in self.dug.iter().skip(index) {
            rows += u32::from(dug);
            if rows >= most {
                break;
            }
        }
        rows.min(most) as u16
    }
}

/// A race never has one hole on another, as a battle's garbage and a stack with a well do.
fn looks_like_a_race(field: &Field) -> bool {
    let (rows, board) = (field.garbage_rows(), field.board());
    let hole = |y: u32| (0..WIDTH as i8).find(|&x| !board.is_filled(x, y as i8));
    let is_bare = rows > 0 && rows as usize == field.height();
    (is_bare || rows >= MIN_ROWS_UNDER_A_STACK) && (1..rows).all(|y| hole(y) != hole(y - 1))
}
