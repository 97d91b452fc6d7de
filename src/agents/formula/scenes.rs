//! Makes the scenes that the plain evaluator reads.

use super::language::plain::Scene;
use super::lookups::Lookups;
use crate::agents::eval::{Feature, Features, board_features, move_features};
use crate::agents::path::Path;
use crate::engine::{Board, Chain, Move};

/// The board after a move at the end of a path.
pub(super) fn after(from: &Path, mv: Move, rows: u8, lookups: &Lookups) -> Scene {
    scene(from.after(mv), move_features(&from.board, mv.placement, rows, Feature::ALL), rows, lookups)
}

/// A board as it stands. Whatever describes a move is 0.
pub(super) fn standing(board: &Board, rows: u8, lookups: &Lookups) -> Scene {
    scene(Path::new(*board, Chain::default()), board_features(board, rows), rows, lookups)
}

fn scene(path: Path, features: Features, rows: u8, lookups: &Lookups) -> Scene {
    let heights = path.board.heights();
    Scene {
        board: path.board,
        rows,
        features,
        totals: path.totals,
        surface_rank: lookups.surface_rank(&heights),
        learned_value: lookups.learned_value(&heights),
    }
}
