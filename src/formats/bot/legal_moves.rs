//! Stacklab's extension of the protocol: `suggest` lists the legal moves, so that a bot needs no engine of its own.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::agents::eval::{Feature, move_features};
use crate::engine::{Move, View, WIDTH};

/// A bot asks for the extension by naming this among the `features` of its `info`.
pub const LEGAL_MOVES_FEATURE: &str = "stacklab_moves";

/// A move of the protocol with more fields, so a bot can send it back as it is.
#[derive(Debug, PartialEq, Serialize)]
pub struct LegalMove {
    #[serde(flatten)]
    mv: Move,
    /// It ends the game, or may do so.
    fatal: bool,
    /// The board after the move and its line clears, from the highest filled row down.
    rows: Vec<String>,
    heights: [u8; WIDTH],
    features: BTreeMap<&'static str, f32>,
}

impl LegalMove {
    pub fn new(view: &View<'_>, mv: Move) -> Self {
        let (board, _) = view.board.after(mv.placement);
        let values = move_features(view.board, mv.placement, view.rules.height, Feature::ALL);
        Self {
            mv,
            fatal: view.is_fatal(mv),
            rows: board.to_string().lines().map(str::to_owned).collect(),
            heights: board.heights(),
            features: Feature::ALL.iter().map(|&feature| (feature.row().key, values[feature])).collect(),
        }
    }
}
