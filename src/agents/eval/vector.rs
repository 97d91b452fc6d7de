//! [`Lanes`] in a SIMD vector.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use fearless_simd::prelude::*;

use super::lanes::Lanes;

/// The processor's widest vector, cut into lanes of 32 bits if `TALL` and of 16 otherwise.
#[derive(Clone, Copy)]
pub(super) struct Vector<S: Simd, const TALL: bool>(S::u16s);

impl<S: Simd, const TALL: bool> Vector<S, TALL> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self(S::u16s::splat(simd, 0))
    }

    #[inline(always)]
    fn tall(self) -> S::u32s {
        self.0.bitcast()
    }

    #[inline(always)]
    fn from_tall(lanes: S::u32s) -> Self {
        Self(lanes.bitcast())
    }

    /// Processors convert signed numbers faster, and no count is large enough to look negative.
    #[inline(always)]
    fn floats(counts: S::u32s) -> S::f32s {
        counts.bitcast::<S::i32s>().to_float()
    }

    #[inline(always)]
    fn store_halves((first, second): (S::f32s, S::f32s), into: &mut [f32]) {
        let (first_half, second_half) = into[..Self::LEN].split_at_mut(S::f32s::LEN);
        first.store_slice(first_half);
        if !TALL {
            second.store_slice(second_half);
        }
    }

    /// Replaces each byte, which must be below 16, by that entry of `table`.
    #[inline(always)]
    fn look_up_bytes(self, table: [u8; 16]) -> Self {
        let table = S::u8s::block_splat(table.simd_into(self.0.token()));
        Self(table.swizzle_dyn_within_blocks(self.0.to_bytes()).bitcast())
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<S: Simd, const TALL: bool> $name for Vector<S, TALL> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                if TALL { Self::from_tall(self.tall().$method(other.tall())) } else { Self(self.0.$method(other.0)) }
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl<S: Simd, const TALL: bool> Not for Vector<S, TALL> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<S: Simd, const TALL: bool> Lanes for Vector<S, TALL> {
    const BITS: u32 = if TALL { 32 } else { 16 };
    const LEN: usize = if TALL { S::u32s::LEN } else { S::u16s::LEN };
    /// Lanes of 32 bits need only the first vector. Of those of 16, it holds the even ones and the second the odd ones.
    /// A mask and a shift part them so, which is quicker than widening them in order, and they are put in order once.
    type Sums = [S::f32s; 2];

    #[inline(always)]
    fn all(self, value: u64) -> Self {
        let simd = self.0.token();
        if TALL {
            Self::from_tall(S::u32s::splat(simd, value as u32))
        } else {
            Self(S::u16s::splat(simd, value as u16))
        }
    }
    #[inline(always)]
    fn load(self, values: &[u16]) -> Self {
        let lanes = S::u16s::from_slice(self.0.token(), &values[..S::u16s::LEN]);
        if TALL { Self::from_tall(lanes.widen().0) } else { Self(lanes) }
    }
    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        if TALL { Self::from_tall(self.tall() << rows) } else { Self(self.0 << rows) }
    }
    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        if TALL { Self::from_tall(self.tall() >> rows) } else { Self(self.0 >> rows) }
    }
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        if TALL { Self::from_tall(self.tall().min(other.tall())) } else { Self(self.0.min(other.0)) }
    }
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        if TALL { Self::from_tall(self.tall().max(other.tall())) } else { Self(self.0.max(other.0)) }
    }
    #[inline(always)]
    fn excess(self, other: Self) -> Self {
        if TALL { self.greater(other) - other } else { Self(self.0.saturating_sub(other.0)) }
    }
    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        if TALL {
            Self(self.tall().simd_eq(other.tall()).to_vector().bitcast())
        } else {
            Self(self.0.simd_eq(other.0).to_vector().bitcast())
        }
    }
    #[inline(always)]
    fn any(self) -> bool {
        self.0.simd_eq(0).any_false()
    }
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        self.look_up_bytes(table) & self.all(0xff)
    }
    /// Few instruction sets shift each lane by its own amount, so every byte looks up its part of the result.
    #[inline(always)]
    fn power_of_two(self) -> Self {
        let in_every_byte = self * self.all(0x0101_0101);
        // Byte n holds bits 8n to 8n + 7. This is below 8 just in the byte that holds the exponent's bit.
        let within_byte = (in_every_byte ^ self.all(0x1810_0800)).0.to_bytes();
        let index = if TALL { within_byte.min(8) } else { within_byte };
        Self(index.bitcast()).look_up_bytes([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0])
    }
    /// Counts within each byte.
    #[inline(always)]
    fn tally(self) -> Self {
        Self(self.0.to_bytes().count_ones().bitcast())
    }
    #[inline(always)]
    fn total(self) -> Self {
        let pairs = self.0.to_bytes().pairwise_widening_add();
        if TALL { Self::from_tall(pairs.pairwise_widening_add()) } else { Self(pairs) }
    }
    #[inline(always)]
    fn solid_height(self) -> Self {
        if TALL {
            return self.count();
        }
        // A perfect hash: this factor gives the heights 0 to 15 different top bits. Height 16 gets those of 15.
        let hash = (self * self.all(0xe136)).down(12);
        hash.look_up_bytes([0, 15, 3, 4, 5, 8, 6, 12, 9, 14, 2, 7, 11, 13, 1, 10]) + self.down(15)
    }
    #[inline(always)]
    fn zero_sums(self) -> Self::Sums {
        [S::f32s::splat(self.0.token(), 0.0); 2]
    }
    #[inline(always)]
    fn add_weighted(self, weight: f32, sums: Self::Sums) -> Self::Sums {
        let (first, second) = if TALL { (self.tall(), self.tall()) } else { (self.tall() & 0xffff, self.tall() >> 16) };
        [sums[0] + Self::floats(first) * weight, sums[1] + Self::floats(second) * weight]
    }
    #[inline(always)]
    fn store_sums(sums: Self::Sums, into: &mut [f32]) {
        Self::store_halves(if TALL { sums.into() } else { sums[0].interleave(sums[1]) }, into);
    }
    #[inline(always)]
    fn store_as_floats(self, unit: f32, into: &mut [f32]) {
        let (first, second) = if TALL { (self.tall(), self.tall()) } else { self.0.widen() };
        Self::store_halves((Self::floats(first) * unit, Self::floats(second) * unit), into);
    }
}
