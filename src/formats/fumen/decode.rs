//! Reading a fumen, bare or inside a link, with every index checked.

use percent_encoding::percent_decode_str;

use super::{
    CELLS, COLOURS, DIGITS, FUMEN_ROWS, HAS_COMMENT, MIRROR, NO_LOCK, ORIENTATIONS, Page, RISE, SAME, anchor, colour,
    lock,
};
use crate::engine::{Cell, Placement, WIDTH};
use crate::error::{Result, bad_input, quoted};
use crate::formats::text::Limit;

/// Whether text is meant as a fumen: no board has either sign.
pub(crate) fn is_fumen(text: &str) -> bool {
    text.contains('@') || text.contains("%40")
}

/// Shows each page to `visit`, so that a long fumen needs no more memory than a short one.
pub(crate) fn decode(text: &str, mut visit: impl FnMut(&Page)) -> Result<()> {
    Limit::BOARD.check(text.len() as u64)?;
    let text = percent_decode_str(text).decode_utf8_lossy();
    let Some((_, data)) = text.split_once("115@") else {
        return Err(bad_input!("this is not a fumen of version 115, which starts with `v115@`"));
    };
    let data = data.split(['&', '#', '"', '\'', ')', ']', '>', '`']).next().unwrap_or_default().trim();
    let mut digits = to_digits(data)?;
    // A web form turns `+` into a space. Believe that only of a fumen that makes no sense without it.
    if data.contains(' ') && read(&digits, &mut |_| ()).is_err() {
        digits = to_digits(&data.replace(' ', "+"))?;
    }
    read(&digits, &mut visit)
}

fn to_digits(data: &str) -> Result<Vec<u8>> {
    let digit = |(at, symbol): (usize, char)| {
        let value = DIGITS.iter().position(|&known| char::from(known) == symbol).map(|value| value as u8);
        value.ok_or_else(|| {
            bad_input!(
                "{} at character {} after the `@` cannot be part of a fumen",
                quoted(&symbol.to_string()),
                at + 1
            )
        })
    };
    data.chars().enumerate().filter(|&(_, symbol)| symbol != '?' && !symbol.is_whitespace()).map(digit).collect()
}

struct Reader<'a> {
    digits: &'a [u8],
    page: Page,
    garbage_row: [Cell; WIDTH],
    /// How many more pages leave the field as it is.
    unchanged: usize,
}

fn read(digits: &[u8], visit: &mut dyn FnMut(&Page)) -> Result<()> {
    let mut reader = Reader { digits, page: Page::default(), garbage_row: Default::default(), unchanged: 0 };
    for number in 1.. {
        reader.page(visit).map_err(|error| error.at(format_args!("fumen page {number}")))?;
        if reader.digits.is_empty() {
            break;
        }
    }
    Ok(())
}

impl Reader<'_> {
    fn number(&mut self, length: usize) -> Result<usize> {
        let digits = self.digits.split_off(..length).ok_or_else(|| bad_input!("the data is cut off"))?;
        Ok(digits.iter().rev().fold(0, |number, &digit| number * 64 + usize::from(digit)))
    }

    fn page(&mut self, visit: &mut dyn FnMut(&Page)) -> Result<()> {
        match self.unchanged.checked_sub(1) {
            Some(left) => self.unchanged = left,
            None => self.field()?,
        }
        let action = self.number(3)?;
        let flags = action / 32 / CELLS;
        self.page.piece = piece(action)?;
        self.page.locks = flags & NO_LOCK == 0;
        self.page.comment = if flags & HAS_COMMENT == 0 { String::new() } else { self.comment()? };
        visit(&self.page);
        let field = &mut self.page.field;
        if self.page.locks {
            lock(field, self.page.piece);
            if flags & RISE != 0 {
                field.raise(std::mem::take(&mut self.garbage_row));
                field.rows[FUMEN_ROWS] = Default::default();
            }
            if flags & MIRROR != 0 {
                field.rows.iter_mut().for_each(|row| row.reverse());
            }
        }
        Ok(())
    }

    fn field(&mut self) -> Result<()> {
        let mut at = 0;
        while at < CELLS {
            let run = self.number(2)?;
            let (change, length) = (run / CELLS, run % CELLS + 1);
            if at + length > CELLS {
                return Err(bad_input!("the field has too many cells"));
            }
            if (change, length) == (SAME, CELLS) {
                self.unchanged = self.number(1)?;
            }
            for index in at..at + length {
                let row = (FUMEN_ROWS - 1)
                    .checked_sub(index / WIDTH)
                    .map_or(&mut self.garbage_row, |y| &mut self.page.field.rows[y]);
                let changed = COLOURS.get((colour(row[index % WIDTH]) + change).wrapping_sub(SAME));
                row[index % WIDTH] = *changed.ok_or_else(|| bad_input!("a cell has no valid colour"))?;
            }
            at += length;
        }
        Ok(())
    }

    /// Comments hold four characters in five digits, escaped as by JavaScript's `escape`.
    fn comment(&mut self) -> Result<String> {
        let length = self.number(2)?;
        let mut escaped = Vec::new();
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend([1, 96, 96 * 96, 96 * 96 * 96].map(|place| (four / place % 96) as u8 + b' '));
        }
        let hex = |digits: &[u8]| u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
        let (mut rest, mut units) = (&escaped[..length], Vec::new());
        while let [first, ..] = rest {
            let escape = match rest {
                [b'%', b'u', digits @ ..] => digits.get(..4).and_then(hex).zip(Some(6)),
                [b'%', digits @ ..] => digits.get(..2).and_then(hex).zip(Some(3)),
                _ => None,
            };
            let (unit, used) = escape.unwrap_or(((*first).into(), 1));
            units.push(unit);
            rest = &rest[used..];
        }
        Ok(String::from_utf16_lossy(&units))
    }
}

fn piece(action: usize) -> Result<Option<Placement>> {
    let Cell::Piece(piece) = COLOURS[action % 8] else { return Ok(None) };
    let (orientation, at) = (ORIENTATIONS[action / 8 % 4], action / 32 % CELLS);
    let (dx, dy) = anchor(piece, orientation);
    let placement =
        Placement { piece, orientation, x: (at % WIDTH) as i8 - dx, y: FUMEN_ROWS as i8 - 1 - (at / WIDTH) as i8 - dy };
    let inside = placement.cells().iter().all(|&(x, y)| (x as usize) < WIDTH && (y as usize) < FUMEN_ROWS);
    inside.then_some(Some(placement)).ok_or_else(|| bad_input!("the piece lies outside the field"))
}
