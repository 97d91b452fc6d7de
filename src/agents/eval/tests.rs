use fearless_simd::Level;
use proptest::prelude::*;

use super::*;
use crate::engine::testing::{any_board, any_piece, cases};
use crate::engine::{Rules, legal_moves};

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn every_path_gives_the_bits_of_the_reference(
        board in prop_oneof![any_board(12), any_board(20)],
        piece in any_piece(),
        rules in proptest::sample::select(&["research", "research:height=10", "guideline", "tetrix"][..]),
        weights in proptest::collection::vec(prop_oneof![Just(0.0), Just(0.0), -9.0..9.0_f32], Feature::COUNT),
    ) {
        let rules: Rules = rules.parse().unwrap();
        let mut moves = Vec::new();
        legal_moves(&rules, &board, piece, &mut moves);
        let plain: Vec<Features> =
            moves.iter().map(|mv| reference::move_features(&board, mv.placement, rules.height, FeatureSet::ALL)).collect();
        let scores: Vec<f32> = plain.iter().map(|f| f.iter().zip(&weights).fold(0.0, |sum, (f, w)| sum + f * w)).collect();
        for (mv, plain) in moves.iter().zip(&plain) {
            prop_assert_eq!(&move_features(&board, mv.placement, rules.height, FeatureSet::ALL), plain);
        }
        for level in [Level::new(), Level::baseline()] {
            let mut evaluator = Evaluator::new(&weights).at_level(level);
            prop_assert_eq!(evaluator.run(&rules, &board, piece), moves.len());
            for (i, &mv) in moves.iter().enumerate() {
                prop_assert_eq!((evaluator.mv(i), evaluator.score(i)), (mv, scores[i]));
            }
            if let Some((best, _)) = crate::agents::search::first_best(scores.iter().copied()) {
                prop_assert_eq!(evaluator.best(), best);
            }
        }
    }
}
