//! Finds a piece's moves, measures them as SIMD lanes, and weighs them.

use std::hint::black_box;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::afterstate::Afterstate;
use super::feature::{Basis, Feature, FeatureSet, Features};
use super::lanes::{Lanes, Single};
use super::placing::PieceLanes;
use super::recipes::{self, Sink};
use super::vector::Vector;
use crate::engine::{Board, Found, Move, MoveList, Piece, Rules, WIDTH, find_moves};

/// The tallest stacks on which any piece still fits into columns of 16 and of 32 bits.
const LOW_STACK: u8 = 12;
const TALL_STACK: u8 = 28;
/// The most lanes that a vector has. Buffers hold a multiple of this, so that whole vectors can be stored.
const MAX_LANES: usize = 32;

/// What the evaluator does with a feature.
#[derive(Clone, Copy, Default)]
struct Term {
    is_kept: bool,
    /// The weight of one of the recipe's whole numbers.
    weight: f32,
}

/// Receives the counts for one vector of moves.
struct Weigher<'a, L: Lanes> {
    terms: &'a [Term; Feature::COUNT],
    sums: L::Sums,
    /// The evaluator's `values` from the first of these moves on, and how far apart the features lie there.
    values: &'a mut [f32],
    stride: usize,
}

impl<L: Lanes> Sink<L> for Weigher<'_, L> {
    #[inline(always)]
    fn put(&mut self, feature: Feature, count: L) {
        let term = self.terms[feature as usize];
        if term.weight != 0.0 {
            self.sums = count.add_weighted(term.weight, self.sums);
        }
        if term.is_kept {
            count.store_as_floats(feature.row().unit, &mut self.values[feature as usize * self.stride..]);
        }
    }
}

/// One column of the board that each move leaves. Like [`Evaluator::padded_values`], the lists run past the last move.
pub(crate) struct Column<'a> {
    pub heights: &'a [f32],
    /// The lowest [`Evaluator::KEPT_ROWS`] cells, as the bits of a whole number.
    pub filled: &'a [f32],
    pub holes: &'a [f32],
}

/// Scores all moves of a piece together. It holds the results for one board and piece, by the move's index in the
/// order of `legal_moves`. Each run writes over the last, so that a search allocates nothing.
///
/// To have features rather than scores, ask it to keep them:
///
/// ```text
/// let mut evaluator = Evaluator::new(&Features::default()).keeping(&[Feature::Holes, Feature::Bumpiness]);
/// evaluator.run(rules, board, piece);
/// let holes: &[f32] = evaluator.values(Feature::Holes); // holes[i] belongs to evaluator.mv(i)
/// ```
pub(crate) struct Evaluator {
    level: Level,
    counted: FeatureSet,
    terms: [Term; Feature::COUNT],
    basis: Basis,
    /// If set, a score is the lines cleared less the root of the weighted sum over this divisor.
    root_divisor: Option<f32>,

    layout: &'static PieceLanes,
    heights: [u8; WIDTH],
    found: Found,
    list: MoveList,
    count: usize,
    scores: Vec<f32>,
    /// For each feature in turn, as many values as `scores` has room for.
    values: Vec<f32>,
    /// The columns whose heights are kept, and whether their cells are too.
    kept_columns: Range<usize>,
    keeps_cells: bool,
    /// For each column in turn, the three lists of a [`Column`], each as long as `scores`.
    columns: Vec<f32>,
    best: usize,
}

impl Evaluator {
    /// As many bits as an `f32` holds exactly.
    pub const KEPT_ROWS: u8 = f32::MANTISSA_DIGITS as u8;

    /// Scores by a weighted sum.
    pub fn new(weights: &Features) -> Self {
        let mut evaluator = Self {
            level: Level::new(),
            counted: FeatureSet::default(),
            terms: [Term::default(); Feature::COUNT],
            basis: Basis::Move,
            root_divisor: None,
            layout: PieceLanes::of(Piece::I),
            heights: [0; WIDTH],
            found: Found::Listed,
            list: MoveList::default(),
            count: 0,
            scores: Vec::new(),
            values: Vec::new(),
            kept_columns: 0..0,
            keeps_cells: false,
            columns: Vec::new(),
            best: 0,
        };
        for feature in weights.nonzero() {
            evaluator.term(feature).weight = weights[feature] * feature.row().unit;
        }
        evaluator
    }

    /// Also counts these features, and keeps them for [`Evaluator::values`].
    pub fn keeping(mut self, features: &[Feature]) -> Self {
        for &feature in features {
            self.term(feature).is_kept = true;
        }
        self
    }

    /// Also keeps the boards that the moves leave, for [`Evaluator::column`].
    pub fn keeping_columns(self) -> Self {
        Self { keeps_cells: true, ..self.keeping_heights(0..WIDTH) }
    }

    /// Also keeps just the heights of these columns.
    pub fn keeping_heights(self, columns: Range<usize>) -> Self {
        Self { kept_columns: columns, basis: self.basis.max(Basis::Heights), ..self }
    }

    /// Scores as the heuristic does: the lines cleared, less the root of the weighted sum over `divisor`.
    pub fn rooted(self, divisor: f32) -> Self {
        Self { root_divisor: Some(divisor), ..self.keeping(&[Feature::Lines]) }
    }

    #[cfg(test)]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// A feature's term, which is counted from now on.
    fn term(&mut self, feature: Feature) -> &mut Term {
        self.basis = self.basis.max(feature.row().basis);
        self.counted = self.counted.with(feature);
        &mut self.terms[feature as usize]
    }

