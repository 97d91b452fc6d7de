//! Writing a fumen.

use super::{
    CELLS, DIGITS, FUMEN_ROWS, GUIDELINE_COLOURS, HAS_COMMENT, NO_LOCK, ORIENTATIONS, Page, SAME, anchor, colour, lock,
};
use crate::engine::{Cell, Field, WIDTH};

fn push(digits: &mut Vec<u8>, number: usize, length: usize) {
    digits.extend((0..length).map(|place| (number >> (6 * place) & 63) as u8));
}

/// Writes pages. A fumen has 23 rows: cells above those, and a piece that reaches above them, are left out.
pub(crate) fn encode(pages: impl IntoIterator<Item = Page>) -> String {
    let mut digits = Vec::new();
    let mut left = Field::default();
    // Where the count of the open run of unchanged fields stands.
    let mut unchanged: Option<usize> = None;
    for (number, mut page) in pages.into_iter().enumerate() {
        page.field.rows[FUMEN_ROWS..].fill(Default::default());
        let changes = (0..FUMEN_ROWS).rev().flat_map(|y| page.field.rows[y].into_iter().zip(left.rows[y]));
        let changes: Vec<usize> =
            changes.map(|(now, before)| SAME + colour(now) - colour(before)).chain([SAME; WIDTH]).collect();
        match unchanged.filter(|&at| page.field == left && digits[at] < 63) {
            Some(at) => digits[at] += 1,
            None => {
                changes.chunk_by(|a, b| a == b).for_each(|run| push(&mut digits, run[0] * CELLS + run.len() - 1, 2));
                unchanged = (page.field == left).then_some(digits.len());
                digits.extend(unchanged.map(|_| 0));
            }
        }

        let piece = page.piece.filter(|piece| piece.top() as usize <= FUMEN_ROWS);
        let action = piece.map_or(0, |at| {
            let (dx, dy) = anchor(at.piece, at.orientation);
            let turn = ORIENTATIONS.iter().position(|&known| known == at.orientation).unwrap_or(0);
            colour(Cell::Piece(at.piece))
                + 8 * turn
                + 32 * ((FUMEN_ROWS - 1 - (at.y + dy) as usize) * WIDTH + (at.x + dx) as usize)
        });
        let flags = [(number == 0, GUIDELINE_COLOURS), (!page.comment.is_empty(), HAS_COMMENT), (!page.locks, NO_LOCK)];
        push(
            &mut digits,
            action + 32 * CELLS * flags.iter().map(|&(set, flag)| usize::from(set) * flag).sum::<usize>(),
            3,
        );
        if !page.comment.is_empty() {
            comment(&mut digits, &page.comment);
        }
        left = page.field;
        if page.locks {
            lock(&mut left, piece);
        }
    }
    "v115@".chars().chain(digits.into_iter().map(|digit| char::from(DIGITS[usize::from(digit)]))).collect()
}

fn comment(digits: &mut Vec<u8>, comment: &str) {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    let mut escaped: String = comment.encode_utf16().map(escape).collect();
    escaped.truncate(64 * 64 - 1);
    push(digits, escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        push(digits, four.iter().rev().fold(0, |number, &byte| number * 96 + usize::from(byte - b' ')), 5);
    }
}
