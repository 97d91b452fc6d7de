//! One piece's moves at 16 bits each, so that the evaluator can load them straight into a vector.

use fearless_simd::Simd;

use super::plane::Plane;
use super::spins::BySpin;
use crate::engine::{Move, Orientation, Piece, Placement, Spin};

/// A move without its piece. From the top, its bits hold the orientation, the leftmost column, the lowest row and
/// the spin.
#[derive(Clone, Copy)]
pub(crate) struct Code(u16);

impl Code {
    pub const ORIENTATION_SHIFT: u32 = 12;
    pub const LEFT_SHIFT: u32 = 8;
    pub const LEFT_MASK: u16 = 15;
    pub const BOTTOM_SHIFT: u32 = 2;
    pub const BOTTOM_MASK: u16 = 63;
    const SPIN_MASK: u16 = 3;

    #[inline(always)]
    fn new(orientation: usize, left: u32, bottom: u32, spin: Spin) -> Self {
        let position = left << Self::LEFT_SHIFT | bottom << Self::BOTTOM_SHIFT;
        Self((orientation as u16) << Self::ORIENTATION_SHIFT | position as u16 | spin as u16)
    }

    pub(super) fn of(mv: Move) -> Self {
        let at = mv.placement;
        Self::new(at.orientation as usize, at.left() as u32, at.bottom() as u32, mv.spin)
    }

    #[inline]
    fn to_move(self, piece: Piece) -> Move {
        let orientation = Orientation::North.turned(usize::from(self.0 >> Self::ORIENTATION_SHIFT));
        let left = self.0 >> Self::LEFT_SHIFT & Self::LEFT_MASK;
        let bottom = self.0 >> Self::BOTTOM_SHIFT & Self::BOTTOM_MASK;
        let spin = match self.0 & Self::SPIN_MASK {
            0 => Spin::None,
            1 => Spin::Mini,
            _ => Spin::Full,
        };
        Move { placement: Placement::at_corner(piece, orientation, left as i8, bottom as i8), spin }
    }
}

/// Moves of one piece.
pub(crate) struct MoveList {
    piece: Piece,
    len: usize,
    /// The first `len` are the moves. The rest is spare room.
    codes: Vec<u16>,
}

impl Default for MoveList {
    fn default() -> Self {
        Self { piece: Piece::I, len: 0, codes: Vec::new() }
    }
}

impl MoveList {
    /// The most codes that one vector loads.
    const PADDING: usize = 32;

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> Move {
        Code(self.codes[..self.len][index]).to_move(self.piece)
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.codes[..self.len].iter().map(|&code| Code(code).to_move(self.piece))
    }

    /// The bits of each move's [`Code`], and after them enough meaningless ones to fill any vector.
    #[inline]
    pub fn padded_codes(&self) -> &[u16] {
        &self.codes
    }

    #[inline]
    pub(super) fn restart(&mut self, piece: Piece) {
        self.piece = piece;
        self.len = 0;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, code: Code) {
        if self.codes.len() <= self.len + Self::PADDING {
            self.grow();
        }
        self.codes[self.len] = code.0;
        self.len += 1;
    }

    /// Adds a plane's positions by column and then row, which is the order of its bits.
    #[inline(always)]
    pub(super) fn push_plain<S: Simd, P: Plane<S>>(&mut self, orientation: usize, landings: P) {
        for (index, &word) in landings.words().as_ref().iter().enumerate() {
            let mut unlisted = word;
            while unlisted != 0 {
                let cell = 64 * index as u32 + unlisted.trailing_zeros();
                self.push(Code::new(orientation, cell / P::ROWS, cell % P::ROWS, Spin::None));
                unlisted &= unlisted - 1;
            }
        }
    }

    /// Adds a T's landings by column, row and spin.
    #[inline(always)]
    pub(super) fn push_by_spin<S: Simd, P: Plane<S>>(&mut self, orientation: usize, landings: BySpin<P>) {
        let BySpin { none, mini, full } = landings;
        let by_spin = [(Spin::None, none.words()), (Spin::Mini, mini.words()), (Spin::Full, full.words())];
        for (index, &word) in (none | mini | full).words().as_ref().iter().enumerate() {
            let mut unlisted = word;
            while unlisted != 0 {
                let bit = unlisted.trailing_zeros();
                let cell = 64 * index as u32 + bit;
                for (spin, words) in &by_spin {
                    if words.as_ref()[index] >> bit & 1 == 1 {
                        self.push(Code::new(orientation, cell / P::ROWS, cell % P::ROWS, *spin));
                    }
                }
                unlisted &= unlisted - 1;
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.codes.resize(2 * (self.len + Self::PADDING) + Self::PADDING, 0);
    }
}
