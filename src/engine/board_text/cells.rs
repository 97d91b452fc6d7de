//! What the signs in a board's rows stand for.

use super::layout::TextLine;
use crate::engine::{Cell, Piece, WIDTH};
use crate::error::{ParseError, quoted};

const EMPTY: &str = "._ ·□";
/// Coloured squares count as plain filled cells, because people do not agree on which piece has which colour.
const FILLED: &str = "Xx#Gg█■🟥🟧🟨🟩🟦🟪🟫";
/// Either of these is the background, depending on the writer's theme.
const BACKGROUNDS: [char; 2] = ['⬛', '⬜'];

#[derive(Clone, Copy)]
pub(super) enum Alphabet {
    Signs,
    /// 0 and 1 alone. They never mix with signs, where `0` could be a mistyped `O`.
    Binary,
}

impl Alphabet {
    pub fn of(rows: &[TextLine]) -> Result<Self, ParseError> {
        if rows.iter().all(|row| row.text.chars().all(|c| c == '0' || c == '1')) {
            return Ok(Self::Binary);
        }
        for background in BACKGROUNDS {
            let Some(row) = rows.iter().find(|row| row.text.contains(background)) else { continue };
            let is_rival = |c: char| c != background && (EMPTY.contains(c) || BACKGROUNDS.contains(&c));
            if let Some(rival) = rows.iter().flat_map(|row| row.text.chars()).find(|&c| is_rival(c)) {
                return Err(row.fault(format_args!(
                    "either `{background}` or `{rival}` could be the empty cell; write filled cells as `X` or in colour"
                )));
            }
        }
        Ok(Self::Signs)
    }

    /// A short row is empty on the right.
    pub fn read(self, row: &TextLine) -> Result<[Cell; WIDTH], ParseError> {
        let mut cells = [Cell::Empty; WIDTH];
        for (x, sign) in row.text.chars().enumerate() {
            let Some(cell) = self.cell(sign) else {
                return Err(row.fault(format_args!(
                    "{} in column {} is not a cell; use `.` for empty and `X` for filled",
                    quoted(&sign.to_string()),
                    x + 1
                )));
            };
            if x >= WIDTH {
                return Err(row.fault(format_args!("the row is more than {WIDTH} cells wide")));
            }
            cells[x] = cell;
        }
        Ok(cells)
    }

    fn cell(self, sign: char) -> Option<Cell> {
        match self {
            Self::Binary if sign == '0' => Some(Cell::Empty),
            Self::Binary => Some(Cell::Garbage),
            Self::Signs if EMPTY.contains(sign) || BACKGROUNDS.contains(&sign) => Some(Cell::Empty),
            Self::Signs if FILLED.contains(sign) => Some(Cell::Garbage),
            Self::Signs => Piece::from_letter(sign).map(Cell::Piece),
        }
    }
}
