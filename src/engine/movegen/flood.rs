//! The search under `guideline` rules, for all positions at once.
//!
//! A position is the lower left corner of the piece's bounding box, and a [`Plane`] holds a set of positions for
//! one orientation. One shift of the plane then presses a key in every one of them. There are three steps, each dearer
//! than the one before. The search stops once it has reached every position in which the piece could rest.
//!
//! 1. Above a low stack the piece turns and shifts freely, so it falls to every position with nothing over it.
//! 2. It slides under overhangs.
//! 3. It turns, with kicks, and slides on, until it reaches nothing new.

use fearless_simd::prelude::*;

use super::plane::{By, Plane};
use super::spins::Spins;
use super::turn::turn_everywhere;
use crate::engine::{Orientation, Piece, Shape, WIDTH};

/// What to search.
#[derive(Clone, Copy)]
pub(super) struct Flood<P> {
    pub filled: P,
    pub piece: Piece,
    /// Where the piece comes into play, unless the stack is so low that this makes no difference.
    pub entry: Option<P>,
    pub half_turn: bool,
}

/// What a search has found. Each array has a plane for each of the piece's different shapes.
#[derive(Clone, Copy)]
pub(super) struct Reach<P, const SHAPES: usize> {
    /// Where the piece overlaps nothing.
    pub free: [P; SHAPES],
    /// Where keys can bring it, as far as is known yet.
    pub reached: [P; SHAPES],
}

impl<P: Copy> Flood<P> {
    /// The first step: the piece at its entry, or wherever it falls from the sky.
    #[inline(always)]
    pub fn begin<S: Simd, const SHAPES: usize>(&self) -> Reach<P, SHAPES>
    where
        P: Plane<S>,
    {
        // Naming the piece lets the compiler build its cells in.
        let room = match (SHAPES, self.piece) {
            (1, _) => room::<S, P, { Piece::O as usize }>(self.filled),
            (2, Piece::I) => room::<S, P, { Piece::I as usize }>(self.filled),
            (2, Piece::S) => room::<S, P, { Piece::S as usize }>(self.filled),
            (2, _) => room::<S, P, { Piece::Z as usize }>(self.filled),
            (_, Piece::J) => room::<S, P, { Piece::J as usize }>(self.filled),
            (_, Piece::L) => room::<S, P, { Piece::L as usize }>(self.filled),
            (_, _) => room::<S, P, { Piece::T as usize }>(self.filled),
        };
        let mut reached = [P::nothing(self.filled.token()); SHAPES];
        let mut free = reached;
        free.copy_from_slice(&room[..SHAPES]);
        if let Some(entry) = self.entry {
            reached[0] = slid_everywhere(entry, free[0]);
        } else {
            for shape in 0..SHAPES {
                reached[shape] = free[shape].open_to_the_sky();
            }
        }
        Reach { free, reached }
    }

    /// The other steps, which go on until every landing is known, and with `spins` every way to spin into one.
    #[inline(always)]
    pub fn complete<S: Simd, const SHAPES: usize>(&self, reach: &mut Reach<P, SHAPES>, mut spins: Option<&mut Spins<P>>)
    where
        P: Plane<S>,
    {
        for (reached, free) in reach.reached.iter_mut().zip(reach.free) {
            *reached = reached.stepped(free).stepped(free).fallen(free);
        }
        if spins.is_none() && reach.has_every_landing() {
            return;
        }
        if SHAPES == 1 {
            reach.reached[0] = slid_everywhere(reach.reached[0], reach.free[0]);
            return;
        }
        // An I, S or Z has each shape twice, with other kicks. From the sky, the two have so far gone the same ways.
        let nowhere = P::nothing(self.filled.token());
        let mut turning = Reach { free: [nowhere; 4], reached: [nowhere; 4] };
        for orientation in 0..4 {
            turning.free[orientation] = reach.free[orientation % SHAPES];
            if self.entry.is_none() || orientation < SHAPES {
                turning.reached[orientation] = reach.reached[orientation % SHAPES];
            }
        }
        loop {
            let is_further =
                turn_everywhere(self.piece, self.half_turn, &turning.free, &mut turning.reached, spins.as_deref_mut());
            for orientation in 0..4 {
                reach.reached[orientation % SHAPES] |= turning.reached[orientation];
            }
            // A spin is one more way into a landing, so with spins the search must go on when every landing is known.
            if !is_further || spins.is_none() && reach.has_every_landing() {
                return;
            }
        }
    }
}

impl<P: Copy, const SHAPES: usize> Reach<P, SHAPES> {
    /// Where the piece is free and cannot fall.
    #[inline(always)]
    pub fn resting<S: Simd>(&self, shape: usize) -> P
    where
        P: Plane<S>,
    {
        self.free[shape].without(self.free[shape].moved::<By<0, 1>>())
    }

    /// The resting positions that have been reached.
    #[inline(always)]
    pub fn landings<S: Simd>(&self, shape: usize) -> P
    where
        P: Plane<S>,
    {
        self.resting(shape) & self.reached[shape]
    }

    #[inline(always)]
    pub fn has_every_landing<S: Simd>(&self) -> bool
    where
        P: Plane<S>,
    {
        let mut missing = P::nothing(self.free[0].token());
        for shape in 0..SHAPES {
            missing |= self.resting(shape).without(self.reached[shape]);
        }
        missing.is_empty()
    }
}

/// Where a piece overlaps nothing, in each orientation.
#[inline(always)]
fn room<S: Simd, P: Plane<S>, const PIECE: usize>(filled: P) -> [P; 4] {
    let to_the_right = [filled, filled.moved::<By<-1, 0>>(), filled.moved::<By<-2, 0>>(), filled.moved::<By<-3, 0>>()];
    [
        room_for(&to_the_right, const { *Piece::ALL[PIECE].shape(Orientation::North) }),
        room_for(&to_the_right, const { *Piece::ALL[PIECE].shape(Orientation::East) }),
        room_for(&to_the_right, const { *Piece::ALL[PIECE].shape(Orientation::South) }),
        room_for(&to_the_right, const { *Piece::ALL[PIECE].shape(Orientation::West) }),
    ]
}

/// Where a shape overlaps nothing, given the filled cells so many columns `to_the_right`.
#[inline(always)]
fn room_for<S: Simd, P: Plane<S>>(to_the_right: &[P; 4], shape: Shape) -> P {
    let [a, b, c, d] = shape.cells_from_corner;
    let blocked = to_the_right[a.0 as usize].lowered(a.1.into())
        | to_the_right[b.0 as usize].lowered(b.1.into())
        | to_the_right[c.0 as usize].lowered(c.1.into())
        | to_the_right[d.0 as usize].lowered(d.1.into());
    P::first_columns(blocked.token(), WIDTH + 1 - shape.width).without(blocked)
}

#[inline(always)]
fn slid_everywhere<S: Simd, P: Plane<S>>(mut reached: P, free: P) -> P {
    loop {
        let further = reached.stepped(free).fallen(free);
        if further.without(reached).is_empty() {
            return reached;
        }
        reached = further;
    }
}
