//! A set of cells in one SIMD vector, with a lane for each column and a bit for each row.
//!
//! The board lies upside down: lane 0 is its right column, and bit 0 its top row. A carry then runs towards the floor,
//! so that one addition makes every piece fall as far as it can.
//!
//! Everything here is inlined into the caller that picked the instruction set. Code left out of line would lose it.

use fearless_simd::{prelude::*, u16x16, u32x16, u64x4, u64x8};

use crate::engine::{Orientation, Piece, WIDTH};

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

    /// A board's ten columns, which must fit.
    fn from_columns(simd: S, columns: &[u64; WIDTH]) -> Self;

    /// Every cell of so many columns, from the left.
    fn first_columns(simd: S, count: usize) -> Self;

    /// The cells of the top row.
    fn top_row(simd: S) -> Self;

    /// The board's lanes as 64-bit words, several to a word.
    fn words(self) -> impl AsRef<[u64]>;

    /// Each lane in 16 bits, which it must fit.
    fn narrowed(self) -> u16x16<S>;

    /// The lanes added up.
    fn total(self) -> u32;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.simd_eq(Self::nothing(self.token())).all_true()
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    /// Every cell moved, by four columns at most. Cells may end beside the board, or leave the plane.
    #[inline(always)]
    fn moved<D: Shift>(self) -> Self {
        const { assert!(D::BY.0.abs() <= 4) };
        let nothing = Self::nothing(self.token());
        // A slide takes sixteen lanes out of two vectors that lie side by side.
        let across = match const { D::BY.0 } {
            -4 => nothing.slide::<12>(self),
            -3 => nothing.slide::<13>(self),
            -2 => nothing.slide::<14>(self),
            -1 => nothing.slide::<15>(self),
            0 => self,
            1 => self.slide::<1>(nothing),
            2 => self.slide::<2>(nothing),
            3 => self.slide::<3>(nothing),
            _ => self.slide::<4>(nothing),
        };
        let rows = u32::from(D::BY.1.unsigned_abs());
        if const { D::BY.1 >= 0 } { across >> rows } else { across.lowered(rows) }
    }

    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        self << rows
    }

    /// These cells, and the `free` ones to their left and right.
    #[inline(always)]
    fn stepped(self, free: Self) -> Self {
        self | (self.moved::<By<-1, 0>>() | self.moved::<By<1, 0>>()) & free
    }

    /// The cells that reach the top of their column with no gap.
    #[inline(always)]
    fn open_to_the_sky(self) -> Self {
        self.without(self + Self::top_row(self.token()))
    }

    /// These cells, which must be `free`, and all that they pass as they fall through the free cells.
    ///
    /// Adding a cell to a run of free ones carries through the rest of the run, and so clears just those bits.
    #[inline(always)]
    fn fallen(self, free: Self) -> Self {
        self | free.without(free + self)
    }
}

impl<S: Simd> Plane<S> for u16x16<S> {
    const ROWS: u32 = 16;

    #[inline(always)]
    fn nothing(simd: S) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn from_columns(simd: S, columns: &[u64; WIDTH]) -> Self {
        let mut words = [0; 4];
        for (lane, column) in columns.iter().rev().enumerate() {
            words[lane / 4] |= column << (16 * (lane % 4));
        }
        u64x4::load_array(simd, words).bitcast::<Self>().reverse_bits()
    }

    #[inline(always)]
    fn first_columns(simd: S, count: usize) -> Self {
        Self::from_fn(simd, |lane| if lane < WIDTH && WIDTH - lane <= count { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn top_row(simd: S) -> Self {
        Self::splat(simd, 1)
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        let words: u64x4<S> = self.bitcast();
        [words[0], words[1], words[2]]
    }

    #[inline(always)]
    fn narrowed(self) -> Self {
        self
    }

    #[inline(always)]
    fn total(self) -> u32 {
        self.reduce_sum().into()
    }
}

impl<S: Simd> Plane<S> for u32x16<S> {
    const ROWS: u32 = 32;

    #[inline(always)]
    fn nothing(simd: S) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn from_columns(simd: S, columns: &[u64; WIDTH]) -> Self {
        let mut words = [0; 8];
        for (lane, column) in columns.iter().rev().enumerate() {
            words[lane / 2] |= column << (32 * (lane % 2));
        }
        u64x8::load_array(simd, words).bitcast::<Self>().reverse_bits()
    }

    #[inline(always)]
    fn first_columns(simd: S, count: usize) -> Self {
        Self::from_fn(simd, |lane| if lane < WIDTH && WIDTH - lane <= count { u32::MAX } else { 0 })
    }

    #[inline(always)]
    fn top_row(simd: S) -> Self {
        Self::splat(simd, 1)
    }

    #[inline(always)]
    fn words(self) -> impl AsRef<[u64]> {
        let words: u64x8<S> = self.bitcast();
        [words[0], words[1], words[2], words[3], words[4]]
    }

    #[inline(always)]
    fn narrowed(self) -> u16x16<S> {
        let (low, high) = self.split();
        low.narrow(high)
    }

    #[inline(always)]
    fn total(self) -> u32 {
        self.reduce_sum()
    }
}

/// By piece and orientation, its lanes when it lies in the lower left corner, and then empty ones to slide in.
static PIECES: [[[u16; 32]; 4]; 7] = {
    let mut pieces = [[[0; 32]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (piece, orientation, x) = (index / 16, index / 4 % 4, index % 4);
        let column = Piece::ALL[piece].shape(Orientation::ALL[orientation]).columns[x];
        pieces[piece][orientation][WIDTH - 1 - x] = (column as u16).reverse_bits();
        index += 1;
    }
    pieces
};

/// The cells of a piece at a position.
#[inline(always)]
pub(super) fn piece_at<S: Simd>(simd: S, piece: Piece, orientation: Orientation, left: u16, bottom: u16) -> u16x16<S> {
    let lanes = &PIECES[piece as usize][orientation as usize][left.into()..];
    u16x16::from_slice(simd, &lanes[..16]) >> u32::from(bottom)
}

#[inline(always)]
pub(super) fn has_full_row<S: Simd>(filled: u16x16<S>) -> bool {
    let words: u64x4<S> = filled.bitcast();
    let of_four = words[0] & words[1];
    let of_two = of_four & of_four >> 32 & words[2];
    of_two & of_two >> 16 != 0
}
