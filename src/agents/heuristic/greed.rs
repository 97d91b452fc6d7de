//! Greed, our addition to Yokota's penalty: while the stack is low, keep the right column free for four-line clears.
//!
//! Greed sets the height up to which the agent waits. So a little more greed means a little more waiting, and there is
//! no value at which it suddenly refuses every small clear.

use fearless_simd::{Level, dispatch, prelude::*};

use super::config::Config;
use crate::agents::beam::Score;
use crate::agents::eval::{Evaluator, Feature, Features};
use crate::agents::path::{Path, Total};
use crate::engine::{Board, Move, Piece, Rules, Spin, WIDTH};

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
#[inline(always)]
pub(super) fn eagerness(greed: f32, board: &Board, lines: f32, rows: u8) -> f32 {
    let mut cells = 0;
    for column in board.columns() {
        cells += column.count_ones();
    }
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
    level: Level,
    evaluator: Evaluator,
    /// Meaningless ones follow those of the moves, up to a whole vector.
    scores: Vec<f32>,
    count: usize,
    top_score: f32,
}

impl GreedScorer {
    pub fn new(config: &Config) -> Self {
        Self {
            squared_weights: [config.height, config.crevasse, config.cover_up].map(|weight| (weight * weight) as f32),
            divisor: config.divisor as f32,
            greed: config.greed as f32,
            step_cost: STEP_COST * config.crevasse.abs() as f32,
            hole_cost: HOLE_COST * config.cover_up.abs() as f32,
            level: Level::new(),
            evaluator: Evaluator::new(&Features::default()).keeping(&FEATURES).keeping_heights(WIDTH - 2..WIDTH),
            scores: Vec::new(),
            count: 0,
            top_score: 0.0,
        }
    }

    /// Scores the moves of the evaluator's last run, a vector of them at a time.
    #[inline(always)]
    fn score_moves<S: Simd>(&mut self, simd: S, path: &Path, piece: Piece, rows: u8) {
        let eagerness = eagerness(self.greed, &path.board, path.total(Total::Lines), rows);
        let [h, c, v] = self.squared_weights;
        let zero = S::f32s::splat(simd, 0.0);
        let mut top = zero + f32::NEG_INFINITY;
        let lists = FEATURES.map(|feature| self.evaluator.padded_values(feature));
        let [beside_wells, wells] = [WIDTH - 2, WIDTH - 1].map(|x| self.evaluator.column(x).heights);
        for first in (0..self.count).step_by(S::f32s::LEN) {
            let lanes = first..first + S::f32s::LEN;
            let mut values = [zero; FEATURES.len()];
            for (values, list) in values.iter_mut().zip(&lists) {
                *values = S::f32s::from_slice(simd, &list[lanes.clone()]);
            }
            let [lines, heights, crevasses, cover_ups, bumpiness, holes] = values;
            let beside_well = S::f32s::from_slice(simd, &beside_wells[lanes.clone()]);
            let well = S::f32s::from_slice(simd, &wells[lanes.clone()]);

            // A well that it keeps on purpose is no crevasse.
            let rim = beside_well.min(f32::from(rows));
            let waived = if eagerness > 0.0 { (rim - well).simd_ge(3.0).select(rim * rim, zero) } else { zero };
            let penalty = (heights * h + (crevasses - waived) * c + cover_ups * v).sqrt();
            let steps = bumpiness - (beside_well - well).abs();
            let waste = well * WELL_COST + steps * self.step_cost + holes * self.hole_cost;
            let mut burned = lines.simd_lt(4.0).select(lines, zero);
            if piece == Piece::T && burned.simd_gt(0.0).any_true() {
                self.forgive_spins(first, burned.as_mut_slice());
            }
            let burn_cost = (burned + path.total(Total::Burn)) * (eagerness * BURN_COST);
            let scores = lines + path.total(Total::Lines) - penalty / self.divisor - waste * eagerness - burn_cost;
            scores.store_slice(&mut self.scores[lanes]);

            let is_a_move = S::f32s::from_fn(simd, |lane| lane as f32).simd_lt((self.count - first) as f32);
            top = (scores.simd_gt(top) & is_a_move).select(scores, top);
        }
        self.top_score = top.reduce_max();
    }

