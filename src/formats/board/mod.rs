//! Boards as rows of text, top to bottom.

mod cells;
mod layout;

#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use self::cells::Alphabet;
use super::text::{self, Limit};
use crate::engine::{Board, Cell, Field, ROWS, WIDTH};
use crate::error::{Error, Result, bad_input};

/// Reads a board. A text with no rows is an empty board.
pub(crate) fn parse(text: &str) -> Result<Field> {
    Limit::BOARD.check(text.len() as u64)?;
    let rows = layout::find_rows(&text::tidy(text))?;
    if rows.len() > ROWS {
        return Err(bad_input!("a board has at most {ROWS} rows, but this has {}", rows.len()));
    }
    let alphabet = Alphabet::of(&rows)?;
    let mut field = Field::default();
    for (from_top, row) in rows.iter().enumerate() {
        field.rows[rows.len() - 1 - from_top] = alphabet.read(row)?;
    }
    Ok(field)
}

/// The rows from the highest filled one down.
pub(crate) fn rows(field: &Field) -> Vec<String> {
    let symbol = |cell: &Cell| match cell {
        Cell::Empty => '.',
        Cell::Garbage => 'X',
        Cell::Piece(piece) => piece.letter(),
    };
    field.rows[..field.height()].iter().rev().map(|row| row.iter().map(symbol).collect()).collect()
}

/// Reads rows from top to bottom: `.`, `_` or a space is empty, and `X`, `#`, `G` or a piece's letter is filled.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text).map(|field| field.board())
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
