//! Loading and storing SIMD vectors. These take slices, whose indexing is inlined even in a build for size; that of
//! arrays is not.

use fearless_simd::prelude::*;

#[inline(always)]
pub(super) fn load<S: Simd, V: SimdBase<S>>(simd: S, values: &[V::Element], at: usize) -> V {
    V::from_slice(simd, &values[at..at + V::LEN])
}

#[inline(always)]
pub(super) fn store<S: Simd, V: SimdBase<S>>(vector: V, values: &mut [V::Element], at: usize) {
    let Some(lanes) = values.get_mut(at..at + V::LEN) else { unreachable!("every buffer holds whole vectors") };
    vector.store_slice(lanes);
}
