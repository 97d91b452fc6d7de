//! The penalty: the root of the summed squares of every height, crevasse and cover-up term.

use super::config::Config;
use crate::agents::eval::{Evaluator, Feature, Features, board_features};
use crate::agents::{Insight, Mark, Settings, Tone};
use crate::engine::{Board, WIDTH};

const TERMS: [(&str, Feature); 3] =
    [("Height", Feature::HeightSquares), ("Crevasse", Feature::CrevasseSquares), ("Cover-up", Feature::CoverUpSquares)];

pub(crate) struct Penalty {
    squared_weights: [f64; 3],
    divisor: f64,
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

    pub(super) fn insight(&self, board: &Board, rows: u8) -> Insight {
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

/// Marks a column's crevasse and cover-ups, and writes its height on it.
fn mark_column(board: &Board, rows: u8, x: usize, marks: &mut Vec<Mark>) {
    let height = board.height(x);
    let on_the_left = if x > 0 { board.height(x - 1) } else { rows };
    let on_the_right = if x + 1 < WIDTH { board.height(x + 1) } else { rows };
    let depth = on_the_left.min(on_the_right).saturating_sub(height);

    let left = x as f32;
    let top = f32::from(height);
    if depth >= 3 {
        marks.push(Mark::Area { left, bottom: top, width: 1.0, height: depth.into(), tone: Tone::Warning });
    }
    let mut is_above_a_hole = false;
    for y in 0..height as i8 {
        if !board.is_filled(x as i8, y) {
            is_above_a_hole = true;
        } else if is_above_a_hole {
            marks.push(Mark::Area { left, bottom: y.into(), width: 1.0, height: 1.0, tone: Tone::Bad });
        }
    }
    marks.push(Mark::Label { x: left + 0.5, y: top + 0.5, text: height.to_string(), tone: Tone::Plain });
}
