//! The penalty: the root of the summed squares of every height, crevasse and cover-up term.

use super::config::Config;
use crate::agents::eval::{Evaluator, Feature, Features, board_features};
use crate::agents::{Insight, Mark, Settings, Tone};
use crate::engine::Board;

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
        let (cost, shares) = (self.of(board, rows) / self.divisor, self.shares(board, rows));
        std::array::from_fn(|i| (TERMS[i].0, -cost * shares[i]))
    }

    pub(super) fn insight(&self, board: &Board, rows: u8) -> Insight {
        let mut insight = Insight::default();
        insight.fact("Penalty", format!("{:.1}", self.of(board, rows)));
        for ((label, _), share) in TERMS.iter().zip(self.shares(board, rows)) {
            insight.fact(label, format!("{:.0}%", 100.0 * share));
        }
        let heights = board.heights();
        let height = |x: usize| heights.get(x).copied().unwrap_or(rows);
        for (x, own) in heights.into_iter().enumerate() {
            let (left, top, rim) = (x as f32, f32::from(own), height(x.wrapping_sub(1)).min(height(x + 1)));
            if rim >= own + 3 {
                insight.marks.push(Mark::Area {
                    left,
                    bottom: top,
                    width: 1.0,
                    height: f32::from(rim) - top,
                    tone: Tone::Warning,
                });
            }
            let above_a_hole = (0..own as i8).skip_while(|&y| board.is_filled(x as i8, y));
            for y in above_a_hole.filter(|&y| board.is_filled(x as i8, y)) {
                insight.marks.push(Mark::Area { left, bottom: y.into(), width: 1.0, height: 1.0, tone: Tone::Bad });
            }
            insight.marks.push(Mark::Label { x: left + 0.5, y: top + 0.5, text: own.to_string(), tone: Tone::Plain });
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
