//! The search under `guideline` rules, for all positions at once.
//!
//! A position is the lower left corner of the piece's bounding box, and a [`Plane`] holds a set of positions for
//! one orientation. One shift of the plane then presses a key in every one of them. [`Flood::search`] has the steps.

use fearless_simd::prelude::*;

use super::list::MoveList;
use super::plane::{By, Plane};
use super::spins::Spins;
use super::turn::turn;
use crate::engine::{Active, Board, Orientation, Piece, Rules, WIDTH};

pub(super) struct FloodResult {
    /// The moves are just the straight drops.
    pub only_drops: bool,
    /// The places where the piece can lock, if they were counted and not listed.
    pub placements: u32,
}

/// Each array has a plane for each orientation.
pub(super) struct Flood<S, P> {
    simd: S,
    piece: Piece,
    /// How many orientations differ in shape.
    shapes: usize,
    /// Where the piece comes into play, unless the stack is so low that this makes no difference.
    entry: Option<P>,
    /// Where the piece overlaps nothing.
    free: [P; 4],
    /// Where it is free and cannot fall. This is empty for an orientation that repeats a shape.
    resting: [P; 4],
    /// Where keys can bring it, as far as is known yet.
    reached: [P; 4],
}

impl<S: Simd, P: Plane<S>> Flood<S, P> {
    /// Searches a board. With a `list` it lists the moves there in order, unless they are just the straight drops.
    /// Without one it only counts. The sky is open if the stack is too low to hinder the piece near its spawn.
    #[inline(always)]
    pub fn run(
        simd: S,
        rules: &Rules,
        board: &Board,
        piece: Piece,
        is_sky_open: bool,
        list: Option<&mut MoveList>,
    ) -> FloodResult {
        let nowhere = [P::nothing(simd); 4];
        let entry = if is_sky_open { None } else { Some(entry(simd, rules, board, piece)) };
        let shapes = piece.orientations().len().min(4);
        let mut flood = Self { simd, piece, shapes, entry, free: nowhere, resting: nowhere, reached: nowhere };

        let filled = P::from_columns(simd, board.columns(), u64::MAX);
        flood.find_room(filled);
        let mut spins = if piece == Piece::T && list.is_some() { Spins::find(filled, &flood.resting) } else { None };
        let only_drops = flood.search(rules, spins.as_mut());

        let mut placements = 0;
        match list {
            Some(_) if only_drops => {}
            Some(list) => {
                for orientation in 0..shapes {
                    flood.list(orientation, spins.as_ref(), list);
                }
            }
            None => {
                for orientation in 0..shapes {
                    placements += flood.landings(orientation).count();
                }
            }
        }
        FloodResult { only_drops, placements }
    }

    /// Fills `reached`, and returns whether the moves are just the straight drops.
    ///
    /// Each step costs more than the one before, and most boards need only the first or second.
    #[inline(always)]
    fn search(&mut self, rules: &Rules, spins: Option<&mut Spins<P>>) -> bool {
        if let Some(entry) = self.entry {
            self.reached[0] = entry;
        } else {
            self.start_from_sky();
            if spins.is_none() && self.has_every_landing() {
                return true;
            }
        }
        for orientation in 0..self.shapes {
            self.slide_and_fall(orientation);
        }
        // An I, S or Z has each shape twice. From the sky, the two have so far gone the same ways.
        if self.shapes == 2 && self.entry.is_none() {
            self.reached[2] = self.reached[0];
            self.reached[3] = self.reached[1];
        }
        if self.piece != Piece::O {
            self.turn_everywhere(rules, spins);
        }
        false
    }

    /// Fills `free` and `resting`, given the filled cells with the right wall among them.
    #[inline(always)]
    fn find_room(&mut self, filled: P) {
        let to_the_right =
            [filled, filled.moved::<By<-1, 0>>(), filled.moved::<By<-2, 0>>(), filled.moved::<By<-3, 0>>()];
        for orientation in 0..self.shapes {
            let mut blocked = P::nothing(self.simd);
            for (dx, dy) in self.piece.shape(Orientation::ALL[orientation]).cells_from_corner {
                let beside = to_the_right[usize::from(dx) % 4];
                // A signed shift repeats the top row, so that the wall stays whole and the sky empty.
                blocked |= (beside.cast_signed() >> u32::from(dy)).bitcast::<P>();
            }
            let free = !blocked;
            self.free[orientation] = free;
            self.resting[orientation] = free.without(free.moved::<By<0, 1>>());
        }
        if self.shapes == 2 {
            self.free[2] = self.free[0];
            self.free[3] = self.free[1];
        }
    }