    /// Lines that a spin clears are not burned. `burned` is for the moves from the `first` on.
    fn forgive_spins(&self, first: usize, burned: &mut [f32]) {
        for (index, burned) in (first..self.count).zip(burned) {
            if *burned > 0.0 && self.evaluator.mv(index).spin != Spin::None {
                *burned = 0.0;
            }
        }
    }
}

impl Score for GreedScorer {
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
        self.count = self.evaluator.run(rules, &path.board, piece);
        self.scores.resize(self.evaluator.padded_values(Feature::Lines).len(), 0.0);
        dispatch!(self.level, simd => self.score_moves(simd, path, piece, rules.height));
        self.count
    }

    fn scores(&self, _: &Path) -> impl Iterator<Item = f32> {
        self.scores[..self.count].iter().copied()
    }

    fn upper_bound(&self, _: &Path) -> f32 {
        self.top_score
    }

    fn mv(&self, index: usize) -> Move {
        self.evaluator.mv(index)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::agents::eval::reference::move_features;
    use crate::agents::heuristic::DESIGN;
    use crate::agents::spec_text::preset;
    use crate::engine::burn;
    use crate::engine::testing::{any_board, any_piece, cases};

    /// One move's score, from features that are counted cell by cell.
    fn plain_score(scorer: &GreedScorer, path: &Path, mv: Move, rows: u8) -> f32 {
        let features = move_features(&path.board, mv.placement, rows, &FEATURES);
        let [lines, heights, crevasses, cover_ups, bumpiness, holes] = FEATURES.map(|feature| features[feature]);
        let [.., beside_well, well] = path.board.after(mv.placement).0.heights().map(f32::from);
        let eagerness = eagerness(scorer.greed, &path.board, path.total(Total::Lines), rows);
        let [h, c, v] = scorer.squared_weights;

        let rim = beside_well.min(rows.into());
        let waived = if eagerness > 0.0 && rim - well >= 3.0 { rim * rim } else { 0.0 };
        let penalty = (h * heights + c * (crevasses - waived) + v * cover_ups).sqrt();
        let steps = bumpiness - (beside_well - well).abs();
        let waste = WELL_COST * well + scorer.step_cost * steps + scorer.hole_cost * holes;
        let burn_cost = eagerness * BURN_COST * (path.total(Total::Burn) + burn(lines as u32, mv.spin) as f32);
        path.total(Total::Lines) + lines - penalty / scorer.divisor - eagerness * waste - burn_cost
    }

    proptest! {
        #![proptest_config(cases(400))]

        #[test]
        fn vectors_give_the_bits_of_the_plain_score(
            board in prop_oneof![any_board(8), any_board(20)],
            piece in prop_oneof![any_piece(), Just(Piece::T)],
            greed in 0..=100,
            burned in 0..3_u8,
        ) {
            let spec = preset(&DESIGN, &format!("v=8,greed={greed}"));
            let mut path = Path { board, ..Path::default() };
            path.totals[Total::Lines as usize] = burned.into();
            path.totals[Total::Burn as usize] = burned.into();
            let rules = Rules::GUIDELINE;
            for level in [Level::new(), Level::baseline()] {
                let mut scorer = GreedScorer { level, ..GreedScorer::new(&Config::of(spec.settings())) };
                scorer.run(&rules, &path, piece);
                let moves = rules.legal_moves(&board, piece);
                let plain: Vec<f32> = moves.iter().map(|&mv| plain_score(&scorer, &path, mv, rules.height)).collect();
                prop_assert_eq!(&scorer.scores(&path).collect::<Vec<_>>(), &plain);
                prop_assert_eq!(scorer.upper_bound(&path), plain.into_iter().fold(f32::NEG_INFINITY, f32::max));
            }
        }
    }
}
