//! The moves of a fumen of several pages.

use std::ops::Range;

use super::fumen::{self, Quiz};
use super::position::Position;
use crate::engine::Placement;
use crate::error::Result;

/// A position's queue is cut off here, so that a long fumen takes no more memory for each move than a short one.
const MAX_QUEUE_LENGTH: usize = 100;

/// A page on which a piece locks.
#[derive(Clone, Debug, PartialEq)]
pub struct FumenMove {
    /// With the pieces of its quiz, or else with those that this page and the later ones place.
    pub position: Position,
    pub has_quiz: bool,
    pub placement: Placement,
}

/// Some of the moves, counted from 0, and how many there are in all.
pub fn read(text: &str, wanted: Range<usize>) -> Result<(Vec<FumenMove>, usize)> {
    let mut moves = Vec::new();
    let mut placed = Vec::new();
    let mut quiz = Quiz::default();
    fumen::decode(text, |page| {
        if let Some(comment) = &page.comment {
            quiz = Quiz::from_comment(comment);
        }
        if !page.locks {
            return;
        }
        if let Some(placement) = page.piece {
            if wanted.contains(&placed.len()) {
                let has_quiz = !quiz.is_empty();
                moves.push(FumenMove { position: Position::on_page(page, quiz.clone()), has_quiz, placement });
            }
            placed.push(placement.piece);
        }
        if placed.len() < wanted.end {
            quiz.play(page.piece.map(|placement| placement.piece));
        }
    })?;
    for (index, mv) in wanted.zip(&mut moves) {
        if !mv.has_quiz {
            mv.position.queue = placed[index..].iter().copied().take(MAX_QUEUE_LENGTH).collect();
        }
        mv.position.queue.truncate(MAX_QUEUE_LENGTH);
    }
    Ok((moves, placed.len()))
}
