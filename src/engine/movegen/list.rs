//! One piece's moves at 16 bits each, so that the evaluator can load them straight into a vector.

use fearless_simd::{prelude::*, u16x16};

use super::plane::Plane;
use crate::engine::{Move, Orientation, Piece, Placement, Spin, WIDTH};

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

    /// The move at one of a plane's bits, which count down each column from the top, and from the right column on.
    #[inline(always)]
    fn at<S: Simd, P: Plane<S>>(orientation: usize, bit: u32, spin: Spin) -> Self {
        let first = Self::new(orientation, WIDTH as u32 - 1, P::ROWS - 1, spin);
        Self(first.0 - Self::new(0, bit / P::ROWS, bit % P::ROWS, Spin::None).0)
    }

    pub(super) fn of(mv: Move) -> Self {
        let at = mv.placement;
        Self::new(at.orientation as usize, at.left() as u32, at.bottom() as u32, mv.spin)
    }

    /// The orientation, the leftmost column and the lowest row.
    #[inline(always)]
    pub(super) fn position(self) -> (Orientation, u16, u16) {
        let orientation = Orientation::North.turned(usize::from(self.0 >> Self::ORIENTATION_SHIFT));
        (orientation, self.0 >> Self::LEFT_SHIFT & Self::LEFT_MASK, self.0 >> Self::BOTTOM_SHIFT & Self::BOTTOM_MASK)
    }

    #[inline]
    pub(super) fn to_move(self, piece: Piece) -> Move {
        let (orientation, left, bottom) = self.position();
        let spin = [Spin::None, Spin::Mini, Spin::Full][usize::from(self.0 & Self::SPIN_MASK).min(2)];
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

    pub(super) fn piece(&self) -> Piece {
        self.piece
    }

    /// One move for each set of cells, whatever the spin.
    #[inline(always)]
    pub(super) fn places(&self) -> impl Iterator<Item = Code> {
        let mut previous = None;
        let places = self.codes[..self.len].iter().map(|code| code & !Code::SPIN_MASK);
        places.filter(move |&place| previous.replace(place) != Some(place)).map(Code)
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

    /// Adds a move in its place. Moves are in the order of their codes.
    #[inline(always)]
    pub(super) fn insert(&mut self, code: Code) {
        self.make_room();
        let mut index = self.len;
        while index > 0 && self.codes[index - 1] > code.0 {
            self.codes[index] = self.codes[index - 1];
            index -= 1;
        }
        self.codes[index] = code.0;
        self.len += 1;
    }

    /// Adds the landings of an orientation that follows all those in the list.
    ///
    /// Nearly always each column from the left has a landing and few have more, so the highest are written together.
    #[inline(always)]
    pub(super) fn push_plain<S: Simd, P: Plane<S>>(&mut self, orientation: usize, landings: P) {
        let simd = landings.token();
        // Taking 1 away clears a lane's lowest bit, which is its highest landing, and sets those of the rows above it.
        let less_one = landings - P::top_row(simd);
        let rows_above = less_one.without(landings).count_ones().narrowed();
        let rows_above = rows_above.reverse().slide::<{ 16 - WIDTH }>(u16x16::splat(simd, P::ROWS as u16));
        let has_landing = rows_above.simd_ne(P::ROWS as u16).to_bitmask();
        if has_landing & (has_landing + 1) != 0 {
            return self.insert_all(orientation, landings, Spin::None);
        }
        let at_the_top = u16x16::from_fn(simd, |x| Code::new(0, x as u32, P::ROWS - 1, Spin::None).0);
        let codes = at_the_top - (rows_above << Code::BOTTOM_SHIFT) + Code::new(orientation, 0, 0, Spin::None).0;
        self.make_room();
        codes.store_slice(&mut self.codes[self.len..][..16]);
        self.len += has_landing.count_ones() as usize;
        self.insert_all(orientation, landings & less_one, Spin::None);
    }

    #[inline(always)]
    pub(super) fn insert_all<S: Simd, P: Plane<S>>(&mut self, orientation: usize, landings: P, spin: Spin) {
        if !landings.is_empty() {
            self.insert_words::<S, P>(orientation, landings.words().as_ref(), spin);
        }
    }

    #[inline(never)]
    fn insert_words<S: Simd, P: Plane<S>>(&mut self, orientation: usize, words: &[u64], spin: Spin) {
        for (index, &word) in words.iter().enumerate().rev() {
            let mut unlisted = word;
            while let Some(bit) = unlisted.checked_ilog2() {
                self.insert(Code::at::<S, P>(orientation, 64 * index as u32 + bit, spin));
                unlisted ^= 1 << bit;
            }
        }
    }

    /// Makes room for a vector of moves, and the padding after it.
    #[inline(always)]
    fn make_room(&mut self) {
        if self.codes.len() < self.len + 16 + Self::PADDING {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.codes.resize(2 * (self.len + Self::PADDING) + Self::PADDING, 0);
    }
}
