//! Operations on squares of ranks, which are stored row by row.

use fearless_simd::{f32x4, f32x16, prelude::*};

/// A square's side is a multiple of this.
pub(super) const TILE: usize = 4;

/// Writes the rows of one square as the columns of another, a tile at a time.
#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, from: &[f32], into: &mut [f32], side: usize) {
    for (strip, rows) in into.chunks_exact_mut(TILE * side).enumerate() {
        let (upper, lower) = rows.split_at_mut(2 * side);
        let ((first, second), (third, fourth)) = (upper.split_at_mut(side), lower.split_at_mut(side));
        let upper = first.as_chunks_mut().0.iter_mut().zip(second.as_chunks_mut().0);
        let lower = third.as_chunks_mut().0.iter_mut().zip(fourth.as_chunks_mut().0);
        for (((first, second), (third, fourth)), source) in upper.zip(lower).zip(from.chunks_exact(TILE * side)) {
            let source = &source[TILE * strip..];
            let a = f32x4::from_slice(simd, &source[..TILE]);
            let b = f32x4::from_slice(simd, &source[side..][..TILE]);
            let c = f32x4::from_slice(simd, &source[2 * side..][..TILE]);
            let d = f32x4::from_slice(simd, &source[3 * side..][..TILE]);
            let ((ac_left, ac_right), (bd_left, bd_right)) = (a.interleave(c), b.interleave(d));
            ac_left.zip_low(bd_left).store_array(first);
            ac_left.zip_high(bd_left).store_array(second);
            ac_right.zip_low(bd_right).store_array(third);
            ac_right.zip_high(bd_right).store_array(fourth);
        }
    }
}

/// Raises each of `best` to the rank beside it. Ranks are not negative, so their bits order as they do, and integer
/// maxima are cheaper.
#[inline(always)]
pub(super) fn raise<S: Simd>(simd: S, best: &mut [f32], ranks: &[f32]) {
    let ((sixteens, best), (their_ranks, ranks)) = (best.as_chunks_mut(), ranks.as_chunks());
    for (best, ranks) in sixteens.iter_mut().zip(their_ranks) {
        let bits = f32x16::load_array_ref(simd, ranks).to_bits().max(f32x16::load_array_ref(simd, best).to_bits());
        f32x16::from_bits(bits).store_array(best);
    }
    let ((fours, best), (their_ranks, ranks)) = (best.as_chunks_mut(), ranks.as_chunks());
    for (best, ranks) in fours.iter_mut().zip(their_ranks) {
        let bits = f32x4::load_array_ref(simd, ranks).to_bits().max(f32x4::load_array_ref(simd, best).to_bits());
        f32x4::from_bits(bits).store_array(best);
    }
    for (best, rank) in best.iter_mut().zip(ranks) {
        *best = f32::from_bits(rank.to_bits().max(best.to_bits()));
    }
}

#[inline(always)]
pub(super) fn add<S: Simd>(simd: S, sums: &mut [f32], terms: &[f32]) {
    for (sums, terms) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        (f32x16::load_array_ref(simd, sums) + f32x16::load_array_ref(simd, terms)).store_array(sums);
    }
}