    /// Evaluates every legal move of `piece`, and returns how many there are.
    pub fn run(&mut self, rules: &Rules, board: &Board, piece: Piece) -> usize {
        self.layout = PieceLanes::of(piece);
        self.found = find_moves(rules, board, piece, &mut self.list);
        self.count = match self.found {
            Found::StraightDrops => self.layout.drops,
            Found::Listed => self.list.len(),
        };
        if self.scores.len() < self.count {
            self.scores.resize(self.count.next_multiple_of(MAX_LANES), 0.0);
            self.values.resize(Feature::COUNT * self.scores.len(), 0.0);
            self.columns.resize(3 * self.kept_columns.end * self.scores.len(), 0.0);
        }
        let height = board.max_height();
        if height <= LOW_STACK {
            dispatch!(self.level, simd => {
                self.measure(Vector::<_, false>::zero(simd), board, rules.height);
                self.finish_scores(simd);
            });
        } else {
            self.run_tall(board, rules.height);
        }
        self.count
    }

    #[inline(never)]
    fn run_tall(&mut self, board: &Board, rows: u8) {
        if board.max_height() <= TALL_STACK {
            dispatch!(self.level, simd => self.measure(Vector::<_, true>::zero(simd), board, rows));
        } else {
            self.measure(Single::default(), board, rows);
        }
        dispatch!(self.level, simd => self.finish_scores(simd));
    }

    #[inline]
    pub fn mv(&self, index: usize) -> Move {
        match self.found {
            Found::StraightDrops => Move::plain(self.layout.drop(index, &self.heights)),
            Found::Listed => self.list.get(index),
        }
    }

    /// Each move's score.
    #[inline]
    pub fn scores(&self) -> &[f32] {
        &self.scores[..self.count]
    }

    /// Each move's value of a feature that was named to [`Evaluator::keeping`].
    #[inline]
    pub fn values(&self, feature: Feature) -> &[f32] {
        debug_assert!(self.terms[feature as usize].is_kept);
        &self.values[feature as usize * self.scores.len()..][..self.count]
    }

    /// The same values, followed by meaningless ones up to a whole number of the widest vectors.
    #[inline]
    pub fn padded_values(&self, feature: Feature) -> &[f32] {
        &self.values[feature as usize * self.scores.len()..][..self.scores.len()]
    }

    #[inline(always)]
    pub fn column(&self, x: usize) -> Column<'_> {
        let list = |index: usize| &self.columns[(3 * x + index) * self.scores.len()..][..self.scores.len()];
        Column { heights: list(0), filled: list(1), holes: list(2) }
    }

    /// The index of the first move with the highest score.
    #[inline]
    pub fn best(&self) -> usize {
        self.best
    }

    /// Fills `scores` with the weighted sums, and `values`, a vector of moves at a time.
    #[inline(always)]
    fn measure<L: Lanes>(&mut self, zero: L, board: &Board, rows: u8) {
        let mut before = [zero; WIDTH];
        let mut heights = [zero; WIDTH];
        for x in 0..WIDTH {
            self.heights[x] = board.height(x);
            before[x] = zero.all(board.columns()[x]);
            heights[x] = zero.all(self.heights[x].into());
        }
        let mut after = Afterstate::new(before, rows);
        let mut first = 0;
        while first < self.count {
            let piece = match self.found {
                Found::StraightDrops => self.layout.place_drops(first, &heights),
                Found::Listed => self.layout.place_listed(zero.load(&self.list.padded_codes()[first..])),
            };
            after.lock(&before, &piece);
            after.prepare(self.basis, self.counted);
            let values = &mut self.values[first..];
            let mut weigher = Weigher { terms: &self.terms, sums: zero.zero_sums(), values, stride: self.scores.len() };
            // The afterstate is too large for the registers. This has each recipe read what it needs from memory.
            recipes::count(black_box(&after), self.counted, &mut weigher);
            L::store_sums(weigher.sums, &mut self.scores[first..]);
            self.keep_columns(&after, first);
            first += L::LEN;
        }
    }

    /// Stores the boards of the moves from the `first` on.
    #[inline(always)]
    fn keep_columns<L: Lanes>(&mut self, after: &Afterstate<L>, first: usize) {
        let kept_rows = after.all((1 << Self::KEPT_ROWS) - 1);
        let stride = self.scores.len();
        for x in self.kept_columns.clone() {
            let lists = &mut self.columns[3 * x * stride + first..];
            after.heights[x].store_as_floats(1.0, lists);
            if self.keeps_cells {
                (after.columns[x] & kept_rows).store_as_floats(1.0, &mut lists[stride..]);
                ((after.solid[x] ^ after.columns[x]) & kept_rows).store_as_floats(1.0, &mut lists[2 * stride..]);
            }
        }
    }

    /// Takes the roots, if any, and finds the best score.
    #[inline(always)]
    fn finish_scores<S: Simd>(&mut self, simd: S) {
        let width = S::f32s::LEN;
        let lines = &self.values[Feature::Lines as usize * self.scores.len()..];
        let mut index = S::i32s::from_fn(simd, |lane| lane as i32);
        // Each lane keeps the best of the moves that pass through it.
        let mut top = S::f32s::splat(simd, f32::MIN);
        let mut top_index = index;
        let mut first = 0;
        while first < self.count {
            let scores = &mut self.scores[first..first + width];
            let mut score = S::f32s::from_slice(simd, scores);
            if let Some(divisor) = self.root_divisor {
                score = S::f32s::from_slice(simd, &lines[first..first + width]) - score.sqrt() / divisor;
                score.store_slice(scores);
            }
            let is_better = score.simd_gt(top) & index.simd_lt(self.count as i32);
            top = is_better.select(score, top);
            top_index = is_better.select(index, top_index);
            index += width as i32;
            first += width;
        }
        let tied_for_best = top.simd_eq(top.reduce_max()).select(top_index, S::i32s::splat(simd, i32::MAX));
        self.best = tied_for_best.reduce_min() as usize;
    }
}
