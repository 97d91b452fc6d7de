use fearless_simd::Level;
use proptest::prelude::*;
use proptest::sample::select;

use crate::agents::Models;
use crate::agents::beam::Score;
use crate::agents::formula::fast::FormulaScorer;
use crate::agents::formula::language::names::{Name, Place};
use crate::agents::formula::language::parser::parse;
use crate::agents::formula::language::plain::Evaluation;
use crate::agents::formula::lookups::Lookups;
use crate::agents::formula::scenes;
use crate::agents::path::Path;
use crate::engine::testing::{any_board, any_piece, cases};
use crate::engine::{Chain, Rules};
use crate::lab::Host;
use crate::lab::testing::{TestHost, spec};

const OPERATORS: &[&str] = &["+", "-", "*", "+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "and", "or"];

/// An expression that may stand in a place, and use the names in `own`.
fn expression(place: Place, own: &'static [&'static str]) -> BoxedStrategy<String> {
    let keys =
        |keep: &dyn Fn(Name) -> bool| select(Name::all().filter(|&name| keep(name)).map(Name::key).collect::<Vec<_>>());
    let simple = prop_oneof![
        select(&["0", "1", "3", "0.1", "1e30"][..]),
        select(own),
        keys(&|name| name.place() == Place::Anywhere),
        keys(&|name| name.place() <= place && !matches!(name, Name::Feature(_))),
        keys(&|name| name.place() == place),
    ];
    let mut leaf = simple.prop_map(str::to_owned).boxed();
    if place == Place::Anywhere {
        let over_columns = (select(&["columns", "highest", "lowest"][..]), expression(Place::Column, own));
        let over_columns = over_columns.prop_map(|(survey, inside)| format!("{survey}({inside})"));
        let over_cells = expression(Place::Cell, own).prop_map(|inside| format!("cells({inside})"));
        // These depend on the cell alone, unless they use `t` and that is no constant.
        let of_cell = || select([&["y", "filled", "hole", "covers", "0", "0.1"], own].concat());
        let tabulated = (of_cell(), select(OPERATORS), of_cell(), of_cell());
        let tabulated = tabulated.prop_map(|(a, sign, b, c)| format!("cells({a} {sign} {b} * {c})"));
        leaf = prop_oneof![6 => leaf, 2 => over_columns, 2 => over_cells, 1 => tabulated].boxed();
    }
    let grow = |inner: BoxedStrategy<String>| {
        let three = || [inner.clone(), inner.clone(), inner.clone()];
        prop_oneof![
            4 => (three(), select(OPERATORS)).prop_map(|([a, b, _], sign)| format!("({a} {sign} {b})")),
            2 => (three(), select(&["+", "-"][..])).prop_map(|([a, b, c], sign)| format!("({a} {sign} {b} * {c})")),
            2 => (three(), select(&["if", "min", "max"][..])).prop_map(|([a, b, c], f)| format!("{f}({a}, {b}, {c})")),
            2 => (inner.clone(), select(&["-", "not", "abs", "sqrt"][..])).prop_map(|(a, f)| format!("({f}({a}))")),
            1 => (inner.clone(), -3..5).prop_map(|(a, exponent)| format!("({a}^{exponent})")),
        ]
    };
    leaf.prop_recursive(3, 10, 2, grow).boxed()
}

fn any_formula() -> impl Strategy<Value = String> {
    let terms = (expression(Place::Anywhere, &["w"]), expression(Place::Anywhere, &["w", "t"]));
    (-9.0..9.0, terms).prop_map(|(w, (t, score)): (f64, _)| format!("w = {w}\nt = {t}\nscore = {score}"))
}

fn lookups() -> Lookups {
    let blend = spec("formula:example=blend,range=2");
    let mut tables = Models::default();
    for id in blend.needed_models() {
        tables.add(TestHost::default().model(id).unwrap());
    }
    Lookups::new(tables)
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn the_fast_evaluator_gives_the_plain_ones_bits(
        text in any_formula(),
        positions in proptest::collection::vec((prop_oneof![any_board(4), any_board(12), any_board(36)], any_piece()), 2),
        rules in select(&[Rules::GUIDELINE, Rules::RESEARCH][..]),
        carried in any::<[u8; 5]>(),
        level in select(vec![Level::new(), Level::baseline()]),
    ) {
        let formula = parse(&text).unwrap();
        // One scorer takes both positions, so that what the first leaves behind would show.
        let mut scorer = FormulaScorer::new(&formula, lookups()).at_level(level);
        for (board, piece) in positions {
            let chain = Chain { combo: u32::from(carried[0] % 4), back_to_back: carried[1] > 127 };
            let path = Path { board, chain, totals: carried.map(f32::from), carried: 0.0 };
            let count = scorer.run(&rules, &path, piece);
            let mut plain = Vec::new();
            for index in 0..count {
                let scene = scenes::after(&path, scorer.mv(index), rules.height, &scorer.lookups);
                let score = Evaluation::new(&formula, &scene).score();
                plain.push(if score.is_finite() { score } else { f32::NEG_INFINITY });
            }
            prop_assert_eq!(scorer.move_scores(), &plain[..]);
            let first_best = plain.iter().position(|score| plain.iter().all(|other| score >= other));
            prop_assert!(count == 0 || Some(scorer.best()) == first_best);
        }
    }
}
