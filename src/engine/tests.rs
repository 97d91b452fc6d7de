use proptest::prelude::*;

use super::Orientation::{East, North, South, West};
use super::testing::{any_board, cases, field, game, start};
use super::*;

fn at(piece: Piece, orientation: Orientation, x: i8, y: i8) -> Placement {
    Placement { piece, orientation, x, y }
}

fn press(board: &Board, placement: Placement, key: Key) -> Option<Active> {
    Active { placement, spin: Spin::None }.press(&Rules::GUIDELINE, board, key)
}

fn sorted(placement: Placement) -> [(i8, i8); 4] {
    let mut cells = placement.cells();
    cells.sort();
    cells
}

#[test]
fn t_spins_score_and_send_as_specified() {
    let cases = [
        ("XXXX....../XXX...XXXX/XXXX.XXXXX", (East, 4, 1), (South, 4, 1), Spin::Full, 2, 4, 1200),
        ("XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX", (North, 2, 3), (East, 1, 1), Spin::Full, 3, 6, 1600),
        ("XX......../X........./X.XXXXXXXX/X..XXXXXXX/X..XXXXXXX", (North, 2, 3), (East, 1, 1), Spin::Full, 2, 4, 1200),
        (".XXXXXXXXX", (North, 1, 1), (East, 0, 1), Spin::Mini, 1, 0, 200),
        ("", (North, 4, 0), (East, 3, 1), Spin::None, 0, 0, 0),
    ];
    for (rows, from, to, spin, lines, sent, score) in cases {
        let mut game = game("guideline", rows, "T");
        let turned = press(&game.board, at(Piece::T, from.0, from.1, from.2), Key::Clockwise).unwrap();
        let mv = turned.dropped(&game.rules, &game.board);
        assert_eq!(mv, Move { placement: at(Piece::T, to.0, to.1, to.2), spin }, "{rows}");
        game.check(mv).unwrap();
        let lock = game.lock(mv, 0);
        assert_eq!((lock.clear.lines, lock.sent, game.score()), (lines, sent, score), "{rows}");
    }
}

#[test]
fn an_i_kicks_off_the_floor() {
    let turned = |key| sorted(press(&Board::default(), at(Piece::I, North, 4, 0), key).unwrap().placement);
    assert_eq!(turned(Key::Clockwise), [(6, 0), (6, 1), (6, 2), (6, 3)]);
    assert_eq!(turned(Key::Anticlockwise), [(3, 0), (3, 1), (3, 2), (3, 3)]);
}

