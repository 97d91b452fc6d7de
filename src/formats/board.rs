//! Boards as rows of text, top to bottom.

use std::fmt;
use std::str::FromStr;

use super::text::{self, Limit};
use crate::engine::{Board, Cell, Field, Piece, ROWS, WIDTH};
use crate::error::{Error, Result, bad_input, quoted};

pub(crate) fn parse(text: &str) -> Result<Field> {
    Limit::BOARD.check(text.len() as u64)?;
    let text = text::tidy(text);
    let mut lines: Vec<(usize, &str)> =
        (1..).zip(text.lines().map(str::trim_end)).skip_while(|(_, line)| line.is_empty()).collect();
    while lines.pop_if(|(_, line)| line.is_empty()).is_some() {}
    let is_border = |line: &str| line.contains('-') && line.chars().all(|c| "-+| ".contains(c));
    lines.pop_if(|(_, line)| is_border(line));
    let lines = &lines[usize::from(lines.first().is_some_and(|(_, line)| is_border(line)))..];
    if lines.len() > ROWS {
        return Err(bad_input!("a board has at most {ROWS} rows, but this has {}", lines.len()));
    }
    let mut field = Field::default();
    for (y, &(number, line)) in (0..lines.len()).rev().zip(lines) {
        field.rows[y] = parse_row(line).map_err(|error| error.at(format_args!("line {number}")))?;
    }
    Ok(field)
}

fn parse_row(line: &str) -> Result<[Cell; WIDTH]> {
    let inside = line.trim_start().strip_prefix('|').unwrap_or(line);
    let mut row = [Cell::Empty; WIDTH];
    for (x, symbol) in inside.strip_suffix('|').unwrap_or(inside).chars().enumerate() {
        let cell = match symbol {
            '.' | '_' | ' ' => Some(Cell::Empty),
            'X' | 'x' | '#' | 'G' | 'g' => Some(Cell::Garbage),
            _ => Piece::from_letter(symbol).map(Cell::Piece),
        };
        let cell = cell.ok_or_else(|| {
            bad_input!(
                "{} in column {} is not a cell; use `.` for empty and `X` for filled",
                quoted(&symbol.to_string()),
                x + 1
            )
        })?;
        *row.get_mut(x).ok_or_else(|| bad_input!("the row is more than {WIDTH} cells wide"))? = cell;
    }
    Ok(row)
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
        let row = |y| (0..WIDTH as i8).map(|x| if self.is_filled(x, y) { 'X' } else { '.' }).collect::<String>();
        (0..self.max_height() as i8).rev().try_for_each(|y| writeln!(f, "{}", row(y)))
    }
}
