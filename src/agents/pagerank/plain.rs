//! The recurrence one surface at a time. Tests and `stacklab bench` hold the fast builder to it.

use super::builder::PIECE_GROUPS;
use super::layout::{CLASSES, TableLayout};
use super::stack::snug_drops;
use super::surface::Surface;

/// One step for one surface, given the ranks of the step before.
pub(super) fn step(surface: Surface, range: u8, before: impl Fn(Surface) -> f32) -> f32 {
    let heights = surface.heights(range);
    let best = |piece| {
        let mut best = 0.0_f32;
        snug_drops(&heights, piece, |_, after| {
            if let Some(to) = Surface::of(&after, range) {
                best = best.max(before(to));
            }
        });
        best
    };
    let [first, second] = PIECE_GROUPS.map(|pieces| pieces.iter().copied().map(best).sum::<f32>());
    (first + second) / 7.0
}

/// The flat surface's rank by a loop over the surfaces of one class a step.
pub fn flat_rank(range: u8, steps: usize) -> f32 {
    let layout = TableLayout::new(range);
    let mut ranks = vec![vec![1.0; layout.side * layout.side]; layout.slots()];
    let mut next = ranks.clone();
    let rank_in = |ranks: &[Vec<f32>], surface| {
        let (block, cell) = layout.locate(surface);
        ranks[layout.slot(block)][cell]
    };
    for class in (0..steps).rev().map(|to_go| 4 * to_go % CLASSES) {
        for block in layout.blocks(class) {
            for row in 0..layout.bands[block.left].len() {
                for column in 0..layout.bands[block.right].len() {
                    let rank = step(layout.surface(block, row, column), range, |to| rank_in(&ranks, to));
                    next[layout.slot(block)][row * layout.side + column] = rank;
                }
            }
        }
        std::mem::swap(&mut ranks, &mut next);
    }
    rank_in(&ranks, Surface([range; 8]))
}