#[test]
fn every_kick_of_every_piece_is_tried_in_order() {
    #[rustfmt::skip]
    let table = [
        (North, East, [(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]),
        (East, North, [(1, 0), (1, -1), (0, 2), (1, 2)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (East, South, [(1, 0), (1, -1), (0, 2), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (South, East, [(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]),
        (South, West, [(1, 0), (1, 1), (0, -2), (1, -2)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (West, South, [(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]),
        (West, North, [(-1, 0), (-1, -1), (0, 2), (-1, 2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]),
        (North, West, [(1, 0), (1, 1), (0, -2), (1, -2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]),
    ];
    for piece in Piece::ALL {
        for (from, to, others, i) in table {
            let key = if from.turned(1) == to { Key::Clockwise } else { Key::Anticlockwise };
            let start = at(piece, from, 4, 10);
            let unkicked = press(&Board::default(), start, key).unwrap().placement;
            if piece == Piece::O {
                assert_eq!(sorted(unkicked), sorted(start));
                continue;
            }
            let listed = if piece == Piece::I { i } else { others };
            let tried = srs::kicks(piece, from, if key == Key::Clockwise { 1 } else { 3 });
            assert_eq!(tried.map(|(x, y)| (x - tried[0].0, y - tried[0].1))[1..], listed);
            for (dx, dy) in listed {
                // Leave room for this kick alone.
                let target = unkicked.shifted(dx, dy);
                let mut board = Board::default();
                for (x, y) in (0..10).flat_map(|x| (0..20).map(move |y| (x, y))) {
                    if !target.cells().contains(&(x, y)) {
                        board.fill(x as usize, y as usize);
                    }
                }
                assert_eq!(press(&board, start, key).unwrap().placement, target);
            }
        }
    }
}

#[test]
fn tetrix_poses_are_those_of_the_original() {
    let poses = |piece: Piece| -> Vec<_> {
        (0..piece.orientations().len()).map(|n| sorted(tetrix::turned(piece, n))).collect()
    };
    assert_eq!(poses(Piece::I), [[(3, 21), (4, 21), (5, 21), (6, 21)], [(5, 19), (5, 20), (5, 21), (5, 22)]]);
    assert_eq!(poses(Piece::J)[1], [(4, 20), (5, 20), (5, 21), (5, 22)]);
    assert_eq!(poses(Piece::L)[3], [(4, 20), (4, 21), (4, 22), (5, 20)]);
    assert_eq!(poses(Piece::S)[1], [(4, 21), (4, 22), (5, 20), (5, 21)]);
    assert_eq!(poses(Piece::T)[1], [(5, 20), (5, 21), (5, 22), (6, 21)]);
    assert_eq!(poses(Piece::Z)[1], [(4, 20), (4, 21), (5, 21), (5, 22)]);
}

#[test]
fn a_spin_is_lost_by_falling() {
    let board = field("X.X......./........../X.X......./X.X......./X.X.......").board();
    let spun = Active { placement: at(Piece::T, South, 1, 6), spin: Spin::Full };
    assert_eq!(spun.dropped(&Rules::GUIDELINE, &board).spin, Spin::None);
    let resting = Active { placement: board.landing(spun.placement), spin: Spin::Full };
    assert_eq!(resting.dropped(&Rules::GUIDELINE, &board).spin, Spin::Full);
}

#[test]
fn one_hold_a_lock() {
    let mut game = Game::from_start(&Start { held: Some(Piece::I), ..start("guideline", "", "TO") });
    assert!(game.hold());
    assert!(!game.hold());
    assert_eq!((game.current, game.held, game.view().preview[0]), (Piece::I, Some(Piece::T), Piece::O));
}

#[test]
fn a_side_column_may_pass_row_twenty_but_a_piece_wholly_above_it_ends_the_game() {
    let mut game = game("guideline", &["X........."; 17].join("/"), "IO");
    game.play(Move::plain(Placement::at_corner(Piece::I, East, 0, 17))).unwrap();
    assert_eq!((game.end(), game.board.max_height()), (None, 21));
    game.lock(Move::plain(Placement::at_corner(Piece::O, North, 0, 21)), 0);
    assert_eq!(game.end(), Some(End::ToppedOut));
}

#[test]
fn research_judges_overflow_before_clears() {
    let mut game = game("research:height=6", "XXXXXXXXX./XXXXXXXXX./.XXXXXXXXX/.XXXXXXXXX/.XXXXXXXXX", "I");
    game.play(Move::plain(Placement::at_corner(Piece::I, East, 9, 3))).unwrap();
    assert_eq!((game.end(), game.lines()), (Some(End::ToppedOut), 0));
}

#[test]
fn rows_fall_by_the_number_cleared_beneath_them() {
    let mut record = Record::new(start("guideline", "..Z......./.XXXXXXXXX/.S......../.XXXXXXXXX", "I"));
    record.play(Move::plain(Placement::at_corner(Piece::I, East, 0, 0)));
    assert_eq!(record.coloured.field, field("I.Z......./IS........"));
    assert_eq!(record.coloured.field.board(), record.game().board);
}

#[test]
fn chains_add_to_points_and_garbage() {
    let mut chain = Chain::default();
    let locks = [(4, false), (4, false), (1, false), (0, false), (4, false), (4, true)];
    let worth = locks.map(|(lines, empty)| chain.advance(lines, Spin::None, empty)).map(|c| (c.points(), c.attack()));
    assert_eq!(worth, [(800, 4), (1250, 5), (200, 1), (0, 0), (800, 4), (4450, 10)]);
}

#[test]
fn attacks_cancel_garbage_and_at_most_ten_rows_rise() {
    let mut game = game("guideline", "X........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.", "IO");
    game.receive(16);
    let tetris = game.apply(Move::plain(Placement::at_corner(Piece::I, East, 9, 0)));
    assert_eq!((tetris.sent, tetris.holes.len(), game.view().pending), (0, 0, 12));
    let quiet = game.apply(Move::plain(Placement::at_corner(Piece::O, North, 4, 0)));
    assert_eq!((quiet.holes.len(), game.view().pending, game.board.max_height()), (10, 2, 12));
}

#[test]
fn randomizers_keep_their_promises() {
    let deal = |randomizer, seed| -> Vec<Piece> {
        let mut dealer = dealer::Dealer::new(Default::default(), Some(Random::new(Stream::Pieces, seed, 0)));
        (0..7000).map(|_| dealer.deal(randomizer).unwrap()).collect()
    };
    let repeats = |pieces: Vec<Piece>| pieces.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(deal(Randomizer::Bag, 1).chunks(7).all(|bag| Piece::ALL.iter().all(|piece| bag.contains(piece))));
    assert!((900..1100).contains(&repeats(deal(Randomizer::Uniform, 1))));
    assert!((100..250).contains(&repeats(deal(Randomizer::History, 1))));
    assert!((0..50).all(|seed| ![Piece::S, Piece::Z, Piece::O].contains(&deal(Randomizer::History, seed)[0])));
}

#[test]
fn a_move_budget_puts_far_columns_out_of_reach() {
    let leftmost = |rules, rows| game(rules, &vec![".XXXXXXXXX"; rows].join("/"), "O").view().moves()[0].placement.x;
    assert_eq!(
        [leftmost("research", 18), leftmost("research:budget=on", 5), leftmost("research:budget=on", 18)],
        [0, 0, 2]
    );
}

#[test]
fn a_sealed_cavity_is_no_move() {
    let mut game = game("guideline", "XXXXXXXXX./..XXXXXXX./..XXXXXXX.", "O");
    assert!(game.play(Move::plain(at(Piece::O, North, 0, 0))).is_err());
    assert_eq!(game.pieces(), 0);
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_move_is_called_fatal_exactly_when_it_is(board in any_board(20), seed: u64, which in 0..3_usize) {
        let game = testing::game_on([Rules::GUIDELINE, Rules::RESEARCH, Rules::TETRIX][which], board, seed);
        for mv in game.view().moves() {
            let mut next = game.clone();
            next.apply(mv);
            prop_assert_eq!(game.view().is_fatal(mv), next.end().is_some());
        }
    }
}