    /// Above a low stack the piece turns and shifts freely, so it reaches every position with nothing over it.
    #[inline(always)]
    fn start_from_sky(&mut self) {
        for orientation in 0..self.shapes {
            self.reached[orientation] = !(!self.free[orientation]).with_all_below();
        }
    }

    /// Presses left, right and down until that reaches nothing new.
    #[inline(always)]
    fn slide_and_fall(&mut self, orientation: usize) {
        let mut unreached = self.free[orientation].without(self.reached[orientation]);
        let mut fresh = self.reached[orientation];
        loop {
            fresh = one_press_from(fresh) & unreached;
            if fresh.is_empty() {
                break;
            }
            unreached ^= fresh;
        }
        self.reached[orientation] = self.free[orientation].without(unreached);
    }

    /// Turns the piece in every position reached, and slides on from where it arrives, until nothing is new.
    #[inline(always)]
    fn turn_everywhere(&mut self, rules: &Rules, mut spins: Option<&mut Spins<P>>) {
        let ways_to_turn: &[usize] = if rules.half_turn { &[1, 3, 2] } else { &[1, 3] };
        // A bit for each orientation that has positions from which no turn has been tried.
        let mut waiting = 0b1111_u32;
        // A spin is one more way into a landing, so with spins the search must go on when every landing is known.
        while waiting != 0 && (spins.is_some() || !self.has_every_landing()) {
            let from = waiting.trailing_zeros() as usize % 4;
            waiting ^= 1 << from;
            for &turns in ways_to_turn {
                let to = (from + turns) % 4;
                let unreached = self.free[to].without(self.reached[to]);
                let of_interest = match &spins {
                    Some(spins) => unreached | spins.cornered(to),
                    None => unreached,
                };
                if of_interest.is_empty() {
                    continue;
                }
                let arrivals = turn(self.piece, from, turns, self.reached[from], self.free[to]);
                if let Some(spins) = &mut spins {
                    spins.note_turn(to, turns, &arrivals);
                }
                let fresh = (arrivals.by_earlier_tests | arrivals.by_last_test) & unreached;
                if !fresh.is_empty() {
                    self.reached[to] |= fresh;
                    self.slide_and_fall(to);
                    waiting |= 1 << to;
                }
            }
        }
    }

    /// The resting positions that have been reached, in this orientation or the other of the same shape.
    #[inline(always)]
    fn landings(&self, orientation: usize) -> P {
        let twin = (orientation + self.shapes) % 4;
        self.resting[orientation] & (self.reached[orientation] | self.reached[twin])
    }

    #[inline(always)]
    fn has_every_landing(&self) -> bool {
        let mut missing = P::nothing(self.simd);
        for orientation in 0..4 {
            missing |= self.resting[orientation].without(self.landings(orientation));
        }
        missing.is_empty()
    }

    #[inline(always)]
    fn list(&self, orientation: usize, spins: Option<&Spins<P>>, list: &mut MoveList) {
        let landings = self.landings(orientation);
        match spins {
            Some(spins) if !(spins.cornered(orientation) & landings).is_empty() => {
                let mut without_turning = one_press_from(self.reached[orientation]);
                if orientation == 0
                    && let Some(entry) = self.entry
                {
                    without_turning |= entry;
                }
                list.push_by_spin(orientation, spins.sort(orientation, landings, without_turning));
            }
            _ => list.push_plain(orientation, landings),
        }
    }
}

/// Where the piece comes into play, if it has room to.
#[inline(always)]
fn entry<S: Simd, P: Plane<S>>(simd: S, rules: &Rules, board: &Board, piece: Piece) -> P {
    let mut columns = [0; WIDTH];
    if let Some(Active { placement, .. }) = Active::enter(rules, board, piece) {
        columns[placement.left() as usize] = 1 << placement.bottom();
    }
    P::from_columns(simd, &columns, 0)
}

/// Where left, right or down would take the piece, if nothing were in the way.
#[inline(always)]
fn one_press_from<S: Simd, P: Plane<S>>(positions: P) -> P {
    positions.moved::<By<-1, 0>>() | positions.moved::<By<1, 0>>() | positions.moved::<By<0, -1>>()
}
