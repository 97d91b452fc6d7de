//! The hold rule, for whoever follows moves with a list of pieces and no [`Game`](super::Game).

use super::Piece;

/// Takes out a piece that is played, holding first if it is not the current one. `queue` starts with the current piece.
///
/// Returns false, and changes nothing, if that piece cannot be played now.
pub fn take_piece(piece: Piece, held: &mut Option<Piece>, queue: &mut Vec<Piece>) -> bool {
    match (&queue[..], *held) {
        (&[current, ..], _) if current == piece => {
            queue.remove(0);
        }
        (&[_, ..], Some(other)) if other == piece => *held = Some(queue.remove(0)),
        // An empty hold brings the next piece.
        (&[current, next, ..], None) if next == piece => {
            *held = Some(current);
            queue.drain(..2);
        }
        // The piece that took its place is not known yet. It will join the queue, which offers the same moves.
        ([], Some(other)) if other == piece => *held = None,
        _ => return false,
    }
    true
}

#[cfg(test)]
mod tests {
    use super::take_piece;
    use crate::engine::{Game, Random, Rules, Stream};

    #[test]
    fn it_agrees_with_the_game() {
        for seed in 0..50 {
            let mut game = Game::new(Rules::GUIDELINE, seed);
            let mut random = Random::new(Stream::Agent, seed, 0);
            for _ in 0..4 {
                let view = game.view();
                let (mut held, mut queue) = (view.held, view.queue());
                let moves = view.moves();
                let mv = moves[random.below(moves.len())];
                assert!(take_piece(mv.placement.piece, &mut held, &mut queue));
                game.apply(mv);
                assert_eq!((held, queue[0]), (game.held, game.current));
            }
        }
    }
}
