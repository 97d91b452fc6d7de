use proptest::prelude::*;

use super::{YOKOTA, agent, formula};
use crate::agents::{AgentSpec, Explanation, Mark, Method};
use crate::engine::testing::{any_board, cases, game, game_on};
use crate::engine::{Game, View};
use crate::lab::testing::spec;

/// Plays `built_in`, and returns at how many of its moves the formula would have played another. Each of those must
/// be one that `built_in` scores the same, but for rounding.
fn rounding_ties(built_in: &AgentSpec, written: &AgentSpec, rules: &str, moves: usize) -> usize {
    let (mut own, mut other) = (agent(built_in), agent(written));
    let mut seed = 0;
    let mut game = Game::new(rules.parse().unwrap(), seed);
    let mut ties = 0;
    for _ in 0..moves {
        if game.end().is_some() {
            seed += 1;
            game = Game::new(rules.parse().unwrap(), seed);
        }
        let view = game.view();
        let played = own.choose(&view).unwrap();
        let alternative = other.choose(&view).unwrap();
        if alternative != played {
            let candidates = own.explain(&view).candidates;
            let same = candidates.iter().find(|candidate| candidate.mv == alternative.mv).unwrap();
            assert_eq!((same.depth, same.fatal), (candidates[0].depth, candidates[0].fatal));
            assert!((same.score() - candidates[0].score()).abs() < 1e-5 * same.score().abs(), "{built_in}, {rules}");
            ties += 1;
        }
        game.play(played.mv).unwrap();
    }
    ties
}

#[test]
fn yokotas_formula_plays_as_the_heuristic() {
    let two_deep = formula(YOKOTA).with("beam", 256.0).unwrap().with("lookahead", 1.0).unwrap();
    assert_eq!(rounding_ties(&spec("heuristic"), &formula(YOKOTA), "research:height=10", 2_000), 0);
    assert_eq!(rounding_ties(&spec("heuristic:depth=1"), &spec("formula"), "guideline", 1_000), 0);
    assert_eq!(rounding_ties(&spec("heuristic"), &two_deep, "guideline:height=6", 150), 0);
    assert_eq!(rounding_ties(&spec("heuristic"), &two_deep, "research:height=6,preview=1", 150), 0);
}

#[test]
fn dellacheries_formula_plays_as_the_linear_agent() {
    let written = spec("formula:example=dellacherie");
    assert_eq!(rounding_ties(&spec("linear:preset=dellacherie"), &written, "research:height=7", 3_000), 0);
    let holding = written.with("hold", 1.0).unwrap();
    assert_eq!(rounding_ties(&spec("linear:preset=dellacherie,lookahead=0"), &holding, "guideline", 1_000), 0);
}

#[test]
fn an_agent_written_out_as_a_formula_plays_as_before() {
    let cases = [
        ("heuristic:h=7.3,c=2,v=4.1,divisor=25", "tetrix", 60),
        ("heuristic:v=8,greed=45,hold=on", "guideline", 200),
        ("heuristic:hold=on", "guideline", 60),
        ("heuristic:v=5,depth=1", "guideline", 300),
        ("linear:preset=champion,holes=-2", "research:height=10", 1_000),
        ("linear:preset=versus,lookahead=2,beam=5", "guideline", 150),
    ];
    for (text, rules, moves) in cases {
        let ties = rounding_ties(&spec(text), &spec(text).as_formula().unwrap(), rules, moves);
        assert!(ties <= moves / 10, "{text}: {ties}");
    }
    assert_eq!(spec("heuristic:depth=1").as_formula(), Some(spec("formula")));
    assert_eq!(spec("pagerank").as_formula(), None);
}

fn explained(text: &str, rows: &str, queue: &str) -> Explanation {
    agent(&formula(text)).explain(&game("research", rows, queue).view())
}

fn named(pairs: &[(String, f64)]) -> Vec<(&str, f64)> {
    pairs.iter().map(|(name, value)| (name.as_str(), *value)).collect()
}

#[test]
fn an_explanation_has_the_parts_of_the_score_and_every_term() {
    let text = "w = 2\ntall = columns(height)\nscore = 10 * lines # good\n - w * # bad\n tall";
    let explanation = explained(text, "XXXXXXXX..", "O");
    let best = &explanation.candidates[0];
    assert_eq!(named(&best.terms), [("10 * lines", 10.0), ("w * tall", -4.0)]);
    assert_eq!((named(&best.figures), best.score()), (vec![("tall", 2.0)], 6.0));
    assert_eq!(explanation.insight.facts[0], ("tall".to_owned(), "2".to_owned()));
    assert_eq!(named(&explained("1 + 2 > lines - 1", "X", "O").candidates[0].terms), [("1 + 2 > lines - 1", 1.0)]);
}

#[test]
fn the_chosen_term_is_drawn_on_the_board() {
    let labels = |spec: &AgentSpec| {
        let marks = agent(spec).explain(&game("research", "XX......../X.........", "O").view()).insight.marks;
        let label =
            |mark| if let Mark::Label { x, y, text, .. } = mark { Some(format!("{text} at {x},{y}")) } else { None };
        marks.into_iter().filter_map(label).collect::<Vec<_>>()
    };
    let both = formula("tall = columns(600 * height)\ngaps = -cells(hole / 4)\nscore = gaps - tall");
    assert_eq!(both.outline().drawable, ["tall", "gaps"]);
    assert_eq!(labels(&both), ["1.2k at 0.5,2.5", "1.2k at 1.5,2.5"]);
    let gaps = both.with_drawn("gaps").unwrap();
    assert_eq!((labels(&gaps), gaps.outline().drawn), (vec!["0.3 at 1.5,0.5".to_owned()], Some("gaps".to_owned())));
    assert_eq!(labels(&gaps.with_drawn("tall").unwrap()), labels(&both));
}

