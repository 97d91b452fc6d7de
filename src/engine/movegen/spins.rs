//! Which of a T's landings are spins, for all positions at once. `srs::rotate` has the same rule for one turn.

use fearless_simd::prelude::*;

use super::plane::{By, Plane};
use crate::engine::WIDTH;

/// Each array has a plane for each orientation.
pub(super) struct Spins<P> {
    /// The resting positions with at least three of the centre's four corners filled.
    cornered: [P; 4],
    /// Where both corners beside the T's point are filled.
    point_covered: [P; 4],
    /// Where a turn ends by the kick that makes any spin a full one.
    by_last_kick: [P; 4],
    /// Where any other turn ends.
    by_turn: [P; 4],
}

/// Landings by how the T can enter them. One landing can be in all three, and is then three moves.
pub(super) struct BySpin<P> {
    pub none: P,
    pub mini: P,
    pub full: P,
}

impl<P: Copy> Spins<P> {
    /// Looks at the corners of a T in its `resting` positions. Returns `None` if it could spin in none.
    #[inline(always)]
    pub fn find<S: Simd>(filled: P, resting: &[P; 4]) -> Option<Self>
    where
        P: Plane<S>,
    {
        // For each centre cell, whether a corner is filled. Moving the empty cells makes the wall and floor filled.
        let empty = P::first_columns(filled.token(), WIDTH).without(filled);
        let top_left = !empty.moved::<By<1, -1>>();
        let top_right = !empty.moved::<By<-1, -1>>();
        let low_left = !empty.moved::<By<1, 1>>();
        let low_right = !empty.moved::<By<-1, 1>>();
        let three_corners =
            top_left & top_right & (low_left | low_right) | (top_left | top_right) & low_left & low_right;

        let nowhere = P::nothing(filled.token());
        let mut cornered = positions_of([three_corners; 4]);
        let mut anywhere = nowhere;
        for orientation in 0..4 {
            cornered[orientation] &= resting[orientation];
            anywhere |= cornered[orientation];
        }
        if anywhere.is_empty() {
            return None;
        }
        let point_covered =
            positions_of([top_left & top_right, top_right & low_right, low_right & low_left, low_left & top_left]);
        Some(Self { cornered, point_covered, by_last_kick: [nowhere; 4], by_turn: [nowhere; 4] })
    }

    /// Remembers where a turn into orientation `to` ended. Positions that are not free do no harm.
    #[inline(always)]
    pub fn note_turn<S: Simd>(&mut self, to: usize, turns: usize, by_earlier_tests: P, by_last_test: P)
    where
        P: Plane<S>,
    {
        self.by_turn[to] |= by_earlier_tests;
        // The half turn's last kick is an ordinary one.
        if turns == 2 {
            self.by_turn[to] |= by_last_test;
        } else {
            self.by_last_kick[to] |= by_last_test;
        }
    }

    /// Sorts an orientation's landings, once every turn has been noted. The T came into play at `entry`.
    #[inline(always)]
    pub fn sort<S: Simd>(&self, orientation: usize, landings: P, reached: P, entry: P) -> BySpin<P>
    where
        P: Plane<S>,
    {
        let cornered = self.cornered[orientation] & landings;
        let entered_without_turning =
            entry | reached.moved::<By<-1, 0>>() | reached.moved::<By<1, 0>>() | reached.moved::<By<0, -1>>();
        let turned = self.by_turn[orientation] & cornered;
        BySpin {
            none: landings.without(cornered) | landings & entered_without_turning,
            mini: turned.without(self.point_covered[orientation]),
            full: turned & self.point_covered[orientation] | self.by_last_kick[orientation] & cornered,
        }
    }
}

/// For each orientation, the positions of the Ts that have these centre cells.
#[inline(always)]
fn positions_of<S: Simd, P: Plane<S>>([north, east, south, west]: [P; 4]) -> [P; 4] {
    [north.moved::<By<-1, 0>>(), east.moved::<By<0, -1>>(), south.moved::<By<-1, -1>>(), west.moved::<By<-1, -1>>()]
}
