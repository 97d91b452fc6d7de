//! Piece sequences: the letters I J L O S T Z, or the digits 0 to 6 for them.

use super::text;
use crate::engine::Piece;
use crate::error::{Result, bad_input, quoted};

/// Reads a sequence, which may be empty.
pub(crate) fn parse(text: &str) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut uses_digits = None;
    for (line, row) in (1..).zip(text::tidy(text).lines()) {
        for (column, symbol) in (1..).zip(row.chars()).filter(|&(_, c)| !c.is_whitespace() && !",;|-[]\"'".contains(c))
        {
            let fault =
                |cause: &str| bad_input!("line {line}, column {column}: {} {cause}", quoted(&symbol.to_string()));
            let piece = symbol.to_digit(7).map(|digit| Piece::ALL[digit as usize]).or(Piece::from_letter(symbol));
            pieces.push(piece.ok_or_else(|| fault("is not a piece; use I J L O S T Z, or 0 to 6"))?);
            if *uses_digits.get_or_insert(symbol.is_ascii_digit()) != symbol.is_ascii_digit() {
                return Err(fault("mixes letters with digits, so `O` and `0` could be confused"));
            }
        }
    }
    Ok(pieces)
}

/// Reads a file that must hold at least one piece.
pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Piece>> {
    Some(parse(&text::decode(bytes)?)?)
        .filter(|pieces| !pieces.is_empty())
        .ok_or_else(|| bad_input!("the sequence has no pieces"))
}

pub(crate) fn write(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}
