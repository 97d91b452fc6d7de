//! Writing a fumen.

use super::page::{
    CELLS, DIGITS, FUMEN_ROWS, GUIDELINE_COLOURS, HAS_COMMENT, NO_LOCK, ORIENTATIONS, Page, SAME, anchor, colour, lock,
};
use crate::engine::{Cell, Field, Placement, WIDTH};

/// Writes pages. A fumen has 23 rows: cells above those, and a piece that reaches above them, are left out.
pub fn encode(pages: impl IntoIterator<Item = Page>) -> String {
    let mut writer = Writer::default();
    for page in pages {
        writer.write_page(page);
    }
    let mut text = "v115@".to_owned();
    text.extend(writer.digits.into_iter().map(|digit| char::from(DIGITS[usize::from(digit)])));
    text
}

#[derive(Default)]
struct Writer {
    digits: Vec<u8>,
    /// The field that the page before leaves.
    previous: Field,
    /// While pages leave the field as it is, the index of the digit that counts them.
    unchanged_count: Option<usize>,
}

impl Writer {
    fn write_page(&mut self, mut page: Page) {
        let mut flags = 0;
        if self.digits.is_empty() {
            flags |= GUIDELINE_COLOURS;
        }
        if page.comment.is_some() {
            flags |= HAS_COMMENT;
        }
        if !page.locks {
            flags |= NO_LOCK;
        }
        page.field.rows[FUMEN_ROWS..].fill(Default::default());
        let piece = page.piece.filter(|piece| piece.top() as usize <= FUMEN_ROWS);

        self.write_field(&page.field);
        self.write_number(piece.map_or(0, piece_number) + 32 * CELLS * flags, 3);
        if let Some(comment) = &page.comment {
            self.write_comment(comment);
        }
        self.previous = page.field;
        if page.locks {
            lock(&mut self.previous, piece);
        }
    }

    /// A number has its lowest digit first.
    fn write_number(&mut self, mut number: usize, length: usize) {
        for _ in 0..length {
            self.digits.push((number % 64) as u8);
            number /= 64;
        }
    }

    fn write_field(&mut self, field: &Field) {
        let is_unchanged = *field == self.previous;
        if is_unchanged
            && let Some(count) = self.unchanged_count
            && self.digits[count] < 63
        {
            self.digits[count] += 1;
            return;
        }
        let mut changes = Vec::with_capacity(CELLS);
        for y in (0..FUMEN_ROWS).rev() {
            for x in 0..WIDTH {
                changes.push(SAME + colour(field.rows[y][x]) - colour(self.previous.rows[y][x]));
            }
        }
        // The garbage row beneath the floor is never used.
        changes.extend([SAME; WIDTH]);
        for run in changes.chunk_by(|a, b| a == b) {
            self.write_number(run[0] * CELLS + run.len() - 1, 2);
        }
        self.unchanged_count = is_unchanged.then_some(self.digits.len());
        if is_unchanged {
            self.digits.push(0);
        }
    }

    /// Escapes a comment as JavaScript's `escape` does, and writes four characters in five digits.
    fn write_comment(&mut self, comment: &str) {
        const LONGEST: usize = 64 * 64 - 1;
        let escape = |unit: u16| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
            Ok(byte) => format!("%{byte:02X}"),
            Err(_) => format!("%u{unit:04X}"),
        };
        let mut escaped: String = comment.encode_utf16().map(escape).collect();
        escaped.truncate(LONGEST);
        self.write_number(escaped.len(), 2);
        for four in escaped.as_bytes().chunks(4) {
            let number = four.iter().rev().fold(0, |number, &byte| number * 96 + usize::from(byte - b' '));
            self.write_number(number, 5);
        }
    }
}

/// From the lowest place up: the colour (of 8), the orientation (of 4) and the cell.
fn piece_number(placement: Placement) -> usize {
    let (dx, dy) = anchor(placement.piece, placement.orientation);
    let cell = (FUMEN_ROWS - 1 - (placement.y + dy) as usize) * WIDTH + (placement.x + dx) as usize;
    let orientation = ORIENTATIONS.iter().position(|&known| known == placement.orientation).unwrap_or(0);
    colour(Cell::Piece(placement.piece)) + 8 * orientation + 32 * cell
}
