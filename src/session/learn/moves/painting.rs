//! The reader paints cells, and the penalty's three terms add up.

use super::placing::Placing;
use crate::agents::heuristic::{Penalty, PenaltyTerm};
use crate::agents::{AgentSpec, Mark};
use crate::engine::{Board, Field, Rules, board_text};
use crate::error::Result;
use crate::session::brush::Brush;
use crate::session::learn::action::Input;
use crate::session::learn::figure::Figure;

/// It has one of everything.
const FIRST_BOARD: &str = ".X.X......\n.X.X...X..\nXX.XX..X..\nXXXXX...X.";
/// The walls are as high as those of a real game.
const WALLS: u8 = Rules::RESEARCH.height();

pub struct Painting {
    field: Field,
    spec: AgentSpec,
    brush: Brush,
}

impl Painting {
    /// The rows that can be painted.
    pub const ROWS: u8 = 7;

    pub(in crate::session::learn) fn new() -> Result<Self> {
        let field = board_text::parse(FIRST_BOARD)?;
        Ok(Self { field, spec: Placing::AGENT.parse()?, brush: Brush::default() })
    }

    pub fn board(&self) -> Board {
        self.field.board()
    }

    pub fn cursor(&self) -> (i32, i32) {
        self.brush.cursor.unwrap_or_default()
    }

    pub fn terms(&self) -> [PenaltyTerm; 3] {
        Penalty::new(self.spec.settings()).terms(&self.board(), WALLS)
    }

    pub fn penalty(&self) -> f64 {
        Penalty::new(self.spec.settings()).of(&self.board(), WALLS)
    }

    /// The agent's marks, with every number of the sums: heights along the top, and the others on what they count.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for mut mark in Penalty::new(self.spec.settings()).insight(&self.board(), WALLS).marks {
            if let Mark::Label { y, .. } = &mut mark {
                *y = f32::from(Self::ROWS) + 0.5;
            }
            marks.push(mark.clone());
            if let Mark::Area { left, bottom, height, tone, .. } = mark {
                let top = bottom + height;
                marks.push(Mark::Label { x: left + 0.5, y: top - 0.5, width: 1.0, text: top.to_string(), tone });
            }
        }
        marks
    }
}

impl Figure for Painting {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Board(input) => self.brush.handle(input, &mut self.field, Self::ROWS),
            Input::Restart => self.field = Field::default(),
            Input::Tune(key, value) => self.spec = self.spec.with(key, value)?,
            _ => {}
        }
        Ok(())
    }
}
