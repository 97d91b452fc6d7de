//! What a sub-state agent has learned, and where each value lies.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use crate::engine::{Board, Orientation, Piece, Placement, WIDTH, straight_drops};

/// The columns in a sub-state.
pub const SPAN: usize = 4;
/// The sub-states of a board.
pub const WINDOWS: usize = WIDTH - SPAN + 1;
/// The placements of all pieces inside a sub-state.
const PLACEMENTS: usize = 48;
/// The table learner's value for a placement that it has never tried.
pub(super) const UNTRIED: f32 = -1e12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Learner {
    /// A value for each placement in each contour.
    Table,
    /// A value for each contour in each window.
    Td,
}

/// Which agents a brain suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BrainKind {
    pub learner: Learner,
    pub range: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    pub kind: BrainKind,
    /// How many pieces it has learned from.
    pub pieces: u64,
    pub values: Vec<f32>,
}

impl BrainKind {
    pub fn contours(self) -> usize {
        (2 * usize::from(self.range) + 1).pow(3)
    }

    pub fn entries(self) -> usize {
        self.contours() * if self.learner == Learner::Table { PLACEMENTS } else { WINDOWS }
    }

    /// The number of each window's contour.
    #[inline]
    pub fn contours_of(self, heights: &[u8; WIDTH]) -> [usize; WINDOWS] {
        let range = self.range as i8;
        let base = 2 * usize::from(self.range) + 1;
        let mut digits = [0; WIDTH - 1];
        let mut contours = [0; WINDOWS];
        for (digit, pair) in digits.iter_mut().zip(heights.windows(2)) {
            *digit = ((pair[1] as i8 - pair[0] as i8).max(-range).min(range) + range) as usize;
        }
        for (contour, three) in contours.iter_mut().zip(digits.windows(SPAN - 1)) {
            *contour = (three[0] * base + three[1]) * base + three[2];
        }
        contours
    }

    /// The lowest four heights with a contour.
    pub fn heights(self, contour: usize) -> [u8; SPAN] {
        let base = 2 * usize::from(self.range) + 1;
        let mut heights = [9; SPAN];
        for x in 1..SPAN {
            let digit = contour / base.pow((SPAN - 1 - x) as u32) % base;
            heights[x] = heights[x - 1] + digit as u8 - self.range;
        }
        let floor = heights.into_iter().min().unwrap_or(0);
        heights.map(|height| height - floor)
    }
}

/// For each piece and orientation, the index among the 48 of its leftmost placement.
const FIRST_PLACEMENT: [[usize; 4]; 7] = {
    let mut first = [[0; 4]; 7];
    let mut count = 0;
    let mut i = 0;
    while i < 28 {
        let (piece, turn) = (Piece::ALL[i / 4], i % 4);
        if turn < piece.orientations().len() {
            first[i / 4][turn] = count;
            count += SPAN + 1 - piece.shape(piece.orientations()[turn]).width;
        }
        i += 1;
    }
    assert!(count == PLACEMENTS);
    first
};

impl Brain {
    pub fn untrained(kind: BrainKind) -> Self {
        Self {
            kind,
            pieces: 0,
            values: vec![if kind.learner == Learner::Table { UNTRIED } else { 0.0 }; kind.entries()],
        }
    }

    /// The table learner's entry for a placement inside the window that starts at column `window`.
    #[inline]
    pub(super) fn placement_entry(contour: usize, window: usize, placement: Placement) -> usize {
        let first = FIRST_PLACEMENT[placement.piece as usize][placement.orientation as usize];
        contour * PLACEMENTS + first + placement.left() as usize - window
    }

    /// The indices among the 48 of a piece's placements in one orientation, from left to right.
    #[inline]
    pub(super) fn placements(piece: Piece, orientation: Orientation) -> Range<usize> {
        let first = FIRST_PLACEMENT[piece as usize][orientation as usize];
        first..first + SPAN + 1 - piece.shape(orientation).width
    }

    /// The table learner's value for the placement with this index in a contour.
    #[inline]
    pub(super) fn placement_value(&self, contour: usize, placement: usize) -> f32 {
        self.values[contour * PLACEMENTS + placement]
    }

    /// The table learner's value for a placement inside the window that starts at column `window`, if it has tried it.
    pub fn tried_value(&self, contour: usize, window: usize, placement: Placement) -> Option<f32> {
        Some(self.values[Self::placement_entry(contour, window, placement)]).filter(|&value| value != UNTRIED)
    }

    /// For each contour, how many of its placements the table learner has tried.
    pub fn tried_by_contour(&self) -> Vec<usize> {
        let tried = |values: &[f32]| values.iter().filter(|&&value| value != UNTRIED).count();
        self.values.chunks(PLACEMENTS).map(tried).collect()
    }

    /// The TD learner's entry for a contour in a window.
    #[inline]
    pub fn contour_entry(&self, contour: usize, window: usize) -> usize {
        window * self.kind.contours() + contour
    }

    /// The table learner's best tried placement of a piece in a contour, with its value.
    pub fn best_placement(&self, contour: usize, piece: Piece) -> Option<(Placement, f32)> {
        let mut board = Board::default();
        for (x, height) in self.kind.heights(contour).into_iter().enumerate() {
            for y in 0..height {
                board.fill(x, y.into());
            }
        }
        let mut best = None;
        for drop in straight_drops(&board, piece) {
            if drop.left() as usize + drop.shape().width > SPAN {
                continue;
            }
            let value = self.values[Self::placement_entry(contour, 0, drop)];
            if value != UNTRIED && best.is_none_or(|(_, best_value)| value > best_value) {
                best = Some((drop, value));
            }
        }
        best
    }

    /// What a contour is worth to the table learner: the mean over the pieces of the best value that each has there.
    pub(super) fn mean_best(&self, contour: usize) -> f32 {
        let values = &self.values[contour * PLACEMENTS..][..PLACEMENTS];
        let mut sum = 0.0;
        for (piece, first) in FIRST_PLACEMENT.iter().enumerate() {
            let end = FIRST_PLACEMENT.get(piece + 1).map_or(PLACEMENTS, |next| next[0]);
            let best = values[first[0]..end].iter().copied().fold(UNTRIED, f32::max);
            if best != UNTRIED {
                sum += best;
            }
        }
        sum / 7.0
    }

    /// Drops the digits that are only noise, which lets the file compress well.
    pub fn round(&mut self) {
        let steps = if self.kind.learner == Learner::Table { 2.0 } else { 64.0 };
        for value in &mut self.values {
            *value = (*value * steps).round() / steps;
        }
    }
}
