//! The integer operations of the kernel, for one board or a vector of boards.

use std::num::Wrapping;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use fearless_simd::prelude::*;

/// A loop written out in full. The site is built for size, where the compiler unrolls nothing by itself, and only
/// unrolled code keeps the columns in registers.
macro_rules! unrolled {
    ([$($value:literal),*], $index:ident, $body:block) => { $({ let $index = $value; $body })* };
}

macro_rules! each_column {
    (|$x:ident| $body:block) => {
        $crate::agents::eval::lanes::unrolled!([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], $x, $body)
    };
}

/// Each column that has one to its right.
macro_rules! each_step {
    (|$x:ident| $body:block) => {
        $crate::agents::eval::lanes::unrolled!([0, 1, 2, 3, 4, 5, 6, 7, 8], $x, $body)
    };
}

/// The left one of each pair of columns.
macro_rules! each_pair {
    (|$x:ident| $body:block) => {
        $crate::agents::eval::lanes::unrolled!([0, 2, 4, 6, 8], $x, $body)
    };
}

/// The shifts that together span a lane.
macro_rules! each_doubling {
    ($lanes:ty, |$distance:ident| $body:block) => {
        $crate::agents::eval::lanes::unrolled!([1, 2, 4, 8, 16, 32], $distance, { if $distance < <$lanes>::BITS $body })
    };
}

pub(super) use {each_column, each_doubling, each_pair, each_step, unrolled};

/// Unsigned lanes with wrapping arithmetic. A comparison gives all ones where it holds. `Kind` only keeps the two
/// implementations apart.
pub(super) trait Lanes<Kind>:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const BITS: u32;

    /// Lanes of this type that all hold the low bits of `value`.
    fn all(self, value: u64) -> Self;
    fn up(self, rows: u32) -> Self;
    fn down(self, rows: u32) -> Self;
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    /// The difference, or 0 if it would be negative.
    fn excess(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    fn any(self) -> bool;
    /// A count of set bits that is not finished: up to 31 of them can be added before [`Lanes::total`].
    fn tally(self) -> Self;
    fn total(self) -> Self;

    #[inline(always)]
    fn count(self) -> Self {
        self.tally().total()
    }
}

pub(super) struct Scalar;
pub(super) type Wide = Wrapping<u64>;

impl Lanes<Scalar> for Wide {
    const BITS: u32 = 64;

    fn all(self, value: u64) -> Self {
        Self(value)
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
    fn tally(self) -> Self {
        Self(self.0.count_ones().into())
    }
    fn total(self) -> Self {
        self
    }
}

impl<S: Simd> Lanes<S> for S::u16s {
    const BITS: u32 = 16;

    #[inline(always)]
    fn all(self, value: u64) -> Self {
        Self::splat(self.token(), value as u16)
    }
    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        self << rows
    }
    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        self >> rows
    }
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.min(other)
    }
    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        self.max(other)
    }
    #[inline(always)]
    fn excess(self, other: Self) -> Self {
        self.saturating_sub(other)
    }
    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.simd_eq(other).to_vector().bitcast()
    }
    #[inline(always)]
    fn any(self) -> bool {
        self.simd_eq(0).any_false()
    }
    #[inline(always)]
    fn tally(self) -> Self {
        self.to_bytes().count_ones().bitcast()
    }
    #[inline(always)]
    fn total(self) -> Self {
        self.to_bytes().pairwise_widening_add()
    }
}
