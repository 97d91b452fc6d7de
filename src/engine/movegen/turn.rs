//! Turning a piece, wall kicks included, from every position of a plane at once.
//!
//! A plane moves fastest by a constant, so each kind of turn is compiled apart, with its kicks built in.

use fearless_simd::prelude::*;

use super::plane::{Back, By, Plane, Shift};
use super::spins::Spins;
use crate::engine::{Orientation, Piece, srs};

/// Makes every turn from the positions `reached`, and then a step and a fall. Returns whether that reached any more.
///
/// Each array has a plane for each orientation. This is long and not always needed, so all callers share one copy.
#[inline(never)]
pub(super) fn turn_everywhere<S: Simd, P: Plane<S>>(
    piece: Piece,
    half_turn: bool,
    free: &[P; 4],
    reached: &mut [P; 4],
    spins: Option<&mut Spins<P>>,
) -> bool {
    free[0].token().vectorize(
        #[inline(always)]
        move || {
            let mut turns = Turns { free, reached: *reached, spins };
            if piece == Piece::I {
                turns.make_all::<S, true>(half_turn);
            } else {
                turns.make_all::<S, false>(half_turn);
            }
            let mut fresh = P::nothing(free[0].token());
            for orientation in 0..4 {
                let further = turns.reached[orientation].stepped(free[orientation]).fallen(free[orientation]);
                fresh |= further.without(reached[orientation]);
                reached[orientation] = further;
            }
            !fresh.is_empty()
        },
    )
}

struct Turns<'a, P> {
    free: &'a [P; 4],
    reached: [P; 4],
    spins: Option<&'a mut Spins<P>>,
}

impl<P: Copy> Turns<'_, P> {
    #[inline(always)]
    fn make_all<S: Simd, const IS_I: bool>(&mut self, half_turn: bool)
    where
        P: Plane<S>,
    {
        let [mut north, east, south, west] = self.reached;
        if half_turn {
            self.make::<S, IS_I, 0, 2>(north);
            self.make::<S, IS_I, 1, 2>(east);
            self.make::<S, IS_I, 2, 2>(south);
            self.make::<S, IS_I, 3, 2>(west);
        }
        if IS_I {
            self.make::<S, IS_I, 2, 1>(south);
            self.make::<S, IS_I, 2, 3>(south);
        } else {
            // The others have the same kicks from the south as from the north with the same centre, a row higher.
            north |= south.moved::<By<0, 1>>();
        }
        self.make::<S, IS_I, 0, 1>(north);
        self.make::<S, IS_I, 0, 3>(north);
        let [_, east, _, west] = self.reached;
        self.make::<S, IS_I, 1, 1>(east);
        self.make::<S, IS_I, 1, 3>(east);
        self.make::<S, IS_I, 3, 1>(west);
        self.make::<S, IS_I, 3, 3>(west);
    }

    /// So many quarter turns clockwise, from some positions in orientation `FROM`.
    #[inline(always)]
    fn make<S: Simd, const IS_I: bool, const FROM: usize, const TURNS: usize>(&mut self, positions: P)
    where
        P: Plane<S>,
    {
        let to = (FROM + TURNS) % 4;
        let (by_earlier_tests, by_last_test) = try_kicks::<S, P, IS_I, FROM, TURNS>(positions, self.free[to]);
        self.reached[to] |= (by_earlier_tests | by_last_test) & self.free[to];
        if !IS_I && let Some(spins) = &mut self.spins {
            spins.note_turn(to, TURNS, by_earlier_tests, by_last_test);
        }
    }
}

/// Where the first four tests take the positions, and where the last does. The turn ends at those that are `free`.
#[inline(always)]
fn try_kicks<S: Simd, P: Plane<S>, const IS_I: bool, const FROM: usize, const TURNS: usize>(
    mut untried: P,
    free: P,
) -> (P, P) {
    let by_earlier_tests = try_kick::<S, P, Kick<IS_I, FROM, TURNS, 0>>(&mut untried, free)
        | try_kick::<S, P, Kick<IS_I, FROM, TURNS, 1>>(&mut untried, free)
        | try_kick::<S, P, Kick<IS_I, FROM, TURNS, 2>>(&mut untried, free)
        | try_kick::<S, P, Kick<IS_I, FROM, TURNS, 3>>(&mut untried, free);
    let by_last_test = untried.moved::<Kick<IS_I, FROM, TURNS, { srs::LAST_TEST }>>();
    (by_earlier_tests, by_last_test)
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
