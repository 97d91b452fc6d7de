//! Finds a piece's moves, measures them as SIMD lanes, and weighs them.

use std::num::Wrapping;

use fearless_simd::{Level, dispatch, prelude::*};

use super::drops::{DROPS, Drops, LANES};
use super::kernel::{self, Sink};
use super::lanes::{Scalar, Wide, each_column};
use super::{Feature, FeatureSet, Features};
use crate::agents::vectors::{load, store};
use crate::engine::{Board, Move, Piece, Placement, Rules, WIDTH, legal_moves, only_drops};

/// The tallest stack on which any piece still fits into 16-bit columns.
const LOW_STACK: u8 = 12;

/// Everything about up to [`LANES`] moves.
#[derive(Clone)]
#[repr(align(64))]
struct Block {
    features: [[f32; LANES]; Feature::COUNT],
    scores: [f32; LANES],
    bottoms: [u16; LANES],
}

const EMPTY: Block = Block { features: [[0.0; LANES]; Feature::COUNT], scores: [0.0; LANES], bottoms: [0; LANES] };

/// Holds the results for one board and piece, and reuses its memory for the next.
pub(crate) struct Evaluator {
    level: Level,
    wanted: FeatureSet,
    /// The weights that are not zero, in feature order.
    weights: Vec<(usize, f32)>,
    /// If set, a score is the lines cleared less the root of the weighted sum over this divisor.
    root_divisor: Option<f32>,
    /// The moves are these drops if there are any, and otherwise those in `moves`.
    drops: Option<&'static Drops>,
    moves: Vec<Move>,
    blocks: Vec<Block>,
    count: usize,
    best: usize,
}

impl Evaluator {
    /// Scores by a weighted sum, with a weight for each feature in order.
    pub fn new(weights: &[f32]) -> Self {
        let weights: Vec<(usize, f32)> =
            weights.iter().copied().enumerate().filter(|&(_, weight)| weight != 0.0).collect();
        let wanted = FeatureSet::of(weights.iter().map(|&(index, _)| index));
        Self {
            level: Level::new(),
            wanted,
            weights,
            root_divisor: None,
            drops: None,
            moves: Vec::new(),
            blocks: vec![EMPTY],
            count: 0,
            best: 0,
        }
    }

    /// Scores as the heuristic does: the lines cleared, less the root of the weighted sum over `divisor`.
    pub fn rooted(self, divisor: f32) -> Self {
        Self { root_divisor: Some(divisor), ..self }
    }

    #[cfg(test)]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Evaluates every legal move of `piece`, and returns how many there are.
    #[inline]
    pub fn run(&mut self, rules: &Rules, board: &Board, piece: Piece) -> usize {
        let low = board.max_height() <= LOW_STACK;
        self.drops = (low && only_drops(rules, board, piece)).then_some(&DROPS[piece as usize]);
        if let Some(drops) = self.drops {
            self.count = drops.count;
        } else {
            self.moves.clear();
            legal_moves(rules, board, piece, &mut self.moves);
            self.count = self.moves.len();
            self.blocks.resize(self.blocks.len().max(self.count.div_ceil(LANES)), EMPTY);
        }
        if !low {
            for (i, mv) in self.moves.iter().enumerate() {
                let values = move_features(board, mv.placement, rules.height, self.wanted);
                self.blocks[i / LANES]
                    .features
                    .iter_mut()
                    .zip(values)
                    .for_each(|(lanes, value)| lanes[i % LANES] = value);
            }
        }
        dispatch!(self.level, simd => {
            if low {
                self.measure(simd, board, rules.height);
            }
            self.weigh(simd);
        });
        self.count
    }

    #[inline]
    pub fn mv(&self, index: usize) -> Move {
        match self.drops {
            Some(drops) => Move::plain(drops.on_floor[index].shifted(0, self.blocks[0].bottoms[index] as i8)),
            None => self.moves[index],
        }
    }

    #[inline]
    pub fn feature(&self, index: usize, feature: Feature) -> f32 {
        self.blocks[index / LANES].features[feature as usize][index % LANES]
    }

    #[inline]
    pub fn score(&self, index: usize) -> f32 {
        self.blocks[index / LANES].scores[index % LANES]
    }

