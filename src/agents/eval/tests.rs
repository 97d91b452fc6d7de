use fearless_simd::Level;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::agents::search::first_best;
use crate::engine::testing::{any_board, any_piece, cases};
use crate::engine::{Rules, legal_moves};

fn any_weights() -> impl Strategy<Value = Features> {
    let weight = prop_oneof![2 => Just(0.0), 1 => -9.0..9.0_f32];
    proptest::collection::vec(weight, Feature::COUNT).prop_map(|numbers| {
        let mut weights = Features::default();
        for (&feature, number) in Feature::ALL.iter().zip(numbers) {
            weights[feature] = number;
        }
        weights
    })
}

fn weighted_sum(values: &Features, weights: &Features) -> f32 {
    recipes::ORDER.iter().fold(0.0, |sum, &feature| sum + values[feature] * weights[feature])
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn every_path_gives_the_bits_of_the_reference(
        board in prop_oneof![any_board(12), any_board(20), any_board(40)],
        piece in any_piece(),
        rules in select(&["research", "research:height=10", "guideline", "tetrix"][..]),
        weights in any_weights(),
        alone in select(Feature::ALL),
    ) {
        let rules: Rules = rules.parse().unwrap();
        let mut moves = Vec::new();
        legal_moves(&rules, &board, piece, &mut moves);
        let mut scores = Vec::new();
        let mut values_alone = Vec::new();
        for mv in &moves {
            let plain = reference::move_features(&board, mv.placement, rules.height, Feature::ALL);
            prop_assert_eq!(move_features(&board, mv.placement, rules.height, Feature::ALL), plain);
            scores.push(weighted_sum(&plain, &weights));
            values_alone.push(plain[alone]);
        }
        for level in [Level::new(), Level::baseline()] {
            let mut evaluator = Evaluator::new(&weights).at_level(level);
            let count = evaluator.run(&rules, &board, piece);
            prop_assert_eq!(&(0..count).map(|index| evaluator.mv(index)).collect::<Vec<_>>(), &moves);
            prop_assert_eq!(evaluator.scores(), &scores);
            if let Some((best, _)) = first_best(scores.iter().copied()) {
                prop_assert_eq!(evaluator.best(), best);
            }

            // Counted alone, a feature shows whether its row names a basis that its recipe can do with.
            let mut evaluator = Evaluator::new(&Features::default()).keeping(&[alone]).at_level(level);
            evaluator.run(&rules, &board, piece);
            prop_assert_eq!(evaluator.values(alone), &values_alone, "{:?}", alone);
        }
    }
}
