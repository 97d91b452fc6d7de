//! A position in the search, and what the planner knows of the pieces after it.

use crate::engine::{Aim, Board, Chain, Clear, DigRows, Move, Piece, Rules, Settlement, Spin, View};

/// The columns in which pieces appear.
pub(super) const SPAWN_COLUMNS: std::ops::Range<usize> = 3..7;

/// All that matters about a position. Two lines of play that reach equal states are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SearchState {
    pub board: Board,
    /// The piece that can be played in place of the next one.
    pub reserve: Option<Piece>,
    pub chain: Chain,
    /// Garbage that has yet to rise.
    pub pending: u32,
    /// Garbage that has risen during the search. Nobody knows its holes yet, so it is counted and not put on `board`.
    pub unseen: u32,
    /// Its standing rows include the unseen ones.
    pub dig: DigRows,
}

/// The rows that a move cleared.
#[derive(Clone, Copy)]
pub(super) struct Cleared {
    pub lines: u32,
    /// Those that were a dig race's garbage.
    pub dug: u32,
    /// No cell is left on the board.
    pub everything: bool,
}

impl Cleared {
    pub const NOTHING: Self = Self { lines: 0, dug: 0, everything: false };
}

/// What a move did.
#[derive(Clone, Copy)]
pub(super) struct MoveEffect {
    pub clear: Clear,
    /// Cleared rows of a dig race's garbage.
    pub dug: u32,
}

impl SearchState {
    /// The position in view, without what does not matter to the aim, so that more states are equal.
    pub fn new(view: &View<'_>, reserve: Option<Piece>, aim: Aim) -> Self {
        Self {
            board: *view.board,
            reserve,
            chain: if aim.rewards_big_clears() { view.chain } else { Chain::default() },
            pending: view.pending.min(view.rules.height.into()),
            unseen: 0,
            dig: if aim == Aim::Dig { view.dig } else { DigRows::default() },
        }
    }

    #[inline(always)]
    pub fn after(&self, mv: Move, reserve: Option<Piece>, rules: &Rules, aim: Aim) -> (Self, MoveEffect) {
        let mut next = Self { reserve, ..*self };
        next.board.place(mv.placement);
        let rows = next.board.clear_full_rows();
        let dug = (rows & ((1 << self.seen_dig_rows()) - 1)).count_ones();
        let cleared = Cleared { lines: rows.count_ones(), dug, everything: rows != 0 && next.board.is_empty() };
        let effect = next.settle(cleared, mv.spin, rules, aim);
        (next, effect)
    }

    /// Does all that a lock does, except to the board.
    #[inline(always)]
    pub fn settle(&mut self, cleared: Cleared, spin: Spin, rules: &Rules, aim: Aim) -> MoveEffect {
        let clear = self.chain.advance(cleared.lines, spin, cleared.everything && self.unseen == 0);
        if !aim.rewards_big_clears() {
            self.chain = Chain::default();
        }
        if aim == Aim::Dig {
            self.dig.standing -= cleared.dug;
            let rising = self.dig.due(cleared.lines != 0, rules.height);
            self.dig.rise(rising);
            self.unseen += rising;
        } else {
            let Settlement { cancelled, due } = Settlement::new(rules, self.pending, clear);
            self.pending -= cancelled + due;
            self.unseen += due;
        }
        MoveEffect { clear, dug: cleared.dug }
    }

    /// The garbage rows of a dig race that are on `board`.
    #[inline(always)]
    pub fn seen_dig_rows(&self) -> u32 {
        self.dig.standing.saturating_sub(self.unseen)
    }

    /// Whether a dig race is over.
    #[inline(always)]
    pub fn is_finished(&self, aim: Aim) -> bool {
        aim == Aim::Dig && self.dig.left() == 0
    }
}

/// What is known of the pieces that follow a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Outlook {
    /// The next piece is in the preview, and perhaps the one after it.
    Known(Piece, Option<Piece>),
    /// The next piece is one of these, each the bit of its number.
    Bag(u8),
}

impl Outlook {
    pub const FULL_BAG: u8 = 0b111_1111;

    /// The outlook once the first `played` of the `upcoming` pieces are used, where `bag` follows them all.
    pub fn after(played: usize, upcoming: &[Piece], bag: u8) -> Self {
        match upcoming.get(played) {
            Some(&next) => Self::Known(next, upcoming.get(played + 1).copied()),
            None => Self::Bag(bag),
        }
    }
}

/// A set of pieces as bits.
pub(super) fn piece_bits(pieces: &[Piece]) -> u8 {
    pieces.iter().fold(0, |bits, &piece| bits | 1 << piece as u8)
}