    /// The index of the first move with the highest score.
    pub fn best(&self) -> usize {
        self.best
    }

    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, board: &Board, rows: u8) {
        let width = S::u16s::LEN;
        let zero = S::u16s::splat(simd, 0);
        let (mut before, mut heights) = ([zero; WIDTH], [zero; WIDTH]);
        each_column!(|x| {
            before[x] = S::u16s::splat(simd, board.columns()[x] as u16);
            heights[x] = S::u16s::splat(simd, (u64::BITS - board.columns()[x].leading_zeros()) as u16);
        });
        for vector in 0..self.count.div_ceil(width) {
            let first = vector * width;
            let (block, at) = (&mut self.blocks[first / LANES], first % LANES);
            let mut columns = before;
            let twice_landing;
            if let Some(drops) = self.drops {
                let mut bottom = zero;
                each_column!(|x| {
                    bottom = bottom.max(heights[x].saturating_sub(load::<S, S::u16s>(simd, &drops.underside[x], at)));
                });
                store(bottom, &mut block.bottoms, at);
                let lift = power_of_two(simd, bottom);
                each_column!(|x| {
                    columns[x] |= load::<S, S::u16s>(simd, &drops.cells[x], at) * lift;
                });
                twice_landing = bottom + bottom + load::<S, S::u16s>(simd, &drops.span, at);
            } else {
                let mut landings = zero;
                for (lane, mv) in self.moves[first..].iter().take(width).enumerate() {
                    let (shape, left, bottom) =
                        (mv.placement.shape(), mv.placement.left() as usize, mv.placement.bottom());
                    for x in 0..shape.width {
                        columns[left + x][lane] |= u16::from(shape.columns[x]) << bottom;
                    }
                    landings[lane] = twice_landing_of(mv.placement);
                }
                twice_landing = landings;
            }
            let mut sink = VectorSink { simd, block, at };
            sink.put(Feature::Landing, twice_landing);
            kernel::clear::<S, _>(&mut columns, &before, &mut sink);
            kernel::measure::<S, _>(&columns, rows, self.wanted, &mut sink);
        }
    }

    /// Multiplies and adds in feature order, never fused, so that every instruction set rounds alike.
    #[inline(always)]
    fn weigh<S: Simd>(&mut self, simd: S) {
        let width = S::f32s::LEN;
        let lanes = S::f32s::from_fn(simd, |lane| lane as f32);
        let (mut top, mut top_index) = (S::f32s::splat(simd, f32::MIN), lanes);
        for vector in 0..self.count.div_ceil(width) {
            let first = vector * width;
            let (block, at) = (&mut self.blocks[first / LANES], first % LANES);
            let mut score = S::f32s::splat(simd, 0.0);
            for &(feature, weight) in &self.weights {
                score += load::<S, S::f32s>(simd, &block.features[feature], at) * weight;
            }
            if let Some(divisor) = self.root_divisor {
                let lines = load::<S, S::f32s>(simd, &block.features[Feature::Lines as usize], at);
                score = lines - score.sqrt() / divisor;
            }
            store(score, &mut block.scores, at);
            let index = lanes + first as f32;
            let better = score.simd_gt(top) & index.simd_lt(self.count as f32);
            (top, top_index) = (better.select(score, top), better.select(index, top_index));
        }
        self.best =
            top.simd_eq(top.reduce_max()).select(top_index, S::f32s::splat(simd, f32::MAX)).reduce_min() as usize;
    }
}

/// 2 to the power of each lane, by table look-up: few instruction sets shift 16-bit lanes by different amounts.
#[inline(always)]
fn power_of_two<S: Simd>(simd: S, exponent: S::u16s) -> S::u16s {
    let table = S::u8s::block_splat([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0].simd_into(simd));
    table.swizzle_dyn_within_blocks(((exponent * 0x0101) ^ 0x0800).to_bytes()).bitcast()
}

struct VectorSink<'a, S> {
    simd: S,
    block: &'a mut Block,
    at: usize,
}

impl<S: Simd> Sink<S::u16s> for VectorSink<'_, S> {
    #[inline(always)]
    fn put(&mut self, feature: Feature, value: S::u16s) {
        let (low, high) = value.widen();
        let scale = S::f32s::splat(self.simd, 0.5);
        let (low, high): (S::f32s, S::f32s) =
            (low.bitcast::<S::i32s>().to_float(), high.bitcast::<S::i32s>().to_float());
        let (low, high) = if matches!(feature, Feature::Landing) { (low * scale, high * scale) } else { (low, high) };
        store(low, &mut self.block.features[feature as usize], self.at);
        store(high, &mut self.block.features[feature as usize], self.at + S::f32s::LEN);
    }
}

impl Sink<Wide> for Features {
    fn put(&mut self, feature: Feature, value: Wide) {
        self[feature as usize] = value.0 as f32;
    }
}

fn twice_landing_of(placement: Placement) -> u16 {
    (placement.bottom() + placement.top() - 1) as u16
}

/// The features of one move.
pub(crate) fn move_features(board: &Board, placement: Placement, rows: u8, wanted: FeatureSet) -> Features {
    let mut placed = *board;
    placed.place(placement);
    let mut columns = placed.columns().map(Wrapping);
    let mut features = [0.0; Feature::COUNT];
    features[Feature::Landing as usize] = f32::from(twice_landing_of(placement)) / 2.0;
    kernel::clear::<Scalar, _>(&mut columns, &board.columns().map(Wrapping), &mut features);
    measure_one(&columns, rows, wanted, &mut features);
    features
}

/// The features of a board as it stands. Those of a move are 0.
pub(crate) fn board_features(board: &Board, rows: u8) -> Features {
    let mut features = [0.0; Feature::COUNT];
    measure_one(&board.columns().map(Wrapping), rows, FeatureSet::ALL, &mut features);
    features
}

#[inline(never)]
fn measure_one(columns: &[Wide; WIDTH], rows: u8, wanted: FeatureSet, features: &mut Features) {
    kernel::measure::<Scalar, _>(columns, rows, wanted, features);
}
