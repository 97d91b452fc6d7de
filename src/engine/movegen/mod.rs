//! Every move that a piece can make.
//!
//! There are three ways to find them, and [`find_moves`] takes the quickest that the rules and the board allow:
//!
//! 1. `drops`: where nothing can be tucked or spun, the moves are the straight drops.
//! 2. `flood`: under `guideline` rules, all positions are searched together with bit operations.
//! 3. `path`, beside this folder: one key press at a time. It serves every other case, and is the tests' reference.

mod drops;
mod flood;
mod list;
mod plane;
mod spins;
mod turn;

#[cfg(test)]
mod tests;

use fearless_simd::{Level, dispatch, u16x16, u32x16};

pub(crate) use drops::straight_drops;
pub(crate) use list::{Code, MoveList};

use self::flood::{Flood, FloodResult};
use super::{Board, Move, Piece, Rules, path};

/// The tallest stacks that a flood can search in columns of 16 and of 32 bits. Kicks and turns need the rows above.
const LOW_STACK: u8 = 12;
const TALL_STACK: u8 = 26;

/// What [`find_moves`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    /// The moves are exactly the [`straight_drops`], so they were not listed.
    StraightDrops,
    Listed,
}

impl Rules {
    /// Every move of a piece on a board. In a game, [`View::moves`](crate::View::moves) adds those of the hold.
    ///
    /// ```
    /// use stacklab::{Board, Piece, Rules};
    ///
    /// let board: Board = "XXXXXXXXX.".parse()?;
    /// let moves = Rules::RESEARCH.legal_moves(&board, Piece::I);
    /// let clearing = moves.iter().filter(|mv| {
    ///     let (_, lines) = board.after(mv.placement());
    ///     lines > 0
    /// });
    /// assert_eq!((moves.len(), clearing.count()), (17, 1));
    /// # Ok::<(), stacklab::Error>(())
    /// ```
    pub fn legal_moves(&self, board: &Board, piece: Piece) -> Vec<Move> {
        let mut moves = Vec::new();
        legal_moves(self, board, piece, &mut moves);
        moves
    }
}

/// Appends the moves that `piece` can make, ordered by orientation, column, row and spin.
///
/// Agents break ties by that order, so it is part of every stored game.
pub(crate) fn legal_moves(rules: &Rules, board: &Board, piece: Piece, moves: &mut Vec<Move>) {
    let mut list = MoveList::default();
    match find_moves(rules, board, piece, &mut list) {
        Found::StraightDrops => moves.extend(straight_drops(board, piece).into_iter().map(Move::plain)),
        Found::Listed => moves.extend(list.iter()),
    }
}

/// The same moves as [`legal_moves`], for a search that keeps one `list` and has a quick way with straight drops.
#[inline]
pub(crate) fn find_moves(rules: &Rules, board: &Board, piece: Piece, list: &mut MoveList) -> Found {
    if rules.allow_only_drops(board, piece) {
        return Found::StraightDrops;
    }
    list.restart(piece);
    if can_flood(rules, board) {
        if flood(Level::new(), rules, board, piece, Some(list)).only_drops {
            return Found::StraightDrops;
        }
    } else {
        list_by_keys(rules, board, piece, list);
    }
    Found::Listed
}

/// How many different sets of four cells `piece` can lock on.
#[inline]
pub(super) fn count_placements(rules: &Rules, board: &Board, piece: Piece) -> u32 {
    if can_flood(rules, board) {
        return flood(Level::new(), rules, board, piece, None).placements;
    }
    let mut moves = rules.legal_moves(board, piece);
    moves.dedup_by_key(|mv| mv.placement);
    moves.len() as u32
}

#[inline]
fn can_flood(rules: &Rules, board: &Board) -> bool {
    rules.set.has_soft_drop() && !rules.budget && board.max_height() <= TALL_STACK
}

/// Runs a [`Flood`] in the narrowest columns that hold the board, with the instructions of `level`.
#[inline]
fn flood(level: Level, rules: &Rules, board: &Board, piece: Piece, list: Option<&mut MoveList>) -> FloodResult {
    let height = board.max_height();
    let is_sky_open = height <= rules.safe_height();
    if is_sky_open && height <= LOW_STACK {
        dispatch!(level, simd => Flood::<_, u16x16<_>>::run(simd, rules, board, piece, true, list))
    } else {
        dispatch!(level, simd => Flood::<_, u32x16<_>>::run(simd, rules, board, piece, is_sky_open, list))
    }
}

fn list_by_keys(rules: &Rules, board: &Board, piece: Piece, list: &mut MoveList) {
    let heights = board.heights();
    for mv in path::keyed_moves(rules, board, piece) {
        let is_tucked = mv.placement.cells().iter().any(|&(x, y)| y < heights[x as usize] as i8);
        // Under a move budget `research` pieces are steered by keys, but must still come straight down.
        if !rules.set.drops_from_above() || !is_tucked {
            list.push(Code::of(mv));
        }
    }
}
