//! The arithmetic, a block of eight values at a time. `language::plain` says the same for one value.
//!
//! All of it is `#[inline(always)]`, to become part of the caller that picked the instruction set.

use fearless_simd::{f32x8, prelude::*};

use super::compile::Ternary;
use crate::agents::formula::language::program::{Binary, Unary};

pub(super) const BLOCK: usize = 8;
pub(super) type Block = [f32; BLOCK];

/// Values to read, in groups of `N` blocks. A loop over large groups spends less on finding each block.
#[derive(Clone, Copy)]
pub(super) struct Source<'a, const N: usize> {
    groups: &'a [[Block; N]],
    /// 1, or 0 if the first group stands for all.
    stride: usize,
}

impl<'a, const N: usize> Source<'a, N> {
    #[inline(always)]
    pub fn new(blocks: &'a [Block], is_uniform: bool) -> Self {
        Self { groups: blocks.as_chunks().0, stride: usize::from(!is_uniform) }
    }

    #[inline(always)]
    fn group(self, index: usize) -> &'a [Block; N] {
        &self.groups[index * self.stride]
    }
}

impl Source<'_, 1> {
    #[inline(always)]
    fn get<S: Simd>(self, simd: S, index: usize) -> f32x8<S> {
        f32x8::from_slice(simd, &self.group(index)[0])
    }
}

/// Sets each block of `$out` to `$value`, in which the named sources stand for their blocks at the same place. A closure
/// would not be compiled with the caller's instruction set.
macro_rules! fill {
    ($simd:ident, $out:ident, [$($source:ident),*] => $value:expr) => {
        for (index, group) in $out.as_chunks_mut::<N>().0.iter_mut().enumerate() {
            $(let $source = $source.group(index);)*
            for (place, block) in group.iter_mut().enumerate() {
                $(let $source = f32x8::from_slice($simd, &$source[place]);)*
                $value.store_slice(block);
            }
        }
    };
}

#[inline(always)]
pub(super) fn unary<S: Simd, const N: usize>(simd: S, unary: Unary, a: Source<'_, N>, out: &mut [Block]) {
    let (zero, one) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, 1.0));
    match unary {
        Unary::Negate => fill!(simd, out, [a] => -a),
        Unary::Not => fill!(simd, out, [a] => a.simd_eq(zero).select(one, zero)),
        Unary::Abs => fill!(simd, out, [a] => a.abs()),
        Unary::Sqrt => fill!(simd, out, [a] => a.sqrt()),
    }
}

#[inline(always)]
pub(super) fn binary<S: Simd, const N: usize>(
    simd: S,
    binary: Binary,
    a: Source<'_, N>,
    b: Source<'_, N>,
    out: &mut [Block],
) {
    let (zero, one) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, 1.0));
    match binary {
        Binary::Add => fill!(simd, out, [a, b] => a + b),
        Binary::Subtract => fill!(simd, out, [a, b] => a - b),
        Binary::Multiply => fill!(simd, out, [a, b] => a * b),
        Binary::Divide => fill!(simd, out, [a, b] => a / b),
        Binary::Min => fill!(simd, out, [a, b] => lesser(a, b)),
        Binary::Max => fill!(simd, out, [a, b] => greater(a, b)),
        Binary::Less => fill!(simd, out, [a, b] => a.simd_lt(b).select(one, zero)),
        Binary::AtMost => fill!(simd, out, [a, b] => a.simd_le(b).select(one, zero)),
        Binary::Greater => fill!(simd, out, [a, b] => a.simd_gt(b).select(one, zero)),
        Binary::AtLeast => fill!(simd, out, [a, b] => a.simd_ge(b).select(one, zero)),
        Binary::Equal => fill!(simd, out, [a, b] => a.simd_eq(b).select(one, zero)),
        Binary::Unequal => fill!(simd, out, [a, b] => a.simd_eq(b).select(zero, one)),
        Binary::And => fill!(simd, out, [a, b] => (a.simd_eq(zero) | b.simd_eq(zero)).select(zero, one)),
        Binary::Or => fill!(simd, out, [a, b] => (a.simd_eq(zero) & b.simd_eq(zero)).select(zero, one)),
    }
}

