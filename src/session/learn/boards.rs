//! The positions that figures start from.

use crate::agents::{AgentSpec, Explanation, Models};
use crate::engine::{Board, Cell, Field, Game, Piece, Rules, WIDTH};
use crate::error::Result;
use crate::formats::position::Position;

/// A game on this board that knows no pieces but these.
pub(super) fn game_on(board: &Board, rules: Rules, queue: &[Piece]) -> Game {
    let mut field = Field::default();
    for (y, row) in field.rows.iter_mut().enumerate() {
        for x in (0..WIDTH).filter(|&x| board.is_filled(x as i8, y as i8)) {
            row[x] = Cell::Garbage;
        }
    }
    Game::from_start(&Position { field, held: None, queue: queue.to_vec() }.start(rules, 0, true))
}

/// The opinion of an agent that needs no table. One move of the heuristic is too little work to send to a worker.
pub(super) fn explain(spec: &AgentSpec, game: &Game) -> Result<Explanation> {
    Ok(spec.build_with(Models::default())?.explain(&game.view()))
}
