//! A set of cells in one SIMD vector: lane x is column x, and its bit y is row y.
//!
//! Everything here is inlined into the caller that picked the instruction set. Code left out of line would lose it.

use fearless_simd::{prelude::*, u16x16, u32x16, u64x4, u64x8};

use crate::engine::WIDTH;

/// A distance right and up that is known at compile time.
pub(super) trait Shift {
    const BY: (i8, i8);
}

pub(super) struct By<const DX: i8, const DY: i8>;

impl<const DX: i8, const DY: i8> Shift for By<DX, DY> {
    const BY: (i8, i8) = (DX, DY);
}

/// The opposite of a shift.
pub(super) struct Back<D>(D);

impl<D: Shift> Shift for Back<D> {
    const BY: (i8, i8) = (-D::BY.0, -D::BY.1);
}

/// Sixteen columns of [`Plane::ROWS`] rows. `&`, `|` and `!` are those of sets.
pub(super) trait Plane<S: Simd>: SimdInt<S> {
    const ROWS: u32;

    fn nothing(simd: S) -> Self;

    /// A board's ten columns, which must fit, with `beyond` in every word to their right.
    fn from_columns(simd: S, columns: &[u64; WIDTH], beyond: u64) -> Self;

    /// The board's columns as 64-bit words, several columns to a word.
    fn words(self) -> impl AsRef<[u64]>;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.simd_eq(Self::nothing(self.token())).all_true()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    /// Every cell moved, by four columns at most. Cells that leave the plane are lost.
    #[inline(always)]
    fn moved<D: Shift>(self) -> Self {
        const { assert!(D::BY.0.abs() <= 4) };
        let nothing = Self::nothing(self.token());
        // A slide takes sixteen lanes out of two vectors that lie side by side.
        let across = match const { D::BY.0 } {
            -4 => self.slide::<4>(nothing),
            -3 => self.slide::<3>(nothing),
            -2 => self.slide::<2>(nothing),
            -1 => self.slide::<1>(nothing),
            0 => self,
            1 => nothing.slide::<15>(self),
            2 => nothing.slide::<14>(self),
            3 => nothing.slide::<13>(self),
            _ => nothing.slide::<12>(self),
        };
        let rows = u32::from(D::BY.1.unsigned_abs());
        if const { D::BY.1 >= 0 } { across << rows } else { across >> rows }
    }

    /// These cells and all below them.
    #[inline(always)]
    fn with_all_below(mut self) -> Self {
        for doubling in 0..Self::ROWS.ilog2() {
            self |= self >> (1_u32 << doubling);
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
        let mut words = [0, 0, beyond << 32, beyond];
        for x in 0..WIDTH {
            words[x / 4] |= columns[x] << (16 * (x % 4));
        }
        u64x4::load_array(simd, words).bitcast()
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
        let mut words = [beyond; 8];
        for pair in 0..WIDTH / 2 {
            words[pair] = columns[2 * pair] | columns[2 * pair + 1] << 32;
        }
        u64x8::load_array(simd, words).bitcast()
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        let words: u64x8<S> = self.bitcast();
        [words[0], words[1], words[2], words[3], words[4]]
    }
}
