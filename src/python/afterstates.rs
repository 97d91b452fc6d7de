//! The legal moves of a position, each with its features.

use crate::agents::network::Inputs;
use crate::engine::{Move, View};
use crate::error::Result;

/// Each measurement writes over the last.
pub(super) struct Afterstates {
    inputs: Inputs,
    /// In the order of [`View::moves`].
    pub moves: Vec<Move>,
    /// For each move in turn, its features.
    pub values: Vec<f32>,
}

impl Afterstates {
    pub fn new(features: &[String]) -> Result<Self> {
        Ok(Self { inputs: Inputs::new(features)?, moves: Vec::new(), values: Vec::new() })
    }

    /// How many numbers describe a move.
    pub fn width(&self) -> usize {
        self.inputs.len()
    }

    pub fn measure(&mut self, view: &View<'_>) {
        let width = self.width();
        self.moves.clear();
        self.values.clear();
        for piece in [Some(view.current), view.alternative()].into_iter().flatten() {
            let count = self.inputs.measure_in(view, piece);
            self.moves.extend((0..count).map(|index| self.inputs.mv(index)));
            let first = self.values.len();
            self.values.resize(first + count * width, 0.0);
            for input in 0..width {
                for (row, &value) in self.values[first..].chunks_exact_mut(width).zip(self.inputs.values(input)) {
                    row[input] = value;
                }
            }
        }
    }
}
