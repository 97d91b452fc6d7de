//! Every move that a piece can make.
//!
//! There are three ways to find them, and [`find_moves`] takes the quickest that the rules and the board allow:
//!
//! 1. `drops`: where nothing can be tucked or spun, the moves are the straight drops.
//! 2. `flood`: under `guideline` rules, all positions are searched together with bit operations. `landings` runs it.
//! 3. `path`, beside this folder: one key press at a time. It serves every other case, and is the tests' reference.

mod count;
mod drops;
mod flood;
mod landings;
mod list;
mod plane;
mod spins;
mod turn;

#[cfg(test)]
mod tests;

use fearless_simd::{Level, Simd, dispatch, u16x16, u32x16};

pub(super) use count::{count_placements, count_placements_after};
pub(crate) use drops::straight_drops;
pub(crate) use list::{Code, MoveList};

use self::flood::Flood;
use self::plane::Plane;
use super::{Active, Board, Move, Piece, Rules, WIDTH, path};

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

/// The same moves as [`legal_moves`], for a search that keeps one `list`.
#[inline]
pub(crate) fn list_moves(rules: &Rules, board: &Board, piece: Piece, list: &mut MoveList) {
    list.restart(piece);
    if can_flood(rules, board) {
        list_by_flood(Level::new(), rules, board, piece, false, list);
    } else if rules.allow_only_drops(board, piece) {
        for drop in straight_drops(board, piece) {
            list.insert(Code::of(Move::plain(drop)));
        }
    } else {
        list_by_keys(rules, board, piece, list);
    }
}

/// The same again, for a search that has a quick way with straight drops.
#[inline]
pub(crate) fn find_moves(rules: &Rules, board: &Board, piece: Piece, list: &mut MoveList) -> Found {
    if rules.allow_only_drops(board, piece) {
        return Found::StraightDrops;
    }
    list.restart(piece);
    if can_flood(rules, board) {
        return list_by_flood(Level::new(), rules, board, piece, true, list);
    }
    list_by_keys(rules, board, piece, list);
    Found::Listed
}

/// Runs a [`Flood`] in the narrowest columns that hold the board, with the instructions of `level`.
#[inline]
fn list_by_flood(
    level: Level,
    rules: &Rules,
    board: &Board,
    piece: Piece,
    may_skip: bool,
    list: &mut MoveList,
) -> Found {
    if is_low(rules, board) {
        dispatch!(level, simd => landings::list(low_flood(simd, rules, board, piece), may_skip, list))
    } else {
        dispatch!(level, simd => landings::list(tall_flood(simd, rules, board, piece), may_skip, list))
    }
}

#[inline(always)]
fn can_flood(rules: &Rules, board: &Board) -> bool {
    rules.set.has_soft_drop() && !rules.budget && board.max_height() <= TALL_STACK
}

#[inline(always)]
fn is_low(rules: &Rules, board: &Board) -> bool {
    can_flood(rules, board) && board.max_height() <= low_height(rules)
}

/// Up to this height a stack fits the narrow columns, and hinders no piece near its spawn.
#[inline(always)]
fn low_height(rules: &Rules) -> u8 {
    LOW_STACK.min(rules.safe_height())
}

#[inline(always)]
fn low_flood<S: Simd>(simd: S, rules: &Rules, board: &Board, piece: Piece) -> Flood<u16x16<S>> {
    Flood { filled: Plane::from_columns(simd, board.columns()), piece, entry: None, half_turn: rules.half_turn }
}

#[inline(always)]
fn tall_flood<S: Simd>(simd: S, rules: &Rules, board: &Board, piece: Piece) -> Flood<u32x16<S>> {
    let mut entry = None;
    if board.max_height() > rules.safe_height() {
        let mut columns = [0; WIDTH];
        if let Some(Active { placement, .. }) = Active::enter(rules, board, piece) {
            columns[placement.left() as usize] = 1 << placement.bottom();
        }
        entry = Some(Plane::from_columns(simd, &columns));
    }
    Flood { filled: Plane::from_columns(simd, board.columns()), piece, entry, half_turn: rules.half_turn }
}

fn list_by_keys(rules: &Rules, board: &Board, piece: Piece, list: &mut MoveList) {
    let heights = board.heights();
    for mv in path::keyed_moves(rules, board, piece) {
        let is_tucked = mv.placement.cells().iter().any(|&(x, y)| y < heights[x as usize] as i8);
        // Under a move budget `research` pieces are steered by keys, but must still come straight down.
        if !rules.set.drops_from_above() || !is_tucked {
            list.insert(Code::of(mv));
        }
    }
}
