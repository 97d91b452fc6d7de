use proptest::prelude::*;

use super::*;
use crate::engine::perft;
use crate::engine::testing::{any_board, any_piece, cases, pieces};

/// Boards of scattered cells. Pieces can wander through them, so they try many more kicks than a real stack does.
fn any_cave(max_height: usize) -> impl Strategy<Value = Board> {
    (0..=max_height, any::<[[u64; 3]; WIDTH]>(), any::<bool>()).prop_map(|(height, noise, dense)| {
        let mut board = Board::default();
        for (x, [a, b, c]) in noise.into_iter().enumerate() {
            let column = if dense { a & (b | c) } else { a & b };
            for y in 0..height {
                if column >> y & 1 == 1 {
                    board.fill(x, y);
                }
            }
        }
        board
    })
}

fn leaves(queue: &str) -> u64 {
    perft(&Rules::GUIDELINE, &Board::default(), &pieces(queue))
}

#[test]
fn perft_gives_the_known_counts() {
    assert_eq!(["", "I", "IO", "IOL", "IOLJ"].map(leaves), [1, 17, 153, 5_266, 188_374]);
}

/// By six pieces there have been line clears, and stacks too tall for the narrow columns.
#[test]
fn perft_gives_the_known_counts_of_long_queues() {
    assert_eq!(["IOLJS", "IOLJSZ"].map(leaves), [3_497_187, 67_002_200]);
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn the_fast_generator_finds_what_keys_find(
        board in prop_oneof![any_board(13), any_board(21), any_cave(13), any_cave(30)],
        piece in prop_oneof![3 => any_piece(), 1 => Just(Piece::T)],
        rules in proptest::sample::select(
            &["guideline", "guideline:half_turn=on", "guideline:height=6", "guideline:height=15", "tetrix"][..]
        ),
    ) {
        let rules = rules.parse().unwrap();
        let mut keyed = path::keyed_moves(&rules, &board, piece);
        let mut fast = Vec::new();
        legal_moves(&rules, &board, piece, &mut fast);
        prop_assert_eq!(&fast, &keyed);
        let mut list = MoveList::default();
        list_moves(&rules, &board, piece, &mut list);
        prop_assert_eq!(&list.iter().collect::<Vec<_>>(), &keyed);

        // The oldest instructions, which this processor would not choose by itself.
        if can_flood(&rules, &board) {
            list.restart(piece);
            if list_by_flood(Level::baseline(), &rules, &board, piece, true, &mut list) == Found::Listed {
                prop_assert_eq!(&list.iter().collect::<Vec<_>>(), &keyed);
            }
        }

        keyed.dedup_by_key(|mv| mv.placement);
        prop_assert_eq!(count_placements(&rules, &board, piece) as usize, keyed.len());
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn two_pieces_count_as_many_as_are_listed(
        board in prop_oneof![any_board(8), any_board(13), any_cave(13)],
        queue in [any_piece(), any_piece()],
        rules in proptest::sample::select(&["guideline", "guideline:half_turn=on,height=12", "research"][..]),
    ) {
        let rules: Rules = rules.parse().unwrap();
        let placements = |board: &Board, piece| {
            let mut moves = rules.legal_moves(board, piece);
            moves.dedup_by_key(|mv| mv.placement);
            moves.into_iter().map(|mv| mv.placement)
        };
        let listed: usize = placements(&board, queue[0]).map(|first| placements(&board.after(first).0, queue[1]).len()).sum();
        prop_assert_eq!(perft(&rules, &board, &queue), listed as u64);
    }
}
