//! A move and the plan that follows it, as a picture.

use crate::engine::{Active, ColouredGame, Move, take_piece};
use crate::session::scene::Scene;

/// The board after `step` of the moves, with the next in bold and those after it in outline, all numbered from 1. It
/// shows only the pieces that could be seen at the start, and no garbage rises on it.
pub(super) fn scene(start: &ColouredGame, moves: &[Move], step: usize) -> Scene {
    let view = start.game.view();
    let mut scene = Scene::game(&start.game, &start.field);
    let mut queue = view.queue();
    let mut held = view.held;
    for mv in moves.iter().take(step) {
        take_piece(mv.placement.piece, &mut held, &mut queue);
        scene.field.place(mv.placement);
        scene.field.remove_rows(scene.field.board().full_rows());
    }

    let mut board = scene.field.board();
    let mut queue = queue.into_iter();
    let entering = queue.next().and_then(|piece| Active::enter(view.rules, &board, piece));
    scene.active = entering.map(|active| active.placement);
    if let Some(sides) = &mut scene.sides {
        sides.held = held;
        sides.queue = queue.collect();
        sides.are_needed = true;
    }
    for (index, mv) in moves.iter().enumerate().skip(step) {
        scene.add_ghost(mv.placement, &(index + 1).to_string(), index == step);
        board.place(mv.placement);
        // After a clear the rows have moved, so later pieces cannot be drawn on this board.
        if board.full_rows() != 0 {
            break;
        }
    }
    scene
}
