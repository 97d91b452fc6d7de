//! Values the moves from one state, sixteen at a time.
//!
//! Whatever depends on the board is worked out in vectors, with a lane for each move. The rest is the same for all the
//! moves of a piece that neither clear nor spin, and is worked out once for those. Every sum is of whole numbers, so the
//! order changes nothing, and a test holds each branch to that of one plain move.

mod boards;
mod facts;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*};

use self::boards::{Boards, LANES, Lanes};
use self::facts::BatchFacts;
use super::inputs::{Facts, rows_of};
use super::network::{Network, Units, Valuation};
use super::objective::DISCOUNT;
use super::state::{Cleared, Outlook, SPAWN_COLUMNS, SearchState};
use super::style::PlayStyle;
use crate::agents::search::Supply;
use crate::engine::{Aim, Move, MoveList, Piece, Rules, Spin, WIDTH, list_moves};

/// One move from a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Branch {
    pub mv: Move,
    pub reserve: Option<Piece>,
    pub reward: f32,
    /// The worth of the state that it leads to, already discounted by this move.
    pub prospect: f32,
    pub tops_out: bool,
}

/// All that decides what a move is worth.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub rules: Rules,
    pub aim: Aim,
    pub network: &'a Network,
    pub style: PlayStyle,
}

/// What follows from a move, apart from its board.
#[derive(Clone, Copy)]
struct Sequel<'a, S: Simd> {
    /// The facts that are not the board's.
    facts: Valuation<'a, S>,
    reserve: Option<Piece>,
    earned: f32,
    has_cleared: bool,
    is_finished: bool,
    /// The visible rows less the garbage that has risen unseen, and those less the pending garbage too.
    rows_left: i16,
    free_rows: i16,
}

/// Room to work in, which is kept from one state to the next.
#[derive(Default)]
pub(super) struct Workspace {
    list: MoveList,
    moves: Vec<Move>,
    branches: Vec<Branch>,
}

/// The sequels of a batch: first those that neither clear nor spin, one for each piece, and then one for each other move.
type Sequels<'a, S> = ArrayVec<Sequel<'a, S>, { 2 + LANES }>;

impl<'a> Judge<'a> {
    /// The branch of each move that can be made when `next` arrives, found with the instructions of `level`.
    pub fn branches(
        &self,
        level: Level,
        state: &SearchState,
        next: Piece,
        outlook: Outlook,
        room: &mut Workspace,
    ) -> Rc<[Branch]> {
        dispatch!(level, simd => self.expand(simd, state, next, outlook, room));
        room.branches.as_slice().into()
    }

    #[inline(always)]
    fn expand<S: Simd>(&self, simd: S, state: &SearchState, next: Piece, outlook: Outlook, room: &mut Workspace) {
        let Workspace { list, moves, branches } = room;
        moves.clear();
        branches.clear();
        let mut sequels = Sequels::new();
        for (piece, reserve) in Supply::options(next, state.reserve) {
            list_moves(&self.rules, &state.board, piece, list);
            moves.extend(list.iter());
            sequels.push(self.sequel(simd, state, reserve, Cleared::NOTHING, Spin::None));
        }
        let pieces = sequels.len();
        let mut known = Facts(self.network.begin(simd));
        known.add_outlook(outlook);

        let stack = rows_of(simd, &state.board);
        let (height, dig_rows) = (state.board.max_height().into(), state.seen_dig_rows() as usize);
        let mut boards = Boards::new(simd);
        for moves in moves.chunks(LANES) {
            boards.play(&stack, height, dig_rows, moves);
            let tops = boards.highest(0..WIDTH).to_array();
            sequels.truncate(pieces);
            let mut sequel_of = [0; LANES];
            let mut free_rows = [0; LANES];
            for (lane, mv) in (0..LANES).zip(moves) {
                let mut index = usize::from(mv.placement.piece != next);
                if boards.lines[lane] != 0 || mv.spin != Spin::None {
                    let (lines, dug) = (boards.lines[lane] as u32, boards.dug[lane] as u32);
                    let cleared = Cleared { lines, dug, everything: tops[lane] == 0 };
                    sequels.push(self.sequel(simd, state, sequels[index].reserve, cleared, mv.spin));
                    index = sequels.len() - 1;
                }
                sequel_of[lane] = index;
                free_rows[lane] = sequels[index].free_rows;
            }

            let mut facts = BatchFacts::new(simd, known.0);
            facts.add_boards(&boards, self.aim, dig_rows, Lanes::load_array(simd, free_rows));
            let units = first_layers(&facts, &sequels, &sequel_of[..moves.len()]);
            let spawn_tops = boards.highest(SPAWN_COLUMNS).to_array();
            for (lane, &mv) in (0..LANES).zip(moves) {
                let worth = self.network.worth(simd, &units[lane]);
                branches.push(self.branch(state, mv, &sequels[sequel_of[lane]], worth, spawn_tops[lane]));
            }
        }
    }