#[test]
fn sliders_and_terms_that_the_score_does_not_reach_are_pointed_out() {
    let warning = |text: &str| formula(text).outline().warning();
    assert_eq!(warning("w = 2\ngaps = cells(w * hole)\ntwice = 2 * gaps\nscore = -twice"), None);
    assert_eq!(
        warning("w = 2\nv = 3\ngaps = cells(w * hole)\nscore = -v * landing").unwrap(),
        "the score does not use `w` or `gaps`"
    );
    assert!(warning("a = 1; b = 1; c = 1; d = 1; e = 1; f = 1; -landing").unwrap().ends_with("`d` or 2 more"));
}

#[test]
fn a_score_that_is_not_finite_ranks_last_and_names_its_term() {
    let text = "unused = 0 / 0\nratio = 1 / holes\ntwice = 2 * ratio\nscore = twice";
    let explanation = explained(text, "X.........", "O");
    let faults: Vec<_> = explanation.candidates.iter().map(|candidate| candidate.not_finite.as_deref()).collect();
    assert_eq!(faults, [[None].as_slice(), &[Some("ratio"); 8]].concat());
    assert_eq!(explanation.insight.facts[0].1, "`ratio` in 8 of the moves; they rank last");
    assert_eq!(serde_json::from_value::<Explanation>(serde_json::json!(explanation)).unwrap(), explanation);

    let position = game("research", "X.........", "O");
    let method = |text| agent(&formula(text)).choose(&position.view()).unwrap().method;
    assert_eq!(
        [method(text), method("sqrt(-1)"), method("1e38 * 10")],
        [Method::Own, Method::Fallback, Method::Fallback]
    );
}

#[test]
fn look_ahead_adds_up_the_lines_but_not_the_landings() {
    let text = "l = lines\ne = eroded\nb = burn\na = attack\nlast = landing\nall = total_landing\nscore = lines";
    let spec = formula(text).with("lookahead", 1.0).unwrap();
    let position = game("research:preview=1", "X........./XXXXXXXX../XXXXXXXX../XXXXXXXX../XXXXXXXX..", "OO");
    let best = &agent(&spec).explain(&position.view()).candidates[0];
    assert_eq!(named(&best.figures), [("l", 4.0), ("e", 16.0), ("b", 4.0), ("a", 2.0), ("last", 0.5), ("all", 1.0)]);
}

#[test]
fn the_tables_are_declared_and_read() {
    assert!(spec("formula").needed_models().is_empty());
    assert!(spec("formula").learned_kind().is_none());
    let blend = spec("formula:example=blend");
    assert_eq!(blend.needed_models()[..1], spec("pagerank").needed_models());
    assert_eq!(blend.learned_kind(), spec("substate:learner=td").learned_kind());
    assert_eq!(blend.with_smaller_table(), Some(spec("formula:example=blend,range=3")));

    // Each gives the number that its own design gives to the same move.
    let position = game("research", "XX.......", "O");
    let read = formula("rank = surface_rank\nvalue = learned_value\nscore = 0").with("range", 2.0).unwrap();
    let candidates = agent(&read).explain(&position.view()).candidates;
    let figure = |mv, index: usize| candidates.iter().find(|own| own.mv == mv).unwrap().figures[index].1;
    let ranked = &agent(&spec("pagerank:range=2")).explain(&position.view()).candidates[0];
    let rank = figure(ranked.mv, 0);
    assert!(rank > 0.0, "{ranked:?}");
    assert!(ranked.terms.iter().any(|term| term.1 == rank), "{ranked:?}");
    let learned = &agent(&spec("substate:learner=td")).explain(&position.view()).candidates[0];
    assert!((learned.terms[5].1 - 0.97 * figure(learned.mv, 1)).abs() < 1e-4);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn a_move_is_legal_loses_only_if_it_must_and_is_explained(
        board in any_board(20),
        seed: u64,
        text in proptest::sample::select(&["landing", "0 / holes", "0 / 0", "columns(height) - burn"][..]),
        rules in proptest::sample::select(&["guideline", "research:hold=on,preview=2", "research", "tetrix"][..]),
        lookahead in 0..3_u8,
        hold: bool,
    ) {
        let spec = formula(text).with("lookahead", lookahead.into()).unwrap().with("hold", hold.into()).unwrap();
        let game = game_on(rules.parse().unwrap(), board, seed);
        let view = game.view();
        let mv = agent(&spec).choose(&view).unwrap().mv;
        prop_assert!(game.check(mv).is_ok());
        let own_moves = View { can_hold: false, ..view }.moves();
        prop_assert!(!view.is_fatal(mv) || own_moves.iter().all(|&other| view.is_fatal(other)));
        prop_assert_eq!(agent(&spec).explain(&view).candidates[0].mv, mv);
    }
}
