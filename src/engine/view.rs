//! What a player may see.

use super::{Aim, Board, Chain, Clear, DigRows, Move, Piece, Rules, Settlement, legal_moves};

/// The position in front of a player: nothing beyond the preview.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) board: &'a Board,
    pub(crate) current: Piece,
    pub(crate) held: Option<Piece>,
    pub(crate) can_hold: bool,
    pub(crate) preview: &'a [Piece],
    /// The game was given a sequence of pieces, which need not follow the rules' randomizer.
    pub(crate) scripted: bool,
    pub(crate) chain: Chain,
    pub(crate) pending: u32,
    pub(crate) dig: DigRows,
    pub(crate) aim: Aim,
    pub(crate) lines: u64,
    pub(crate) pieces: u64,
    /// Seeds an agent's own randomness.
    pub(crate) agent_seed: u64,
}

impl View<'_> {
    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        self.rules
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// The piece in play.
    pub fn current(&self) -> Piece {
        self.current
    }

    /// The piece in the hold slot.
    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// The pieces to come, next first.
    pub fn preview(&self) -> &[Piece] {
        self.preview
    }

    /// Every legal move: those of the current piece, then those of the piece that a hold would bring.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.rules.legal_moves(self.board, self.current);
        if let Some(piece) = self.alternative() {
            legal_moves(self.rules, self.board, piece, &mut moves);
        }
        moves
    }

    /// Whether a move ends the game, or may do so when the next piece is not yet known.
    pub fn is_fatal(&self, mv: Move) -> bool {
        if self.is_calm() {
            return false;
        }
        if self.rules.locks_out(mv.placement) {
            return true;
        }
        let (board, lines) = self.board.after(mv.placement);
        let settlement = Settlement::new(self.rules, self.pending, Clear { lines, ..Clear::default() });
        let rise = settlement.rising() + self.dig_rise(mv);
        if self.rules.set.drops_from_above() {
            return board.max_height() + rise > self.rules.height;
        }
        // Lowering the spawn has the same effect as raising the stack.
        let is_blocked = |piece: Piece| !board.fits(self.rules.spawn(piece).shifted(0, -(rise as i8)));
        let hold_took_next = mv.placement.piece != self.current && self.held.is_none();
        match self.preview.get(usize::from(hold_took_next)) {
            Some(&next) => is_blocked(next),
            None => Piece::ALL.into_iter().any(is_blocked),
        }
    }

    /// The current piece, then the preview.
    pub(crate) fn queue(&self) -> Vec<Piece> {
        [&[self.current], self.preview].concat()
    }

    /// How many rows of a dig race rise after a move.
    fn dig_rise(&self, mv: Move) -> u8 {
        let mut board = *self.board;
        board.place(mv.placement);
        let mut dig = self.dig;
        dig.clear(board.full_rows());
        dig.due(board.full_rows() != 0, self.rules.height) as u8
    }

    /// Whether the stack is so low that no move is fatal.
    #[inline]
    pub(crate) fn is_calm(&self) -> bool {
        let may_rise = self.pending.saturating_add(self.dig.due(false, self.rules.height));
        u32::from(self.board.max_height()).saturating_add(may_rise) <= u32::from(self.rules.safe_height())
    }

    /// The other piece that could be played now, by a hold.
    #[inline]
    pub(crate) fn alternative(&self) -> Option<Piece> {
        let other = self.held.or(self.preview.first().copied())?;
        (self.can_hold && other != self.current).then_some(other)
    }
}
