//! What it plays by where no hole-free move is left: the rank of the surface, less costs for what lies beneath it.

use std::sync::Arc;

use super::config::Config;
use super::surface::{COLUMNS, Surface};
use super::table::RankTable;
use crate::agents::beam::{Beam, Line, Reach, Score};
use crate::agents::eval::{Evaluator, Feature, Features};
use crate::agents::path::{Path, Total};
use crate::engine::{Board, Move, Piece, Rules, WIDTH, burn};

/// A board with holes has far more moves to try than a clean stack, so this search is held to less.
const MAX_LOOKAHEAD: usize = 2;
const MAX_WIDTH: usize = 8;

/// What a surface's worth loses for each cell by which a step lies beyond the table's range. An average surface is
/// worth 1.
const STEEPNESS_COST: f32 = 0.28;
/// A stack is low up to this share of the board.
const LOW_STACK: f32 = 0.4;
/// In a low stack without holes the well is worth keeping: it is free up to the depth of a four-line clear, and cheap beyond.
const KEPT_WELL: WellPrice = WellPrice { free_depth: 4.0, share_of_cost: 0.4 };
/// Otherwise rows must go soon, and none clears until the well is filled.
const ABANDONED_WELL: WellPrice = WellPrice { free_depth: 1.0, share_of_cost: 1.0 };
/// A row of the well that is filled costs this share of a burned line.
const FILLED_WELL_SHARE: f32 = 0.5;

const FEATURES: [Feature; 5] =
    [Feature::Lines, Feature::Landing, Feature::Holes, Feature::RowsWithHoles, Feature::HoleDepth];
const TERMS: [&str; 6] = ["Surface rank", "Holes", "Cover", "Landing", "Well", "Burn"];

#[derive(Clone, Copy)]
struct WellPrice {
    free_depth: f32,
    share_of_cost: f32,
}

/// The lists of an evaluator's last run, each with an entry for every move.
struct Measures<'a> {
    features: [&'a [f32]; FEATURES.len()],
    heights: [&'a [f32]; WIDTH],
}

impl<'a> Measures<'a> {
    fn of(evaluator: &'a Evaluator) -> Self {
        Self {
            features: FEATURES.map(|feature| evaluator.values(feature)),
            heights: std::array::from_fn(|x| evaluator.column(x).heights),
        }
    }
}

#[inline(always)]
fn entries_at<const N: usize>(lists: &[&[f32]; N], index: usize) -> [f32; N] {
    let mut entries = [0.0; N];
    for (entry, list) in entries.iter_mut().zip(lists) {
        *entry = list[index];
    }
    entries
}

pub(super) struct Digger {
    table: Arc<RankTable>,
    config: Config,
    well_price: WellPrice,
    evaluator: Evaluator,
    scores: Vec<f32>,
}

impl Digger {
    pub fn search(table: Arc<RankTable>, config: &Config) -> Beam<Self> {
        let reach = Reach {
            lookahead: config.lookahead.min(MAX_LOOKAHEAD),
            width: config.beam.min(MAX_WIDTH),
            hold: config.hold,
        };
        let evaluator = Evaluator::new(&Features::default()).keeping(&FEATURES).keeping_heights(0..WIDTH);
        Beam::new(reach, Self { table, config: config.clone(), well_price: KEPT_WELL, evaluator, scores: Vec::new() })
    }

    /// Prices the well for one decision, so that no move gains by making the first hole.
    pub fn look_at(&mut self, board: &Board, rows: u8) {
        let is_high = f32::from(board.max_height()) > LOW_STACK * f32::from(rows);
        self.well_price = if board.has_holes() || is_high { ABANDONED_WELL } else { KEPT_WELL };
    }

    /// The named terms of a line's score.
    pub fn explain(&mut self, rules: &Rules, line: &Line) -> Vec<(&'static str, f64)> {
        let count = self.evaluator.run(rules, &line.from.board, line.last.placement.piece);
        let Some(index) = (0..count).find(|&index| self.mv(index) == line.last) else { return Vec::new() };
        TERMS.into_iter().zip(self.terms(&Measures::of(&self.evaluator), &line.from, index).map(f64::from)).collect()
    }

    /// The [`TERMS`] of a move in the evaluator's last run.
    #[inline(always)]
    fn terms(&self, measures: &Measures<'_>, path: &Path, index: usize) -> [f32; TERMS.len()] {
        let config = &self.config;
        let [lines, landing, holes, rows_with_holes, cover] = entries_at(&measures.features, index);
        let heights = entries_at(&measures.heights, index);
        let well = heights[COLUMNS];
        let depth = heights[COLUMNS - 1] - well;
        let burned = if lines > 0.0 { burn(lines as u32, self.mv(index).spin) as f32 } else { 0.0 };
        [
            config.rank_weight * self.worth(&heights),
            -config.hole_cost * (holes + rows_with_holes),
            -config.cover_cost * cover,
            -config.landing_cost * (path.total(Total::Landing) + landing),
            -config.well_cost * self.well_price.share_of_cost * (depth - self.well_price.free_depth).max(0.0),
            -config.burn_cost * (path.total(Total::Burn) + burned + FILLED_WELL_SHARE * well),
        ]
    }

    /// What the left nine columns are worth, by the rank of the nearest surface that the table has. A rank is a chance
    /// of lasting 45 pieces, which is tiny for most surfaces; its fourth root tells those apart too.
    #[inline(always)]
    fn worth(&self, heights: &[f32; WIDTH]) -> f32 {
        let range = self.table.key.range as i32;
        let mut surface = Surface([0; COLUMNS - 1]);
        let mut beyond_range = 0;
        for (digit, pair) in surface.0.iter_mut().zip(heights.windows(2)) {
            let step = (pair[1] - pair[0]) as i32;
            let clamped = step.max(-range).min(range);
            *digit = (clamped + range) as u8;
            beyond_range += (step - clamped).abs();
        }
        self.table.rank(surface).sqrt().sqrt() - STEEPNESS_COST * beyond_range as f32
    }
}

impl Score for Digger {
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
        let count = self.evaluator.run(rules, &path.board, piece);
        self.scores.clear();
        let measures = Measures::of(&self.evaluator);
        for index in 0..count {
            self.scores.push(self.terms(&measures, path, index).iter().sum());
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
