//! Boards as rows of text, top to bottom.

mod cells;
mod layout;

#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use self::cells::Alphabet;
use crate::engine::{Board, Cell, Field, ROWS, WIDTH};
use crate::error::{Error, ParseError, Result};
use crate::text::{self, Limit};

/// Reads a board. A text with no rows is an empty board.
pub fn parse(text: &str) -> Result<Field, ParseError> {
    Limit::BOARD.check(text.len() as u64)?;
    let rows = layout::find_rows(&text::tidy(text))?;
    if rows.len() > ROWS {
        return Err(ParseError::TooLarge(format!("a board has at most {ROWS} rows, but this has {}", rows.len())));
    }
    let alphabet = Alphabet::of(&rows)?;
    let mut field = Field::default();
    for (from_top, row) in rows.iter().enumerate() {
        field.rows[rows.len() - 1 - from_top] = alphabet.read(row)?;
    }
    Ok(field)
}

/// The rows from the highest filled one down.
pub fn rows(field: &Field) -> Vec<String> {
    let symbol = |cell: &Cell| match cell {
        Cell::Empty => '.',
        Cell::Garbage => 'X',
        Cell::Piece(piece) => piece.letter(),
    };
    field.rows[..field.height()].iter().rev().map(|row| row.iter().map(symbol).collect()).collect()
}

impl Board {
    /// Reads a board as [`str::parse`] does, but with an error that can be matched.
    ///
    /// # Errors
    /// If the text is too large, or a line is no row or could be read in two ways.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        parse(text).map(|field| field.board())
    }
}

/// Reads rows from top to bottom: `.`, `_` or a space is empty, and `X`, `#`, `G` or a piece's letter is filled.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::parse(text)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in (0..self.max_height() as i8).rev() {
            let row: String = (0..WIDTH as i8).map(|x| if self.is_filled(x, y) { 'X' } else { '.' }).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}
