//! The features of one board or one move, for explanations and other work that is in no hurry.

use std::num::Wrapping;

use super::afterstate::Afterstate;
use super::feature::{Basis, Feature, FeatureSet, Features};
use super::lanes::Single;
use super::placing::Placed;
use super::recipes::{self, Sink};
use crate::engine::{Board, Placement};

/// The `wanted` features of one move, on a board of `rows` visible rows. The others are 0.
pub(crate) fn move_features(board: &Board, placement: Placement, rows: u8, wanted: &[Feature]) -> Features {
    let mut piece_alone = Board::default();
    piece_alone.place(placement);
    let twice_middle = Wrapping((placement.bottom() + placement.top() - 1) as u64);
    let before = board.columns().map(Wrapping);
    let mut after = Afterstate::new(before, rows);
    after.lock(&before, &Placed { cells: piece_alone.columns().map(Wrapping), twice_middle });
    measure(&mut after, wanted)
}

/// Every feature of a board as it stands. Those of a move are 0.
pub(crate) fn board_features(board: &Board, rows: u8) -> Features {
    measure(&mut Afterstate::new(board.columns().map(Wrapping), rows), Feature::ALL)
}

fn measure(board: &mut Afterstate<Single>, wanted: &[Feature]) -> Features {
    board
        .prepare(wanted.iter().map(|feature| feature.row().basis).max().unwrap_or(Basis::Move), FeatureSet::of(wanted));
    let mut features = Features::default();
    recipes::count(board, FeatureSet::of(wanted), &mut features);
    features
}

impl Sink<Single> for Features {
    fn put(&mut self, feature: Feature, count: Single) {
        self[feature] = count.0 as f32 * feature.row().unit;
    }
}
