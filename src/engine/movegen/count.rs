//! Counting a piece's landings without listing them, for the last piece of a perft. The search is that of the games.

use fearless_simd::{Level, dispatch};

use super::flood::Flood;
use super::plane::{has_full_row, piece_at};
use super::{Code, MoveList, is_low, landings, list_moves, low_flood, low_height};
use crate::engine::{Board, Piece, Rules};

/// How many different sets of four cells `piece` can lock on.
pub(crate) fn count_placements(rules: &Rules, board: &Board, piece: Piece) -> u32 {
    if is_low(rules, board) {
        return dispatch!(Level::new(), simd => landings::count(low_flood(simd, rules, board, piece)));
    }
    let mut list = MoveList::default();
    list_moves(rules, board, piece, &mut list);
    list.places().count() as u32
}

/// The sum of [`count_placements`] over the boards that the moves of a `list` leave, whatever their spin.
pub(crate) fn count_placements_after(rules: &Rules, board: &Board, list: &MoveList, piece: Piece) -> u64 {
    let count_plainly = |code: Code| {
        let (after, _) = board.after(code.to_move(list.piece()).placement);
        u64::from(count_placements(rules, &after, piece))
    };
    if !is_low(rules, board) {
        return list.places().map(count_plainly).sum();
    }
    dispatch!(Level::new(), simd => {
        let before = low_flood(simd, rules, board, piece);
        let mut count = 0;
        for code in list.places() {
            // A piece is quickest put straight into the plane, unless it clears a row or stands too high.
            let (orientation, left, bottom) = code.position();
            let filled = before.filled | piece_at(simd, list.piece(), orientation, left, bottom);
            let top = bottom as u8 + list.piece().shape(orientation).height;
            if top > low_height(rules) || has_full_row(filled) {
                count += count_plainly(code);
            } else {
                count += u64::from(landings::count(Flood { filled, ..before }));
            }
        }
        count
    })
}
