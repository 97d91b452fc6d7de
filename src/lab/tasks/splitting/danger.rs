//! How near a board is to topping out.
//!
//! Any such number gives estimates that are right on average. The better it foretells a top-out, the less they scatter.
//! These weights come from a logistic regression of which high boards went on rising, for two linear agents.

use crate::engine::Game;

/// A cell of column height counts 1.
const ROW_WITH_A_HOLE: u32 = 20;
const STEP_BETWEEN_COLUMNS: u32 = 3;

pub(super) fn danger(game: &Game) -> u32 {
    let heights = game.board.heights();
    let mut volume = 0;
    let mut rows_with_holes = 0_u64;
    for (&column, height) in game.board.columns().iter().zip(heights) {
        volume += u32::from(height);
        let below_the_top = (1 << height) - 1;
        rows_with_holes |= below_the_top & !column;
    }
    let bumpiness: u32 = heights.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1]))).sum();
    volume + ROW_WITH_A_HOLE * rows_with_holes.count_ones() + STEP_BETWEEN_COLUMNS * bumpiness
}
