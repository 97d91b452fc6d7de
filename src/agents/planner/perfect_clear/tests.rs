use std::collections::BTreeSet;

use super::*;
use crate::engine::testing::{field, game};
use crate::engine::{Game, Random, Spin, Start, Stream};

type Lines = BTreeSet<Vec<Move>>;

fn searched(game: &Game, max_steps: usize) -> (Lines, bool) {
    let mut lines = Lines::new();
    let pieces = Pieces::new(&game.view(), Rules::MAX_PREVIEW);
    let is_complete = search(&game.rules, &game.board, &pieces, max_steps, &mut |line| {
        assert!(lines.insert(line.to_vec()), "{line:?} was found twice");
    });
    (lines, is_complete)
}

/// Plays every move of a real game, for as long as `unplayed` has its piece. It leaves out only a board whose rows
/// have more empty cells than those pieces could fill.
fn exhaust(game: &Game, unplayed: &[Piece], line: &mut Vec<Move>, lines: &mut Lines) {
    let filled: u32 = game.board.columns().iter().map(|column| column.count_ones()).sum();
    if 10 * u32::from(game.board.max_height()) - filled > 4 * unplayed.len() as u32 {
        return;
    }
    let moves = game.view().moves();
    for &mv in &moves {
        let Some(index) = unplayed.iter().position(|&piece| piece == mv.placement.piece) else { continue };
        if moves.iter().any(|other| other.placement == mv.placement && other.spin > mv.spin) {
            continue;
        }
        let mut after = game.clone();
        let lock = after.apply(mv);
        line.push(mv);
        if lock.clear.perfect {
            lines.insert(line.clone());
        }
        exhaust(&after, &[&unplayed[..index], &unplayed[index + 1..]].concat(), line, lines);
        line.pop();
    }
}

/// A few rows from which a walk has eaten the cells of two to four pieces, and pieces to fill them with.
fn small_case(seed: u64) -> Game {
    let mut random = Random::new(Stream::Lab, seed, 0);
    let (height, length) = (2 + random.below(4), 2 + random.below(3));
    let mut rows = vec![vec!['X'; WIDTH]; height];
    let (mut x, mut y) = (random.below(WIDTH), 0);
    while rows.iter().flatten().filter(|&&cell| cell == '.').count() < 4 * length {
        rows[y][x] = '.';
        match random.below(4) {
            0 => x = x.saturating_sub(1),
            1 => x = (x + 1).min(WIDTH - 1),
            2 => y = y.saturating_sub(1),
            _ => y = (y + 1).min(height - 1),
        }
    }
    rows.retain(|row| row.contains(&'.') && row.contains(&'X'));
    let rows: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();

    let rules = [Rules::GUIDELINE, Rules::GUIDELINE, Rules { hold: false, ..Rules::GUIDELINE }, Rules::RESEARCH];
    let rules = rules[random.below(rules.len())];
    let held = (rules.hold && random.below(2) == 0).then(|| Piece::ALL[random.below(7)]);
    let preview = 3 - u8::from(held.is_some());
    let start = Start::new(Rules { preview, randomizer: Rules::RESEARCH.randomizer, ..rules }, seed, 0);
    Game::from_start(&Start { field: field(&rows.join("/")), held, ..start })
}

#[test]
fn it_finds_the_same_lines_as_trying_every_move() {
    let (mut solved, mut with_early_clear, mut with_every_piece) = (0, 0, 0);
    for seed in 0..1500 {
        let game = small_case(seed);
        let view = game.view();
        let in_view = [view.held.as_slice(), &[view.current], view.preview].concat();
        let mut expected = Lines::new();
        exhaust(&game, &in_view, &mut Vec::new(), &mut expected);
        // A piece from beyond the preview can pass for the one in hold, which leaves the same moves.
        assert_eq!(searched(&game, usize::MAX), (expected.clone(), true), "seed {seed}: {in_view:?}\n{}", game.board);

        solved += u32::from(!expected.is_empty());
        let clears_early = |line: &Vec<Move>| line.len() > 1 && game.board.after(line[0].placement).1 > 0;
        with_early_clear += u32::from(expected.iter().any(clears_early));
        with_every_piece += u32::from(game.rules.hold && expected.iter().any(|line| line.len() == in_view.len()));
    }
    assert!(solved >= 100, "{solved}");
    assert!(with_early_clear >= 30, "{with_early_clear}");
    assert!(with_every_piece >= 10, "{with_every_piece}");
}

#[test]
fn five_squares_clear_an_empty_board_in_any_order() {
    let (lines, _) = searched(&game("guideline:hold=off,preview=4", "", "OOOOO"), usize::MAX);
    assert_eq!(lines.len(), 5 * 4 * 3 * 2);
}

#[test]
fn a_t_that_can_spin_does() {
    let (lines, _) = searched(&game("guideline:hold=off,preview=2", "XX......../X...XXXXXX/XX.XXXXXXX", "TII"), 10_000);
    assert!(!lines.is_empty());
    assert!(lines.iter().all(|line| line[0].spin == Spin::Full));
}

#[test]
fn it_stops_when_its_steps_run_out_and_says_so() {
    let game = game("guideline:hold=off,preview=4", "", "OOOOO");
    let (lines, is_complete) = searched(&game, 500);
    assert!(!is_complete);
    assert!((1..120).contains(&lines.len()), "{}", lines.len());
}
