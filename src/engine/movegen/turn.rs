//! One turn of a piece, wall kicks included, from every position of a plane at once.
//!
//! A plane moves fastest by a constant, so each kind of turn is compiled apart, with its kicks built in.

use fearless_simd::prelude::*;

use super::plane::{Back, Plane, Shift};
use crate::engine::{Orientation, Piece, srs};

/// Where a turn ends.
pub(super) struct Arrivals<P> {
    pub by_earlier_tests: P,
    pub by_last_test: P,
}

/// Turns `piece` from the positions `reached` in orientation `from`. It fits at `free` once it has turned.
#[inline(always)]
pub(super) fn turn<S: Simd, P: Plane<S>>(piece: Piece, from: usize, turns: usize, reached: P, free: P) -> Arrivals<P> {
    match from {
        0 => turn_from::<S, P, 0>(piece, turns, reached, free),
        1 => turn_from::<S, P, 1>(piece, turns, reached, free),
        2 => turn_from::<S, P, 2>(piece, turns, reached, free),
        _ => turn_from::<S, P, 3>(piece, turns, reached, free),
    }
}

#[inline(always)]
fn turn_from<S: Simd, P: Plane<S>, const FROM: usize>(piece: Piece, turns: usize, reached: P, free: P) -> Arrivals<P> {
    match (piece, turns) {
        (Piece::I, 1) => try_kicks::<S, P, true, FROM, 1>(reached, free),
        (Piece::I, 2) => try_kicks::<S, P, true, FROM, 2>(reached, free),
        (Piece::I, _) => try_kicks::<S, P, true, FROM, 3>(reached, free),
        (_, 1) => try_kicks::<S, P, false, FROM, 1>(reached, free),
        (_, 2) => try_kicks::<S, P, false, FROM, 2>(reached, free),
        (_, _) => try_kicks::<S, P, false, FROM, 3>(reached, free),
    }
}

#[inline(always)]
fn try_kicks<S: Simd, P: Plane<S>, const IS_I: bool, const FROM: usize, const TURNS: usize>(
    mut untried: P,
    free: P,
) -> Arrivals<P> {
    let by_earlier_tests = try_kick::<S, P, Kick<IS_I, FROM, TURNS, 0>>(&mut untried, free)
        | try_kick::<S, P, Kick<IS_I, FROM, TURNS, 1>>(&mut untried, free)
        | try_kick::<S, P, Kick<IS_I, FROM, TURNS, 2>>(&mut untried, free)
        | try_kick::<S, P, Kick<IS_I, FROM, TURNS, 3>>(&mut untried, free);
    let by_last_test = untried.moved::<Kick<IS_I, FROM, TURNS, { srs::LAST_TEST }>>();
    Arrivals { by_earlier_tests: by_earlier_tests & free, by_last_test: by_last_test & free }
}

/// Returns where a kick takes the positions. A piece takes the first kick that fits, so those that fit are tried no more.
#[inline(always)]
fn try_kick<S: Simd, P: Plane<S>, K: Shift>(untried: &mut P, free: P) -> P {
    let kicked = untried.moved::<K>();
    *untried = untried.without(free.moved::<Back<K>>());
    kicked
}

/// One test of one turn. The J, L, S, T and Z share their kicks and their bounding boxes, so the T stands for all.
struct Kick<const IS_I: bool, const FROM: usize, const TURNS: usize, const TEST: usize>;

impl<const IS_I: bool, const FROM: usize, const TURNS: usize, const TEST: usize> Shift
    for Kick<IS_I, FROM, TURNS, TEST>
{
    const BY: (i8, i8) = srs::corner_kicks(if IS_I { Piece::I } else { Piece::T }, Orientation::ALL[FROM], TURNS)[TEST];
}
