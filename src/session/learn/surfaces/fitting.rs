//! Which pieces fit a skyline without a hole.

use super::skyline::Skyline;
use crate::agents::pagerank::{Heights, snug_drops};
use crate::engine::{Piece, Placement};
use crate::error::Result;
use crate::session::learn::action::Input;
use crate::session::learn::figure::{Figure, Question};

const FLAT: Heights = [1; 9];
const QUESTION: Question = Question {
    text: "On a perfectly flat floor, how many of the seven pieces can land without leaving a hole?",
    options: &["All seven", "Five", "Three or fewer"],
    until_known: "",
};

pub struct Fitting {
    pub skyline: Skyline,
    pub piece: Piece,
    /// Counts through the piece's fits.
    turn: usize,
}

fn fits(heights: &Heights, piece: Piece) -> Vec<Placement> {
    let mut fits = Vec::new();
    snug_drops(heights, piece, |placement, _| fits.push(placement));
    fits
}

impl Default for Fitting {
    fn default() -> Self {
        Self { skyline: Skyline { heights: FLAT, cursor: 4 }, piece: Piece::S, turn: 0 }
    }
}

impl Fitting {
    pub fn fits(&self, piece: Piece) -> Vec<Placement> {
        fits(&self.skyline.heights, piece)
    }

    /// The fit of the chosen piece that is drawn.
    pub fn shown(&self) -> Option<Placement> {
        let fits = self.fits(self.piece);
        fits.get(self.turn.checked_rem(fits.len())?).copied()
    }
}

impl Figure for Fitting {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::ChoosePiece(piece) if piece == self.piece => self.turn += 1,
            Input::ChoosePiece(piece) => {
                self.piece = piece;
                self.turn = 0;
            }
            _ => self.skyline.handle(input),
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        match Piece::ALL.into_iter().filter(|&piece| !fits(&FLAT, piece).is_empty()).count() {
            7 => Some(0),
            5 => Some(1),
            0..=3 => Some(2),
            _ => None,
        }
    }
}
