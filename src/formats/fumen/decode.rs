//! Reading a fumen's pages from its digits, with every index checked.

use super::page::{
    COLOURS, FUMEN_ROWS, HAS_COMMENT, MIRROR, NO_LOCK, ORIENTATIONS, Page, RISE, SAME, anchor, colour, lock,
};
use crate::engine::{Cell, Placement, WIDTH};
use crate::error::{Result, bad_input};

/// Versions differ only in the height of the field.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    V110,
    V115,
}

impl Version {
    fn rows(self) -> usize {
        match self {
            Self::V110 => 21,
            Self::V115 => FUMEN_ROWS,
        }
    }

    /// Those of the rows, and of a garbage row beneath the floor.
    fn cells(self) -> usize {
        (self.rows() + 1) * WIDTH
    }
}

/// Reads a page at a time, so that a long fumen needs no more memory than a short one.
pub(super) struct PageDecoder<'a> {
    /// The digits still to read, each from 0 to 63.
    pub digits: &'a [u8],
    /// How many more pages leave the field as it is.
    pub unchanged: usize,
    version: Version,
    pages_read: usize,
    page: Page,
    garbage_row: [Cell; WIDTH],
}

impl<'a> PageDecoder<'a> {
    pub fn new(digits: &'a [u8], version: Version) -> Self {
        Self { digits, unchanged: 0, version, pages_read: 0, page: Page::default(), garbage_row: Default::default() }
    }

    /// Shows the next page to `visit`.
    pub fn next_page(&mut self, visit: &mut dyn FnMut(&Page)) -> Result<()> {
        self.pages_read += 1;
        let flags = self.read_page().map_err(|error| error.at(format_args!("fumen page {}", self.pages_read)))?;
        visit(&self.page);
        if self.page.locks {
            self.prepare_next_field(flags);
        }
        Ok(())
    }

    /// Returns the page's flags.
    fn read_page(&mut self) -> Result<usize> {
        if self.unchanged > 0 {
            self.unchanged -= 1;
        } else {
            self.read_field()?;
        }
        // From its lowest place up, an action holds a colour (of 8), an orientation (of 4), a cell and the flags.
        let action = self.read_number(3)?;
        let flags = action / 32 / self.version.cells();
        self.page.piece = piece(action, self.version)?;
        self.page.locks = flags & NO_LOCK == 0;
        self.page.comment = if flags & HAS_COMMENT == 0 { None } else { Some(self.read_comment()?) };
        Ok(flags)
    }

    fn prepare_next_field(&mut self, flags: usize) {
        let field = &mut self.page.field;
        lock(field, self.page.piece);
        if flags & RISE != 0 {
            field.raise(std::mem::take(&mut self.garbage_row));
            field.rows[FUMEN_ROWS] = Default::default();
        }
        if flags & MIRROR != 0 {
            for row in &mut field.rows {
                row.reverse();
            }
        }
    }

    /// A number has its lowest digit first.
    fn read_number(&mut self, length: usize) -> Result<usize> {
        let digits = self.digits.split_off(..length).ok_or_else(|| bad_input!("the data is cut off"))?;
        Ok(digits.iter().rev().fold(0, |number, &digit| number * 64 + usize::from(digit)))
    }

    /// A field is runs of cells, each with the same change of colour from the page before.
    fn read_field(&mut self) -> Result<()> {
        let cells = self.version.cells();
        let mut start = 0;
        while start < cells {
            let run = self.read_number(2)?;
            let change = run / cells;
            let length = run % cells + 1;
            if change == SAME && length == cells {
                self.unchanged = self.read_number(1)?;
            }
            // Some editors write a last run that is too long, and other readers ignore the rest of it. One that would
            // paint rows beyond the field is a sign of damage.
            if start + length > cells + WIDTH && change != SAME {
                return Err(bad_input!("the field has too many cells"));
            }
            for index in start..cells.min(start + length) {
                let cell = self.cell(index);
                let changed = (colour(*cell) + change).checked_sub(SAME).and_then(|colour| COLOURS.get(colour));
                *cell = *changed.ok_or_else(|| bad_input!("a cell has no valid colour"))?;
            }
            start += length;
        }
        Ok(())
    }

    fn cell(&mut self, index: usize) -> &mut Cell {
        let from_top = index / WIDTH;
        let rows = self.version.rows();
        let row = if from_top < rows { &mut self.page.field.rows[rows - 1 - from_top] } else { &mut self.garbage_row };
        &mut row[index % WIDTH]
    }

    /// A comment has its length, then five digits for every four characters, which are in base 96 from the space up.
    fn read_comment(&mut self) -> Result<String> {
        let length = self.read_number(2)?;
        let mut escaped = Vec::new();
        while escaped.len() < length {
            let mut four = self.read_number(5)?;
            for _ in 0..4 {
                escaped.push(b' ' + (four % 96) as u8);
                four /= 96;
            }
        }
        Ok(unescape(&escaped[..length]))
    }
}

/// Undoes JavaScript's `escape`, which writes a UTF-16 unit as `%E9` or `%u5B57`.
fn unescape(mut escaped: &[u8]) -> String {
    let hex = |digits: Option<&[u8]>| u16::from_str_radix(str::from_utf8(digits?).ok()?, 16).ok();
    let mut units = Vec::new();
    while let Some(&first) = escaped.first() {
        let (unit, length) = if escaped.starts_with(b"%u")
            && let Some(unit) = hex(escaped.get(2..6))
        {
            (unit, 6)
        } else if first == b'%'
            && let Some(unit) = hex(escaped.get(1..3))
        {
            (unit, 3)
        } else {
            (first.into(), 1)
        };
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}

fn piece(action: usize, version: Version) -> Result<Option<Placement>> {
    let Cell::Piece(piece) = COLOURS[action % 8] else { return Ok(None) };
    let orientation = ORIENTATIONS[action / 8 % 4];
    let cell = action / 32 % version.cells();
    let (dx, dy) = anchor(piece, orientation);
    let x = (cell % WIDTH) as i8 - dx;
    let y = version.rows() as i8 - 1 - (cell / WIDTH) as i8 - dy;
    let placement = Placement { piece, orientation, x, y };
    if placement.cells().iter().any(|&(x, y)| x < 0 || x >= WIDTH as i8 || y < 0) {
        return Err(bad_input!("the piece lies outside the field"));
    }
    Ok(Some(placement))
}