#[inline(always)]
pub(super) fn ternary<S: Simd, const N: usize>(
    simd: S,
    ternary: Ternary,
    [a, b, c]: [Source<'_, N>; 3],
    out: &mut [Block],
) {
    match ternary {
        Ternary::If => fill!(simd, out, [a, b, c] => a.simd_eq(0.0).select(c, b)),
        Ternary::AddProduct => fill!(simd, out, [a, b, c] => a + b * c),
        Ternary::SubtractProduct => fill!(simd, out, [a, b, c] => a - b * c),
    }
}

/// Only NaN differs from itself.
#[inline(always)]
fn lesser<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> f32x8<S> {
    a.simd_eq(a).select(a.simd_lt(b).select(a, b), a)
}

#[inline(always)]
fn greater<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> f32x8<S> {
    a.simd_eq(a).select(a.simd_gt(b).select(a, b), a)
}

/// Repeats each move's value for every column. A column has `blocks` blocks.
#[inline(always)]
pub(super) fn spread<S: Simd>(simd: S, moves: Source<'_, 1>, blocks: usize, out: &mut [Block]) {
    for column in out.chunks_mut(blocks) {
        for (index, block) in column.iter_mut().enumerate() {
            moves.get(simd, index).store_slice(block);
        }
    }
}

/// Adds the cells of row `y` to the sums of the columns that reach it.
#[inline(always)]
pub(super) fn add_row<S: Simd>(simd: S, cells: Source<'_, 1>, y: u8, heights: &[Block], sums: &mut [Block]) {
    for (index, (sum, height)) in sums.iter_mut().zip(heights).enumerate() {
        let before = f32x8::from_slice(simd, sum);
        let reaches = f32x8::from_slice(simd, height).simd_gt(f32::from(y));
        reaches.select(before + cells.get(simd, index), before).store_slice(sum);
    }
}

/// Makes one value of each move's `count` columns, from left to right.
#[inline(always)]
pub(super) fn join<S: Simd>(simd: S, joiner: Binary, columns: Source<'_, 1>, count: usize, out: &mut [Block]) {
    let blocks = out.len();
    for (index, block) in out.iter_mut().enumerate() {
        let mut result = columns.get(simd, index);
        for x in 1..count {
            let column = columns.get(simd, x * blocks + index);
            result = match joiner {
                Binary::Min => lesser(result, column),
                Binary::Max => greater(result, column),
                _ => result + column,
            };
        }
        result.store_slice(block);
    }
}

/// Copies the scores, with minus infinity for any that is not finite. Gives the index of the first highest among the
/// first `count`.
#[inline(always)]
pub(super) fn rank<S: Simd>(simd: S, scores: Source<'_, 1>, count: usize, out: &mut [Block]) -> usize {
    let last = f32x8::splat(simd, f32::NEG_INFINITY);
    let mut indices = f32x8::from_slice(simd, &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
    // Each lane keeps the best of the moves that pass through it.
    let mut top = last;
    let mut top_indices = indices;
    for (index, block) in out.iter_mut().enumerate() {
        let score = scores.get(simd, index);
        // Adding zero turns -0 into 0, so that the two tie.
        let score = score.abs().simd_lt(f32::INFINITY).select(score + 0.0, last);
        score.store_slice(block);
        let is_better = score.simd_gt(top) & indices.simd_lt(count as f32);
        top = is_better.select(score, top);
        top_indices = is_better.select(indices, top_indices);
        indices += BLOCK as f32;
    }
    top.simd_eq(top.reduce_max()).select(top_indices, f32x8::splat(simd, f32::MAX)).reduce_min() as usize
}
