//! Integer operations on many boards at once, one a lane.
//!
//! Code that uses these must be `#[inline(always)]`, and so must avoid closures. It then becomes part of the caller
//! that picked the instruction set; left out of line, it would lose those instructions.

use std::num::Wrapping;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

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
    /// Stores each lane times `unit`.
    fn store_as_floats(self, unit: f32, into: &mut [f32]);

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
    fn count_ten(columns: [Self; 10]) -> Self {
        let [ones, twos, fours_a, fours_b] = add_rows(columns);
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

/// Adds up each row of a board. A row's sum is its bits in the four results, which are worth 1, 2, 4 and 4.
#[inline(always)]
pub(super) fn add_rows<L: Lanes>([a, b, c, d, e, f, g, h, i, j]: [L; 10]) -> [L; 4] {
    let (ones, twos_a) = add_bits(a, b, c);
    let (ones, twos_b) = add_bits(ones, d, e);
    let (ones, twos_c) = add_bits(ones, f, g);
    let (ones, twos_d) = add_bits(ones, h, i);
    let (ones, twos_e) = (ones ^ j, ones & j);
    let (twos, fours_a) = add_bits(twos_a, twos_b, twos_c);
    let (twos, fours_b) = add_bits(twos, twos_d, twos_e);
    [ones, twos, fours_a, fours_b]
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
    fn store_as_floats(self, unit: f32, into: &mut [f32]) {
        into[0] = self.add_weighted(unit, 0.0);
    }
    fn store_sums(sum: f32, into: &mut [f32]) {
        into[0] = sum;
    }
    fn filled_in(self) -> Self {
        Self(u64::MAX.unbounded_shr(self.0.leading_zeros()))
    }
}
