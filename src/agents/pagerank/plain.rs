//! The recurrence one surface at a time. Tests and `stacklab bench` hold the fast builder to it.

use super::stack::snug_drops;
use super::surface::{CLASSES, Surface, TableLayout};
use crate::engine::Piece;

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
    Piece::ALL.into_iter().map(best).sum::<f32>() / 7.0
}

/// The flat surface's rank by a loop over the surfaces of one class a step.
pub(crate) fn flat_rank(range: u8, steps: usize) -> f32 {
    let layout = TableLayout::new(range);
    let mut ranks = vec![1.0; layout.class_size()];
    let mut next = ranks.clone();
    let digits: Vec<[u8; 4]> = (0..layout.halves).map(|half| layout.digits(half)).collect();
    for class in (0..steps).rev().map(|to_go| 4 * to_go % CLASSES) {
        for left in 0..layout.halves {
            for (place, &right) in layout.groups[layout.group(class, left)].iter().enumerate() {
                let surface = Surface(std::array::from_fn(|i| digits[if i < 4 { left } else { right.into() }][i % 4]));
                next[left * layout.stride + place] = step(surface, range, |to| ranks[layout.locate(to).1]);
            }
        }
        std::mem::swap(&mut ranks, &mut next);
    }
    ranks[layout.locate(Surface([range; 8])).1]
}
