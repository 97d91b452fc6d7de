//! Finesse: placing a piece with the fewest key presses.
//!
//! A press is a turn, a step sideways, or a sideways key that is held until the piece stops. Drops and holds are free.

use super::{Active, Board, Key, Placement, Rules};

#[derive(Clone, Copy)]
enum Press {
    Tap(Key),
    Held(Key),
}

const PRESSES: [Press; 7] = [
    Press::Tap(Key::Left),
    Press::Tap(Key::Right),
    Press::Held(Key::Left),
    Press::Held(Key::Right),
    Press::Tap(Key::Clockwise),
    Press::Tap(Key::Anticlockwise),
    Press::Tap(Key::HalfTurn),
];

impl Press {
    /// The piece afterwards, or `None` if the press does nothing.
    fn apply(self, rules: &Rules, board: &Board, from: Active) -> Option<Active> {
        match self {
            Self::Tap(key) => from.press(rules, board, key),
            Self::Held(key) => {
                let mut active = from.press(rules, board, key)?;
                while let Some(further) = active.press(rules, board, key) {
                    active = further;
                }
                Some(active)
            }
        }
    }
}

/// The fewest presses after which a hard drop puts a new piece on the cells of `target`, however it is turned there.
/// `None` if the piece must be lowered on its way, as for a tuck or a spin.
pub fn fewest_presses(rules: &Rules, board: &Board, target: Placement) -> Option<u32> {
    let entered = Active::enter(rules, board, target.piece)?;
    let mut seen = vec![entered.placement];
    let mut reached = vec![entered];
    let mut presses = 0;
    while !reached.is_empty() {
        if reached.iter().any(|active| board.landing(active.placement).canonical() == target.canonical()) {
            return Some(presses);
        }
        for from in std::mem::take(&mut reached) {
            for active in PRESSES.iter().filter_map(|press| press.apply(rules, board, from)) {
                if !seen.contains(&active.placement) {
                    seen.push(active.placement);
                    reached.push(active);
                }
            }
        }
        presses += 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::engine::{Game, Orientation, Piece, Random, Stream, WIDTH, legal_moves};

    /// From the left wall to the right, on an empty board.
    fn counts(rules: &Rules, piece: Piece, orientation: Orientation) -> Vec<u32> {
        let board = Board::default();
        let placements = (0..WIDTH as i8).map(|left| Placement::at_corner(piece, orientation, left, 0));
        placements.filter(|&at| board.fits(at)).map(|at| fewest_presses(rules, &board, at).unwrap()).collect()
    }

    #[test]
    fn an_empty_board_gives_the_counts_that_players_learn() {
        let rules = Rules::GUIDELINE;
        assert_eq!(counts(&rules, Piece::O, Orientation::North), [1, 2, 2, 1, 0, 1, 2, 2, 1]);
        assert_eq!(counts(&rules, Piece::T, Orientation::North), [1, 2, 1, 0, 1, 2, 2, 1]);
        assert_eq!(counts(&rules, Piece::T, Orientation::South), [3, 4, 3, 2, 3, 4, 4, 3]);
        assert_eq!(counts(&rules, Piece::I, Orientation::East), [2, 2, 2, 2, 1, 1, 2, 2, 2, 2]);
        let with_half_turn = Rules { half_turn: true, ..rules };
        assert_eq!(counts(&with_half_turn, Piece::T, Orientation::South), [2, 3, 2, 1, 2, 3, 3, 2]);
    }

    /// Shortest paths by relaxation, a cell at a time. A key that goes on being held costs nothing, but the piece can
    /// be dropped or given another key only after the first step or the last.
    fn relax(rules: &Rules, board: &Board, at: Active, cost: u32, costs: &mut BTreeMap<Placement, u32>) {
        if costs.get(&at.placement).is_some_and(|&known| known <= cost) {
            return;
        }
        costs.insert(at.placement, cost);
        for key in [Key::Left, Key::Right, Key::Clockwise, Key::Anticlockwise, Key::HalfTurn] {
            let most_steps = if matches!(key, Key::Left | Key::Right) { WIDTH } else { 1 };
            let steps = std::iter::successors(at.press(rules, board, key), |next| next.press(rules, board, key));
            let steps: Vec<Active> = steps.take(most_steps).collect();
            for &next in steps.last().into_iter().chain(steps.first()) {
                relax(rules, board, next, cost + 1, costs);
            }
        }
    }

    #[test]
    fn every_move_of_random_games_agrees_with_a_plain_shortest_path_search() {
        let (mut drops, mut tucks) = (0, 0);
        for seed in 0..30_u64 {
            let rules = Rules { half_turn: seed.is_multiple_of(2), ..Rules::GUIDELINE };
            let mut game = Game::new(rules, seed);
            let mut random = Random::new(Stream::Agent, seed, 0);
            while game.end().is_none() {
                let board = game.board;
                let mut costs = BTreeMap::new();
                relax(&rules, &board, Active::enter(&rules, &board, game.current).unwrap(), 0, &mut costs);
                let mut moves = Vec::new();
                legal_moves(&rules, &board, game.current, &mut moves);
                for mv in &moves {
                    let lands_there = |at: Placement| board.landing(at).canonical() == mv.placement.canonical();
                    let shortest = costs.iter().filter(|(at, _)| lands_there(**at)).map(|(_, &cost)| cost).min();
                    assert_eq!(fewest_presses(&rules, &board, mv.placement), shortest, "{mv} with seed {seed}");
                    drops += u32::from(shortest.is_some());
                    tucks += u32::from(shortest.is_none());
                }
                game.apply(moves[random.below(moves.len())]);
            }
        }
        assert!(drops > 5000, "{drops} drops and {tucks} tucks");
        assert!(tucks > 200, "{drops} drops and {tucks} tucks");
    }
}
