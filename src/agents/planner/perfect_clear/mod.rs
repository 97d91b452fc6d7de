//! An exact search for the lines of play that leave the board empty.
//!
//! Trying every move of seven pieces would take millions of positions. So it first cuts the empty cells into tiles of
//! the pieces in view, in every way there is, and only then asks in which orders those tiles can be played.

mod space;

#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;

use self::space::{Space, Tile};
use super::pieces::{MAX_PIECES, Moves, Pieces};
use crate::engine::{Board, Move, Piece, Placement, Rules, WIDTH, legal_moves};

/// Shows `found` each line of `pieces` that ends on an empty board, the shortest first. A T spins wherever it can.
///
/// Returns whether it got to the end within so many steps, each of which lays or plays one tile.
pub(super) fn search(
    rules: &Rules,
    board: &Board,
    pieces: &Pieces,
    max_steps: usize,
    found: &mut dyn FnMut(&Moves),
) -> bool {
    let filled: usize = board.columns().iter().map(|column| column.count_ones() as usize).sum();
    let mut steps_left = max_steps;
    for length in 1..=pieces.playable() {
        let cells = filled + 4 * length;
        let rows = cells / WIDTH;
        if !cells.is_multiple_of(WIDTH) || rows < board.max_height().into() {
            continue;
        }
        let stock = pieces.stock_for(length);
        let space = &Space::new(board, rows, stock);
        let mut search =
            Tiling { rules, board, pieces, space, stock, tiles: ArrayVec::new(), steps_left, found: &mut *found };
        search.lay_tiles(space.cells());
        steps_left = search.steps_left;
    }
    steps_left > 0
}

/// The search for the perfect clears of one height.
struct Tiling<'a> {
    rules: &'a Rules,
    board: &'a Board,
    pieces: &'a Pieces,
    space: &'a Space,
    /// How many pieces of each kind are not laid yet.
    stock: [u8; Piece::ALL.len()],
    tiles: ArrayVec<&'a Tile, MAX_PIECES>,
    steps_left: usize,
    found: &'a mut dyn FnMut(&Moves),
}

/// Some of the tiles, played in an order.
#[derive(Clone)]
struct Order {
    board: Board,
    reserve: Option<Piece>,
    /// The cells of the space that they fill.
    filled: u32,
    placements: ArrayVec<Placement, MAX_PIECES>,
}

impl Tiling<'_> {
    fn take_step(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }

    /// Covers the `empty` cells in every way, always by a tile on the first of them.
    fn lay_tiles(&mut self, empty: u32) {
        if !self.take_step() {
            return;
        }
        if empty == 0 {
            let start =
                Order { board: *self.board, reserve: self.pieces.reserve, filled: 0, placements: ArrayVec::new() };
            self.play_tiles(&start);
            return;
        }
        for piece in Piece::ALL {
            if self.stock[piece as usize] == 0 {
                continue;
            }
            self.stock[piece as usize] -= 1;
            for tile in self.space.tiles_from(empty.trailing_zeros(), piece) {
                if tile.cells & !empty == 0 && !self.tiles.iter().any(|laid| laid.is_deadlocked_with(tile)) {
                    self.tiles.push(tile);
                    self.lay_tiles(empty & !tile.cells);
                    self.tiles.pop();
                }
            }
            self.stock[piece as usize] += 1;
        }
    }

    /// Plays the remaining tiles in every order that the queue and the hold allow, and in which each comes to rest.
    fn play_tiles(&mut self, order: &Order) {
        if !self.take_step() {
            return;
        }
        if order.placements.len() == self.tiles.len() {
            if let Some(moves) = self.legal_line(&order.placements) {
                (self.found)(&moves);
            }
            return;
        }
        let cleared = self.space.full_rows(order.filled);
        for (piece, reserve) in self.pieces.options(order.placements.len(), order.reserve) {
            for index in 0..self.tiles.len() {
                let tile = self.tiles[index];
                if tile.piece != piece || tile.cells & order.filled != 0 {
                    continue;
                }
                let Some(placement) = tile.placement(cleared) else { continue };
                if order.board.fits(placement.shifted(0, -1)) {
                    continue;
                }
                let mut placements = order.placements.clone();
                placements.push(placement);
                let (board, _) = order.board.after(placement);
                self.play_tiles(&Order { board, reserve, filled: order.filled | tile.cells, placements });
            }
        }
    }

    /// The moves that bring each piece to its place, if keys can.
    fn legal_line(&mut self, placements: &[Placement]) -> Option<Moves> {
        /// Finding a piece's moves takes about as long as so many steps.
        const STEPS_TO_FIND_MOVES: usize = 8;
        let mut board = *self.board;
        let mut line = Moves::new();
        let mut moves: Vec<Move> = Vec::new();
        for &placement in placements {
            self.steps_left = self.steps_left.saturating_sub(STEPS_TO_FIND_MOVES);
            moves.clear();
            legal_moves(self.rules, &board, placement.piece, &mut moves);
            line.push(*moves.iter().filter(|mv| mv.placement == placement).max_by_key(|mv| mv.spin)?);
            (board, _) = board.after(placement);
        }
        Some(line)
    }
}
