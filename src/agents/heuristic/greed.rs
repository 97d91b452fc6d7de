//! Greed, our addition to Yokota's penalty: while the stack is low, keep the right column free for four-line clears.
//!
//! Greed sets the height up to which the agent waits. So a little more greed means a little more waiting, and there is
//! no value at which it suddenly refuses every small clear.

use super::config::Config;
use crate::agents::beam::Score;
use crate::agents::eval::{Evaluator, Feature, Features};
use crate::agents::path::{Path, Total};
use crate::engine::{Board, Move, Piece, Rules, WIDTH, burn};

/// Boards that the search keeps after the first piece.
pub(super) const BEAM_WIDTH: usize = 12;

/// On 20 rows it waits until the stack holds this many rows of cells, and so many more for each unit of greed and for
/// its square. Most points are won in the first few rows, so those get most of the slider. At 100 it fills the board.
pub(super) const PATIENCE: [f32; 3] = [4.0, 0.08, 0.0008];
/// Its eagerness fades over this many rows below that height, and over this many units of greed above none.
pub(super) const FADING_ROWS: f32 = 7.0;
pub(super) const FADING_GREED: f32 = 10.0;

/// What it pays while it is fully eager, in lines: for a line that is cleared by fewer than four, for a row of the
/// right column, for a step between the other columns at each unit of the Crevasse weight, and for a hole at each unit
/// of the Cover-up weight.
pub(super) const BURN_COST: f32 = 12.0;
pub(super) const WELL_COST: f32 = 4.0;
pub(super) const STEP_COST: f32 = 0.045;
pub(super) const HOLE_COST: f32 = 0.12;

const FEATURES: [Feature; 6] = [
    Feature::Lines,
    Feature::HeightSquares,
    Feature::CrevasseSquares,
    Feature::CoverUpSquares,
    Feature::Bumpiness,
    Feature::Holes,
];

/// How much it holds out for four lines, from 0 to 1, once one more piece has come to a board from which `lines` have
/// been cleared. Those lines are counted back in, so that all the moves that it compares get the same answer.
pub(super) fn eagerness(greed: f32, board: &Board, lines: f32, rows: u8) -> f32 {
    let cells: u32 = board.columns().iter().map(|column| column.count_ones()).sum();
    let stacked = (cells + 4) as f32 / WIDTH as f32 + lines;
    let patience = (PATIENCE[0] + PATIENCE[1] * greed + PATIENCE[2] * greed * greed) * f32::from(rows) / 20.0;
    ((patience - stacked) / FADING_ROWS).min(greed / FADING_GREED).clamp(0.0, 1.0)
}

/// Scores moves by their lines, less Yokota's penalty and the costs of greed.
pub(super) struct GreedScorer {
    /// Of the height, crevasse and cover-up terms.
    squared_weights: [f32; 3],
    divisor: f32,
    greed: f32,
    step_cost: f32,
    hole_cost: f32,
    evaluator: Evaluator,
    scores: Vec<f32>,
}

impl GreedScorer {
    pub fn new(config: &Config) -> Self {
        Self {
            squared_weights: [config.height, config.crevasse, config.cover_up].map(|weight| (weight * weight) as f32),
            divisor: config.divisor as f32,
            greed: config.greed as f32,
            step_cost: STEP_COST * config.crevasse.abs() as f32,
            hole_cost: HOLE_COST * config.cover_up.abs() as f32,
            evaluator: Evaluator::new(&Features::default()).keeping(&FEATURES).keeping_columns(),
            scores: Vec::new(),
        }
    }
}

impl Score for GreedScorer {
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
        let count = self.evaluator.run(rules, &path.board, piece);
        let eagerness = eagerness(self.greed, &path.board, path.total(Total::Lines), rules.height);
        let [h, c, v] = self.squared_weights;
        let [lines, heights, crevasses, cover_ups, bumpiness, holes] =
            FEATURES.map(|feature| self.evaluator.values(feature));
        let beside_well = &self.evaluator.column(WIDTH - 2).heights[..count];
        let well = &self.evaluator.column(WIDTH - 1).heights[..count];

        self.scores.clear();
        self.scores.extend((0..count).map(|i| {
            // A well that it keeps on purpose is no crevasse.
            let rim = beside_well[i].min(rules.height.into());
            let waived = if eagerness > 0.0 && rim - well[i] >= 3.0 { rim * rim } else { 0.0 };
            let penalty = (h * heights[i] + c * (crevasses[i] - waived) + v * cover_ups[i]).sqrt();
            let steps = bumpiness[i] - (beside_well[i] - well[i]).abs();
            let waste = WELL_COST * well[i] + self.step_cost * steps + self.hole_cost * holes[i];
            path.total(Total::Lines) + lines[i] - penalty / self.divisor - eagerness * waste
        }));
        for (i, score) in self.scores.iter_mut().enumerate() {
            let burned = if lines[i] > 0.0 { burn(lines[i] as u32, self.evaluator.mv(i).spin) as f32 } else { 0.0 };
            *score -= eagerness * BURN_COST * (path.total(Total::Burn) + burned);
        }
        count
    }

    fn scores(&self, _: &Path) -> impl Iterator<Item = f32> {
        self.scores.iter().copied()
    }

    fn mv(&self, index: usize) -> Move {
        self.evaluator.mv(index)
    }
}
