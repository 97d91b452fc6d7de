//! The penalty: the root of the summed squares of every height, crevasse and cover-up term.

use super::config::Config;
use crate::agents::eval::{Evaluator, Feature, Features, board_features};
use crate::agents::{Insight, Mark, Settings, Tone};
use crate::engine::{Board, WIDTH};

const TERMS: [(&str, Feature); 3] =
    [("Height", Feature::HeightSquares), ("Crevasse", Feature::CrevasseSquares), ("Cover-up", Feature::CoverUpSquares)];

pub struct Penalty {
    squared_weights: [f64; 3],
    divisor: f64,
}

/// One kind of term on one board, with its arithmetic.
pub struct PenaltyTerm {
    /// Of each column, crevasse or cover-up that counts.
    pub sizes: Vec<u8>,
    pub sum_of_squares: f64,
    pub weight: f64,
    /// What it adds under the root.
    pub weighted: f64,
}

impl Penalty {
    pub fn new(settings: &Settings) -> Self {
        let config = Config::of(settings);
        let weights = [config.height, config.crevasse, config.cover_up];
        Self { squared_weights: weights.map(|weight| weight * weight), divisor: config.divisor }
    }

    /// Scores moves by their utility, in single precision.
    pub(super) fn evaluator(&self) -> Evaluator {
        let mut weights = Features::default();
        for ((_, feature), weight) in TERMS.into_iter().zip(self.squared_weights) {
            weights[feature] = weight as f32;
        }
        Evaluator::new(&weights).rooted(self.divisor as f32)
    }

    /// The penalty of a board with `rows` visible rows.
    pub fn of(&self, board: &Board, rows: u8) -> f64 {
        self.board_squares(board, rows).iter().sum::<f64>().sqrt()
    }

    #[inline]
    pub fn utility(&self, lines: f64, features: &Features) -> f64 {
        let [height, crevasse, cover_up] = self.squares(features);
        lines - (height + crevasse + cover_up).sqrt() / self.divisor
    }

    /// The utility that the penalty takes away, split among the terms by their share of the sum of squares.
    pub(super) fn costs(&self, board: &Board, rows: u8) -> [(&'static str, f64); 3] {
        let cost = self.of(board, rows) / self.divisor;
        let shares = self.shares(board, rows);
        std::array::from_fn(|i| (TERMS[i].0, -cost * shares[i]))
    }

    /// The height, crevasse and cover-up terms.
    pub fn terms(&self, board: &Board, rows: u8) -> [PenaltyTerm; 3] {
        let features = board_features(board, rows);
        let weighted = self.squares(&features);
        let sizes: [Vec<u8>; 3] = [
            board.heights().into_iter().filter(|&height| height > 0).collect(),
            (0..WIDTH).filter_map(|x| crevasse_rim(board, rows, x)).collect(),
            (0..WIDTH).flat_map(|x| cover_ups(board, x)).map(|y| y + 1).collect(),
        ];
        std::array::from_fn(|i| PenaltyTerm {
            sizes: sizes[i].clone(),
            sum_of_squares: features[TERMS[i].1].into(),
            weight: self.squared_weights[i].sqrt(),
            weighted: weighted[i],
        })
    }

    pub fn insight(&self, board: &Board, rows: u8) -> Insight {
        let mut insight = Insight::default();
        insight.fact("Penalty", format!("{:.1}", self.of(board, rows)));
        for ((label, _), share) in TERMS.iter().zip(self.shares(board, rows)) {
            insight.fact(label, format!("{:.0}%", 100.0 * share));
        }
        for x in 0..WIDTH {
            mark_column(board, rows, x, &mut insight.marks);
        }
        insight
    }

    #[inline]
    fn squares(&self, features: &Features) -> [f64; 3] {
        std::array::from_fn(|i| self.squared_weights[i] * f64::from(features[TERMS[i].1]))
    }

    fn board_squares(&self, board: &Board, rows: u8) -> [f64; 3] {
        self.squares(&board_features(board, rows))
    }

    fn shares(&self, board: &Board, rows: u8) -> [f64; 3] {
        let squares = self.board_squares(board, rows);
        let total = squares.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        squares.map(|square| square / total)
    }
}

/// If the column is a crevasse, the height of its lower neighbour.
fn crevasse_rim(board: &Board, rows: u8, x: usize) -> Option<u8> {
    let on_the_left = if x > 0 { board.height(x - 1) } else { rows };
    let on_the_right = if x + 1 < WIDTH { board.height(x + 1) } else { rows };
    let rim = on_the_left.min(on_the_right);
    (rim >= board.height(x) + 3).then_some(rim)
}

/// The rows in which a column has a filled cell above a hole.
fn cover_ups(board: &Board, x: usize) -> impl Iterator<Item = u8> {
    let is_filled = move |y: &u8| board.is_filled(x as i8, *y as i8);
    (0..board.height(x)).skip_while(is_filled).filter(is_filled)
}

/// Marks a column's crevasse and cover-ups, and writes its height on it.
fn mark_column(board: &Board, rows: u8, x: usize, marks: &mut Vec<Mark>) {
    let height = board.height(x);
    if let Some(rim) = crevasse_rim(board, rows, x) {
        let depth = (rim - height).into();
        marks.push(Mark::Area {
            left: x as f32,
            bottom: height.into(),
            width: 1.0,
            height: depth,
            tone: Tone::Warning,
        });
    }
    marks.extend(cover_ups(board, x).map(|y| Mark::cell(x, y, Tone::Bad)));
    marks.push(Mark::text_in_cell(x, height, height.to_string()));
}
