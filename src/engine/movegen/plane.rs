//! A set of cells in one SIMD vector: lane x is column x, and its bit y is row y.
//!
//! Everything here is inlined into the caller that picked the instruction set. Code left out of line would lose it.

use fearless_simd::{prelude::*, u16x16, u32x16, u64x4, u64x8};

use crate::engine::WIDTH;

/// Sixteen columns of [`Plane::ROWS`] rows. `&`, `|` and `!` are those of sets.
pub(super) trait Plane<S: Simd>: SimdInt<S> {
    const ROWS: u32;

    /// The low rows of a board's ten columns, with `beyond` in the six lanes to their right.
    fn from_columns(simd: S, columns: &[u64; WIDTH], beyond: u64) -> Self;

    /// The board's columns as 64-bit words, several columns to a word.
    fn words(self) -> impl AsRef<[u64]>;

    fn nothing(simd: S) -> Self;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.simd_eq(Self::nothing(self.token())).all_true()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        self << rows
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        self >> rows
    }

    /// Every cell moved `dx` columns right and `dy` rows up. Cells that leave the plane are lost.
    #[inline(always)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        self.across(dx).up(dy.max(0) as u32).down((-dy).max(0) as u32)
    }

    /// Every cell moved `dx` columns right, at most four either way.
    #[inline(always)]
    fn across(self, dx: i8) -> Self {
        let nothing = Self::nothing(self.token());
        // A slide takes sixteen lanes out of two vectors side by side, from an offset that must be a constant.
        match dx {
            -4 => self.slide::<4>(nothing),
            -3 => self.slide::<3>(nothing),
            -2 => self.slide::<2>(nothing),
            -1 => self.slide::<1>(nothing),
            0 => self,
            1 => nothing.slide::<15>(self),
            2 => nothing.slide::<14>(self),
            3 => nothing.slide::<13>(self),
            _ => nothing.slide::<12>(self),
        }
    }

    /// These cells and all below them.
    #[inline(always)]
    fn with_all_below(mut self) -> Self {
        for doubling in 0..Self::ROWS.ilog2() {
            self |= self.down(1 << doubling);
        }
        self
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let mut count = 0;
        for word in self.words().as_ref() {
            count += word.count_ones();
        }
        count
    }
}

impl<S: Simd> Plane<S> for u16x16<S> {
    const ROWS: u32 = 16;

    #[inline(always)]
    fn nothing(simd: S) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn from_columns(simd: S, columns: &[u64; WIDTH], beyond: u64) -> Self {
        let mut lanes = [beyond as u16; 16];
        for x in 0..WIDTH {
            lanes[x] = columns[x] as u16;
        }
        lanes.simd_into(simd)
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        let words: u64x4<S> = self.bitcast();
        [words[0], words[1], words[2]]
    }
}

impl<S: Simd> Plane<S> for u32x16<S> {
    const ROWS: u32 = 32;

    #[inline(always)]
    fn nothing(simd: S) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn from_columns(simd: S, columns: &[u64; WIDTH], beyond: u64) -> Self {
        let mut lanes = [beyond as u32; 16];
        for x in 0..WIDTH {
            lanes[x] = columns[x] as u32;
        }
        lanes.simd_into(simd)
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        let words: u64x8<S> = self.bitcast();
        [words[0], words[1], words[2], words[3], words[4]]
    }
}
