//! Nine columns that the reader drags up and down.

use crate::agents::pagerank::Heights;
use crate::session::brush::BoardInput;
use crate::session::learn::action::Input;
use crate::session::learn::figure::nearest;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Skyline {
    pub heights: Heights,
    /// The column that the keyboard moves.
    pub cursor: usize,
}

impl Skyline {
    pub const TALLEST: u8 = 5;

    pub(super) fn handle(&mut self, input: Input) {
        let columns = self.heights.len();
        match input {
            Input::Board(BoardInput::Point { x, y }) => {
                self.cursor = nearest(x, columns);
                self.set_height(y + 1);
            }
            Input::Board(BoardInput::Nudge { dx, dy }) => {
                self.cursor = nearest(self.cursor as i32 + dx, columns);
                self.set_height(i32::from(self.heights[self.cursor]) + dy);
            }
            Input::Restart => self.heights = [1; 9],
            _ => {}
        }
    }

    /// A column keeps one cell at least, so that there is something to take hold of.
    fn set_height(&mut self, height: i32) {
        self.heights[self.cursor] = height.clamp(1, Self::TALLEST.into()) as u8;
    }
}