    #[inline(always)]
    fn sequel<S: Simd>(
        &self,
        simd: S,
        state: &SearchState,
        reserve: Option<Piece>,
        cleared: Cleared,
        spin: Spin,
    ) -> Sequel<'a, S> {
        let mut after = SearchState { reserve, ..*state };
        let effect = after.settle(cleared, spin, &self.rules, self.aim);
        let mut facts = Facts(self.network.begin(simd));
        facts.add_counters(&after);
        let rows_left = u32::from(self.rules.height).saturating_sub(after.unseen);
        Sequel {
            facts: facts.0,
            reserve,
            earned: self.style.earned(self.aim, effect),
            has_cleared: cleared.lines > 0,
            is_finished: after.is_finished(self.aim),
            rows_left: rows_left as i16,
            free_rows: rows_left.saturating_sub(after.pending) as i16,
        }
    }

    /// A move whose state the network finds to have this `worth`, and that leaves the stack so high where pieces appear.
    #[inline(always)]
    fn branch<S: Simd>(&self, state: &SearchState, mv: Move, sequel: &Sequel<S>, worth: f32, spawn_top: i16) -> Branch {
        let headroom = sequel.rows_left - spawn_top;
        let mut worth = worth;
        if self.style.judges_boards() {
            worth += self.style.board_terms(&state.after(mv, sequel.reserve, &self.rules, self.aim).0);
        }
        Branch {
            mv,
            reserve: sequel.reserve,
            reward: sequel.earned - self.style.risked(self.aim, sequel.has_cleared, headroom.max(0) as usize),
            prospect: if sequel.is_finished { 0.0 } else { DISCOUNT * worth },
            tops_out: self.rules.locks_out(mv.placement) || headroom < 0,
        }
    }
}

/// The units of the network's first layer for each move of a batch.
#[inline(always)]
fn first_layers<S: Simd>(facts: &BatchFacts<'_, S>, sequels: &Sequels<'_, S>, sequel_of: &[usize]) -> [Units; LANES] {
    /// So many sums are taken together, so that an addition need not wait for the one before.
    const TOGETHER: usize = 4;
    let mut units = [Units::default(); LANES];
    for (group, sequel_of) in (0..LANES / TOGETHER).zip(sequel_of.chunks(TOGETHER)) {
        let first = group * TOGETHER;
        let mut sums = [facts.shared; TOGETHER];
        for addresses in &facts.listed {
            for (lane, sum) in sums.iter_mut().enumerate() {
                sum.turn_on_at(addresses[first + lane]);
            }
        }
        for (lane, sum) in sums.into_iter().enumerate() {
            let sequel = &sequels[sequel_of.get(lane).copied().unwrap_or(0)];
            units[first + lane] = sum.and(&sequel.facts).units();
        }
    }
    units
}
