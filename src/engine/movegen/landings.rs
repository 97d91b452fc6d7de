//! Runs a [`Flood`], and lists or counts the places where the piece can lock.
//!
//! Each is compiled apart for pieces of one, two and four shapes, so that their planes stay in registers.

use fearless_simd::prelude::*;

use super::Found;
use super::flood::Flood;
use super::list::MoveList;
use super::plane::Plane;
use super::spins::{BySpin, Spins};
use crate::engine::{Piece, Spin};

/// Lists the moves in order. If they are just the straight drops and it `may_skip` those, it only says so.
#[inline(always)]
pub(super) fn list<S: Simd, P: Plane<S>>(flood: Flood<P>, may_skip: bool, list: &mut MoveList) -> Found {
    match flood.piece.orientations().len() {
        1 => list_shapes::<S, P, 1>(flood, may_skip, list),
        2 => list_shapes::<S, P, 2>(flood, may_skip, list),
        _ => list_shapes::<S, P, 4>(flood, may_skip, list),
    }
}

/// How many different sets of cells the piece can lock on.
#[inline(always)]
pub(super) fn count<S: Simd, P: Plane<S>>(flood: Flood<P>) -> u32 {
    match flood.piece.orientations().len() {
        1 => count_shapes::<S, P, 1>(flood),
        2 => count_shapes::<S, P, 2>(flood),
        _ => count_shapes::<S, P, 4>(flood),
    }
}

#[inline(always)]
fn list_shapes<S: Simd, P: Plane<S>, const SHAPES: usize>(
    flood: Flood<P>,
    may_skip: bool,
    list: &mut MoveList,
) -> Found {
    let mut reach = flood.begin::<S, SHAPES>();
    let mut spins = None;
    if SHAPES == 4 && flood.piece == Piece::T {
        spins = Spins::find(flood.filled, &[reach.resting(0), reach.resting(1), reach.resting(2), reach.resting(3)]);
    }
    if may_skip && flood.entry.is_none() && spins.is_none() && reach.has_every_landing() {
        return Found::StraightDrops;
    }
    flood.complete(&mut reach, spins.as_mut());

    let nowhere = P::nothing(flood.filled.token());
    for shape in 0..SHAPES {
        let landings = reach.landings(shape);
        let by_spin = match &spins {
            Some(spins) => {
                let entry = if shape == 0 { flood.entry.unwrap_or(nowhere) } else { nowhere };
                Some(spins.sort(shape, landings, reach.reached[shape], entry))
            }
            None => None,
        };
        list.push_plain(shape, by_spin.as_ref().map_or(landings, |by_spin| by_spin.none));
        if let Some(BySpin { mini, full, .. }) = by_spin {
            list.insert_all(shape, mini, Spin::Mini);
            list.insert_all(shape, full, Spin::Full);
        }
    }
    Found::Listed
}

#[inline(always)]
fn count_shapes<S: Simd, P: Plane<S>, const SHAPES: usize>(flood: Flood<P>) -> u32 {
    let mut reach = flood.begin::<S, SHAPES>();
    flood.complete(&mut reach, None);
    let mut counts = P::nothing(flood.filled.token());
    for shape in 0..SHAPES {
        counts += reach.landings(shape).count_ones();
    }
    counts.total()
}
