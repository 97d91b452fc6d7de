//! The TD learner's fast path: what a drop makes of the ten heights, worked out in one vector with a byte a column.
//!
//! A drop that clears no line only raises its own columns to its top. `reward.rs` has the plain way, for any drop.

use fearless_simd::{i8x16, prelude::*, u8x16, u16x8};

use super::brain::{BrainKind, WINDOWS};
use crate::engine::{Placement, Shape, WIDTH};

/// More than any height, so that a height can be found by subtracting from it.
const SKY: u8 = 64;

/// A board's heights, with zeros beyond the last column.
pub(super) struct Skyline<S: Simd> {
    heights: u8x16<S>,
    /// Each lane's own number.
    columns: u8x16<S>,
    kind: BrainKind,
    /// Where each window's entries begin.
    first_entries: u16x8<S>,
}

/// For each column of a shape, how far its top is below [`SKY`] when it stands on the floor. Any other is far lower.
#[derive(Clone, Copy)]
pub(super) struct Tops([u8; 16]);

impl Tops {
    #[inline(always)]
    pub fn of(shape: &Shape) -> Self {
        let mut depths = [u8::MAX; 16];
        for (column, depth) in depths.iter_mut().enumerate().take(shape.width) {
            *depth = SKY - shape.topside(column);
        }
        Self(depths)
    }
}

/// The heights that a drop leaves, as the learner sees them.
pub(super) struct Outline {
    pub volume: f32,
    pub bumpiness: f32,
    /// The brain's entry for each window.
    pub entries: [u16; WINDOWS],
}

impl<S: Simd> Skyline<S> {
    #[inline(always)]
    pub fn new(simd: S, heights: &[u8; WIDTH], kind: BrainKind) -> Self {
        let mut padded = [0; 16];
        padded[..WIDTH].copy_from_slice(heights);
        Self {
            heights: padded.simd_into(simd),
            columns: u8x16::from_fn(simd, |x| x as u8),
            kind,
            first_entries: u16x8::from_fn(simd, |window| window as u16) * kind.contours() as u16,
        }
    }

    /// Gives `None` if the drop may clear a line, which takes a row that every column reaches.
    #[inline(always)]
    pub fn after(&self, placement: Placement, tops: Tops) -> Option<Outline> {
        let simd = self.heights.token();
        let bottom = placement.bottom() as u8;
        // Left of the piece the difference wraps round, so both sides come to an entry beyond its columns.
        let within_piece = (self.columns - placement.left() as u8).min(4);
        let depths = u8x16::load_array(simd, tops.0).swizzle_dyn_within_blocks(within_piece);
        let heights = self.heights.max(u8x16::splat(simd, SKY + bottom).saturating_sub(depths));
        if heights.simd_gt(bottom).to_bitmask() == (1 << WIDTH) - 1 {
            return None;
        }

        let rises: i8x16<S> = (heights.shift_elements_left::<1>(0) - heights).bitcast();
        let steps =
            self.columns.simd_lt(WIDTH as u8 - 1).select(rises.abs().bitcast::<u8x16<S>>(), u8x16::splat(simd, 0));
        let range = self.kind.range as i8;
        let digits: u8x16<S> = (rises.max(-range).min(range) + range).bitcast();
        let base = 2 * u16::from(self.kind.range) + 1;
        let (first, _) = digits.widen();
        let (second, _) = digits.shift_elements_left::<1>(0).widen();
        let (third, _) = digits.shift_elements_left::<2>(0).widen();
        let [entries @ .., _] = ((first * base + second) * base + third + self.first_entries).to_array();
        Some(Outline {
            volume: heights.pairwise_widening_add().reduce_sum().into(),
            bumpiness: steps.pairwise_widening_add().reduce_sum().into(),
            entries,
        })
    }
}
