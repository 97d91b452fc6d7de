//! Integer operations on many boards at once, one a lane.
//!
//! Code that uses these must be `#[inline(always)]`, and so must avoid closures. It then becomes part of the caller
//! that picked the instruction set; left out of line, it would lose those instructions.

use std::num::Wrapping;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use fearless_simd::prelude::*;

/// Unsigned numbers with wrapping arithmetic. Where a number is a column, bit y is row y.
pub(super) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The bits in a lane, and the number of lanes.
    const BITS: u32;
    const LEN: usize;

    /// An `f32` for each lane.
    type Sums: Copy;

    /// Lanes of this type that all hold the low bits of `value`.
    fn all(self, value: u64) -> Self;
    /// Lanes of this type that hold the first of `values`, which must be enough to fill a vector of 16-bit lanes.
    fn load(self, values: &[u16]) -> Self;

    fn up(self, rows: u32) -> Self;
    fn down(self, rows: u32) -> Self;
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    /// The difference, or 0 if it would be negative.
    fn excess(self, other: Self) -> Self;
    /// All ones where the two are equal, and 0 elsewhere. All ones is also -1, so subtracting the result counts.
    fn equals(self, other: Self) -> Self;
    /// Whether any lane is not 0.
    fn any(self) -> bool;
    /// The entry of `table` that each lane names.
    fn look_up(self, table: [u8; 16]) -> Self;
    fn power_of_two(self) -> Self;

    /// The first half of counting the set bits. Add up to 31 tallies, and then take one [`Lanes::total`].
    fn tally(self) -> Self;
    fn total(self) -> Self;

    fn zero_sums(self) -> Self::Sums;
    /// Multiplies and then adds, never fused, so that every instruction set rounds alike.
    fn add_weighted(self, weight: f32, sums: Self::Sums) -> Self::Sums;
    fn store_sums(sums: Self::Sums, into: &mut [f32]);

    /// The number of set bits.
    #[inline(always)]
    fn count(self) -> Self {
        self.tally().total()
    }

    /// The number of set bits in five numbers together.
    #[inline(always)]
    fn count_five([a, b, c, d, e]: [Self; 5]) -> Self {
        // Adding bit by bit, with carries, is cheaper than counting, and leaves fewer numbers to count.
        let (ones, twos) = add_bits(a, b, c);
        let (ones, more_twos) = add_bits(ones, d, e);
        (ones.tally() + (twos.tally() + more_twos.tally()).up(1)).total()
    }

    /// The number of set bits in a whole board.
    #[inline(always)]
    fn count_ten([a, b, c, d, e, f, g, h, i, j]: [Self; 10]) -> Self {
        let (ones, twos_a) = add_bits(a, b, c);
        let (ones, twos_b) = add_bits(ones, d, e);
        let (ones, twos_c) = add_bits(ones, f, g);
        let (ones, twos_d) = add_bits(ones, h, i);
        let (ones, twos_e) = (ones ^ j, ones & j);
        let (twos, fours_a) = add_bits(twos_a, twos_b, twos_c);
        let (twos, fours_b) = add_bits(twos, twos_d, twos_e);
        let pairs = twos.tally() + (fours_a.tally() + fours_b.tally()).up(1);
        (ones.tally() + pairs.up(1)).total()
    }

    /// The height of a column that has no hole.
    #[inline(always)]
    fn solid_height(self) -> Self {
        self.count()
    }

    /// The lesser of each lane and `limit`. With a limit of 1, it says whether there are any.
    #[inline(always)]
    fn at_most(self, limit: u64) -> Self {
        self.lesser(self.all(limit))
    }

    /// Sets every bit below the highest.
    #[inline(always)]
    fn filled_in(mut self) -> Self {
        for doubling in 0..Self::BITS.ilog2() {
            self = self | self.down(1 << doubling);
        }
        self
    }
}

/// Adds three numbers in each bit place apart, and returns the sums' low bits and their high bits.
#[inline(always)]
fn add_bits<L: Lanes>(a: L, b: L, c: L) -> (L, L) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// One lane, which holds a column of any height.
pub(super) type Single = Wrapping<u64>;

impl Lanes for Single {
    const BITS: u32 = 64;
    const LEN: usize = 1;
    type Sums = f32;

    fn all(self, value: u64) -> Self {
        Self(value)
    }
    fn load(self, values: &[u16]) -> Self {
        Self(values[0].into())
    }
    fn up(self, rows: u32) -> Self {
        Self(self.0 << rows)
    }
    fn down(self, rows: u32) -> Self {
        Self(self.0 >> rows)
    }
    fn lesser(self, other: Self) -> Self {
        self.min(other)
    }
    fn greater(self, other: Self) -> Self {
        self.max(other)
    }
    fn excess(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
    fn equals(self, other: Self) -> Self {
        -Self(u64::from(self == other))
    }
    fn any(self) -> bool {
        self.0 != 0
    }
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(table[self.0 as usize].into())
    }
    fn power_of_two(self) -> Self {
        Self(1 << self.0)
    }
    fn tally(self) -> Self {
        Self(self.0.count_ones().into())
    }
    fn total(self) -> Self {
        self
    }
    fn zero_sums(self) -> f32 {
        0.0
    }
    fn add_weighted(self, weight: f32, sum: f32) -> f32 {
        sum + self.0 as u32 as f32 * weight
    }
    fn store_sums(sum: f32, into: &mut [f32]) {
        into[0] = sum;
    }
    fn filled_in(self) -> Self {
        Self(u64::MAX.unbounded_shr(self.0.leading_zeros()))
    }
}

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
    /// Lanes of 16 bits need both vectors, and those of 32 only the first.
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
        let (first, second) = if TALL { (self.tall(), self.tall()) } else { self.0.widen() };
        // Processors convert signed numbers faster, and no count is large enough to look negative.
        let first: S::f32s = first.bitcast::<S::i32s>().to_float();
        let second: S::f32s = second.bitcast::<S::i32s>().to_float();
        [sums[0] + first * weight, sums[1] + second * weight]
    }
    #[inline(always)]
    fn store_sums(sums: Self::Sums, into: &mut [f32]) {
        let (first, second) = into[..Self::LEN].split_at_mut(S::f32s::LEN);
        sums[0].store_slice(first);
        if !TALL {
            sums[1].store_slice(second);
        }
    }
}
