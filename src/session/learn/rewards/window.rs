//! The window that the reader slides along a board.

use super::KIND;
use crate::agents::substate::{SPAN, WINDOWS};
use crate::engine::WIDTH;
use crate::error::Result;
use crate::session::brush::BoardInput;
use crate::session::learn::action::Input;
use crate::session::learn::figure::{Figure, nearest};

pub struct Window {
    /// Its leftmost column.
    pub left: usize,
}

impl Default for Window {
    /// It starts on neither twin, since finding them is the reader's puzzle.
    fn default() -> Self {
        Self { left: 2 }
    }
}

impl Window {
    /// One contour comes twice, and one cliff is higher than the learner can tell.
    pub const HEIGHTS: [u8; WIDTH] = [1, 2, 2, 1, 6, 4, 5, 5, 4, 2];

    /// The number of each window's contour.
    pub fn contours() -> [usize; WINDOWS] {
        KIND.contours_of(&Self::HEIGHTS)
    }

    /// Another window that the learner cannot tell from this one.
    pub fn twin(&self) -> Option<usize> {
        let contours = Self::contours();
        (0..WINDOWS).find(|&other| other != self.left && contours[other] == contours[self.left])
    }
}

impl Figure for Window {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Board(BoardInput::Point { x, .. }) => self.left = nearest(x - (SPAN as i32 - 1) / 2, WINDOWS),
            Input::Board(BoardInput::Nudge { dx, .. }) => self.left = nearest(self.left as i32 + dx, WINDOWS),
            Input::Choose(left) => self.left = left.min(WINDOWS - 1),
            _ => {}
        }
        Ok(())
    }
}
