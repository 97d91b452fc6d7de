use fearless_simd::{Level, dispatch};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::engine::testing::{any_board, any_piece, cases};
use crate::engine::{Chain, DigRows};

/// One move at a time, on a board of its own.
fn plain_branches(judge: &Judge<'_>, state: &SearchState, next: Piece, outlook: Outlook) -> Vec<Branch> {
    let Judge { rules, aim, network, style } = *judge;
    let mut branches = Vec::new();
    for (piece, reserve) in Supply::options(next, state.reserve) {
        for mv in rules.legal_moves(&state.board, piece) {
            let (after, effect) = state.after(mv, reserve, &rules, aim);
            let worth = dispatch!(Level::baseline(), simd => {
                let mut facts = Facts(network.begin(simd));
                facts.add_outlook(outlook);
                facts.add_state(simd, &after, aim, rules.height);
                network.worth(simd, &facts.0.units())
            });
            let spawn_top = usize::from(SPAWN_COLUMNS.map(|x| after.board.height(x)).max().unwrap());
            let rows_left = usize::from(rules.height).saturating_sub(after.unseen as usize);
            let risked = style.risked(aim, effect.clear.lines > 0, rows_left.saturating_sub(spawn_top));
            branches.push(Branch {
                mv,
                reserve,
                reward: style.earned(aim, effect) - risked,
                prospect: if after.is_finished(aim) { 0.0 } else { DISCOUNT * (worth + style.board_terms(&after)) },
                tops_out: rules.locks_out(mv.placement) || spawn_top > rows_left,
            });
        }
    }
    branches
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_batch_gives_the_branches_of_plain_moves(
        mut board in prop_oneof![any_board(0), any_board(3), any_board(7), any_board(20)],
        gaps in proptest::collection::vec(prop_oneof![0..WIDTH, Just(4)], 0..12),
        (next, reserve) in (any_piece(), proptest::option::of(any_piece())),
        (pending, unseen, to_come, combo, back_to_back) in (0..5_u32, 0..4_u32, 0..3_u32, 0..4_u32, any::<bool>()),
        aim in proptest::sample::select(Aim::VARIANTS),
        rules in proptest::sample::select(&["guideline", "guideline:rising=on,height=12", "research"][..]),
        holes in proptest::sample::select(&[0.0, -0.1][..]),
    ) {
        for &gap in &gaps {
            board.raise(gap);
        }
        let dig = if aim == Aim::Dig { DigRows { standing: gaps.len() as u32 + unseen, to_come } } else { DigRows::default() };
        let state = SearchState { board, reserve, chain: Chain { combo, back_to_back }, pending, unseen, dig };
        let style = PlayStyle { holes, ..PlayStyle::tuned(aim) };
        let judge = Judge { rules: rules.parse().unwrap(), aim, network: Network::built_in(aim), style };
        let outlook = Outlook::Known(next, reserve);
        let plain = plain_branches(&judge, &state, next, outlook);
        for level in [Level::new(), Level::baseline()] {
            prop_assert_eq!(judge.branches(level, &state, next, outlook, &mut Workspace::default()), plain.as_slice().into());
        }
    }
}
