use proptest::prelude::*;

use super::eval::{Feature, board_features};
use super::heuristic::Penalty;
use super::*;
use crate::agents::spec_text::preset;
use crate::engine::testing::{any_board, cases, field, game, game_on, shared};
use crate::engine::{Active, End, Game, Key, Piece, RuleSet, Rules, View, key_path};
use crate::formats::sequence;
use crate::lab::testing::{TestHost, play, setup, spec};
use crate::lab::yokota::{PUBLISHED, setting};
use crate::lab::{Host, Player};

fn agent(text: &str) -> Box<dyn Agent> {
    Player::from(spec(text)).build(&TestHost::default()).unwrap()
}

fn choice(text: &str, game: &Game) -> Choice {
    agent(text).choose(&game.view()).unwrap()
}

#[test]
fn yokotas_worked_penalties() {
    let penalty = |weights, rows| Penalty::new(spec(weights).settings()).of(&field(rows).board(), 20);
    assert_eq!(penalty("h1:c0:v0", "XXXX....../X.X......."), 4.0);
    assert!((penalty("h1:c0:v1", "XXXX....../X.X.......") - 4.899).abs() < 1e-3);
    assert!((penalty("h1:c0:v1", "..X......./..X......./..X......./X.XX......") - 4.243).abs() < 1e-3);
}

#[test]
#[ignore = "needs the data in ../shared"]
fn shared_data_the_specified_boards_have_their_features_and_penalties() {
    let data = shared("boards.json");
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&data).unwrap() {
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        let (board, height) = (field(&rows.join("/")).board(), case["height"].as_u64().unwrap() as u8);
        assert_eq!(serde_json::json!(board.heights()), case["heights"]);
        for (key, value) in case["features"].as_object().unwrap() {
            let feature = Feature::named(key).unwrap();
            assert_eq!(
                f64::from(board_features(&board, height)[feature]),
                value.as_f64().unwrap(),
                "{key} of {}",
                case["name"]
            );
        }
        for (weights, value) in case["penalty"].as_object().unwrap() {
            assert!(
                (Penalty::new(spec(&format!("heuristic:{weights}")).settings()).of(&board, height)
                    - value.as_f64().unwrap())
                .abs()
                    < 1e-5
            );
        }
    }
}

#[test]
#[ignore = "needs the data in ../shared"]
fn shared_data_the_original_search_gives_all_110_published_counts_and_the_full_one_survives() {
    let results = shared("tetrix/results.json");
    let file = |n| (String::new(), sequence::parse(&shared(&format!("tetrix/{n}.txt"))).unwrap().into());
    let games = crate::lab::Setup { sequences: (0..5).map(file).collect(), ..setup("tetrix", 5, u64::MAX) };
    let results: Vec<serde_json::Value> = serde_json::from_str(&results).unwrap();
    assert_eq!(results.len(), PUBLISHED.len());
    for ((weights, published), result) in PUBLISHED.into_iter().zip(results) {
        let lines: Vec<u64> =
            play(&setting(weights, true).unwrap().to_string(), games.clone()).0.iter().map(|game| game.lines).collect();
        assert_eq!(serde_json::json!([lines, published]), serde_json::json!([result["lines"], result["lines"]]));
    }
    assert!(play("heuristic", games).1.median_lines >= 380.0);
}

#[test]
fn dt10_averages_its_published_5000_lines() {
    let [low, high] = play("linear:preset=dt10", setup("research:height=10", 400, u64::MAX)).1.ci95;
    assert!(low < 5000.0, "{low} to {high}");
    assert!(5000.0 < high, "{low} to {high}");
}

#[test]
fn the_champion_beats_the_record() {
    assert!(play("linear:preset=champion", setup("research:height=10", 400, u64::MAX)).1.ci95[0] > 8000.0);
}

#[test]
fn pagerank_clears_four_at_a_time_and_recovers() {
    let (games, summary) = play("pagerank", setup("guideline", 1, 100_000));
    assert_eq!(games[0].end, End::Capped);
    assert!(summary.tetris_share >= 0.99);
    assert!(summary.fallback_share < 0.001);

    let (games, summary) = play("pagerank", setup("guideline:randomizer=uniform,hold=off,preview=1", 2, 3_000));
    assert!(games.iter().all(|game| game.pieces > 500));
    assert!(summary.tetris_share > 0.3);

    let (mut game, mut agent) = (Game::new(Rules::GUIDELINE, 3), agent("pagerank"));
    game.receive(6);
    for _ in 0..150 {
        game.play(agent.choose(&game.view()).unwrap().mv).unwrap();
    }
    assert!(!game.board.has_holes());
}

#[test]
fn an_o_on_a_saw_tooth_is_placed_by_rank_less_costs() {
    let game = game("guideline:hold=off,preview=0", "X.X.X.X.X.", "O");
    assert_eq!(choice("pagerank:range=2", &game).method, Method::Own);
    let best = agent("pagerank:range=2,holes=3").explain(&game.view()).candidates.remove(0);
    assert_eq!(best.terms[0].0, "Surface rank");
    // One hole, in one row.
    assert_eq!(best.terms[1], ("Holes".to_owned(), -6.0));
}

#[test]
fn pagerank_must_clear_once_the_stack_is_high() {
    let game = game("guideline:preview=0,hold=off", &["XXXXXXXXX."; 5].join("/"), "I");
    let candidates = |text| agent(text).explain(&game.view()).candidates;
    assert_eq!(candidates("pagerank:range=2,clear_at=5").iter().map(|c| c.mv.placement.x).collect::<Vec<_>>(), [9]);
    assert!(candidates("pagerank:range=2,clear_at=6").len() > 1);
}

#[test]
fn the_built_in_tables_are_strong_without_fallback() {
    for (text, games, lines) in [("substate", 40, 200.0), ("substate:learner=td", 6, 20_000.0)] {
        let summary = play(text, setup("research", games, 300_000)).1;
        assert!(summary.mean_lines > lines, "{text}: {summary:?}");
        assert_eq!(summary.fallback_share, 0.0, "{text}: {summary:?}");
    }
}

#[test]
fn the_skyscraper_rule_keeps_pieces_off_a_tower() {
    let game = game("research", &["XXXXX....."; 6].join("/"), "O");
    let leftmost = |text| agent(text).explain(&game.view()).candidates.iter().map(|c| c.mv.placement.left()).min();
    assert_eq!(
        [leftmost("substate:cull=0"), leftmost("substate:cull=4"), leftmost("substate:cull=7")],
        [Some(0), Some(2), Some(0)]
    );
}

#[test]
fn only_a_learning_agent_explores_and_changes_its_table() {
    let run = |text: &str| {
        let blank = LearnedTable::blank(spec(text).learned_kind().unwrap());
        let mut agent = spec(text).build_with(Models { learned: Some(blank), ..Models::default() }).unwrap();
        let explored = (0..200)
            .filter(|&seed| agent.choose(&Game::new(Rules::RESEARCH, seed).view()).unwrap().method == Method::Explored);
        (explored.count(), spec(text).learned_table_of(&*agent).unwrap().pieces())
    };
    assert_eq!(run("substate:epsilon=0.5"), (0, 0));
    assert!(matches!(run("substate:epsilon=0.5,learn=on"), (80..=120, 200)));
}

#[test]
fn the_versus_preset_attacks_with_spins_and_four_line_clears() {
    let attack = |text| play(text, setup("guideline", 3, 500)).0.iter().map(|game| game.attack as f64).sum::<f64>();
    assert!(attack("linear:preset=versus") > 3.0 * attack("linear"));
}

#[test]
fn every_role_has_its_agent() {
    let singles = [roles::opponent(), roles::hint(), roles::learner(), roles::to_sweep(), roles::to_tune()];
    assert_eq!(
        singles.map(|spec| spec.to_string()),
        ["linear:preset=versus", "planner", "substate", "heuristic", "linear:preset=dellacherie"]
    );
    assert_eq!(roles::to_estimate_lifetime(), spec("linear:preset=dt20"));
    assert_eq!(roles::to_compare(), [spec("heuristic"), spec("heuristic:v=5")]);
}

#[test]
fn every_design_has_its_strongest_setting_among_its_presets() {
    for design in DESIGNS {
        let presets: Vec<AgentSpec> = design.presets.iter().map(|(_, settings)| preset(design, settings)).collect();
        assert!(design.strongest.is_none_or(|settings| presets.contains(&preset(design, settings))), "{}", design.name);
    }
}

fn learned(text: &str) -> LearnedTable {
    let Model::Learned(table) = TestHost::default().model(spec(text).needed_models()[0]).unwrap() else {
        panic!("{text} should learn")
    };
    table
}

#[test]
fn a_spec_decides_its_table_and_a_built_in_one_is_only_a_copy_of_that() {
    let opening = preset(&substate::DESIGN, substate::OPENING);
    let id = opening.needed_models()[0];
    let [Some(Model::Learned(built_in)), Some(Model::Learned(trained))] = [built_in_model(id), Model::build(id).ok()]
    else {
        panic!("the opening seat's table should be built in")
    };
    assert_eq!(built_in, trained);

    for text in ["substate", "substate:range=2", "substate:learner=td", "substate:learner=td,range=2,cull=3,floor=0"] {
        assert!(built_in_model(spec(text).needed_models()[0]).is_some(), "{text}");
    }
    assert!(built_in_model(spec("substate:holes=0").needed_models()[0]).is_none());
    assert_ne!(learned("substate:training=20,holes=0"), learned("substate:training=20"));
}

#[test]
fn a_table_of_ones_own_is_never_learned_again() {
    let own = OwnModel { name: "mine".to_owned(), model: learned("substate:training=20").into() };
    assert_eq!(Player::Agent(spec("substate:holes=0"), Some(own)).needed_models(), []);
}

#[test]
fn a_move_that_was_never_tried_is_explained_as_untried() {
    let blank =
        Models { learned: Some(LearnedTable::blank(spec("substate").learned_kind().unwrap())), ..Models::default() };
    let explanation = spec("substate").build_with(blank).unwrap().explain(&Game::new(Rules::RESEARCH, 1).view());
    assert_eq!(explanation.candidates[0].terms, [("Untried".to_owned(), 0.0)]);
}

#[test]
fn a_spec_declares_its_tables() {
    let ids = spec("pagerank:ranking=links").needed_models();
    assert!(matches!(ids[..], [ModelId::Ranks(key)] if key.cache_name() == "ranks-4-links"));
    assert_eq!(spec("pagerank").with_smaller_table(), Some(spec("pagerank:range=3")));
    assert_eq!((spec("pagerank:range=3").with_smaller_table(), spec("linear").learned_kind()), (None, None));

    let kind = spec("substate:learner=td,range=2").learned_kind().unwrap();
    assert_eq!(kind.stem(), "td-2");
    let tweaked = spec("substate:learner=td,alpha=0.1");
    assert_eq!(tweaked.suited_to(kind).unwrap(), spec("substate:learner=td,alpha=0.1,range=2"));
    assert!(tweaked.learning().is_learning());
    assert!(!spec("linear").learning().is_learning());
    assert_eq!(tweaked.learning().frozen(), tweaked);
}

#[test]
fn tables_show_what_they_hold() {
    let kind = spec("substate:range=2").learned_kind().unwrap();
    let map = learned("substate:range=2").table_picture(&[Piece::O as usize, 99]);
    assert_eq!(map.selectors.iter().map(|menu| &menu.options[menu.chosen]).collect::<Vec<_>>(), ["O", "+2"]);
    let tiles = &map.grids[0].tiles;
    assert_eq!((tiles.len(), &tiles[12].heights[..]), (25, &[0, 2, 2, 2][..]));
    assert_eq!(tiles[12].piece.map(|at| (at.piece, at.bottom())), Some((Piece::O, 2)));
    assert!(LearnedTable::blank(kind).table_picture(&[]).grids[0].tiles.iter().all(|tile| tile.value == "?"));

    let gallery = Model::build(spec("pagerank:range=2").needed_models()[0]).unwrap().table_picture(&[]).unwrap();
    let rank = |grid: usize| gallery.grids[grid].tiles[0].value.trim_end_matches('×').parse::<f64>().unwrap();
    assert!(rank(0) > 1.0);
    assert!(rank(1) < 0.1);
}

const AGENTS: [&str; 14] = [
    "network",
    "network:lookahead=1,hold=on",
    "planner:strength=2",
    "planner:strength=7",
    "heuristic",
    "heuristic:v=3,depth=1",
    "heuristic:v=8,greed=40,hold=on",
    "substate:learner=td,hold=on,training=5,fours=3",
    "substate:hold=on,training=5",
    "pagerank:range=2",
    "substate:cull=4",
    "substate:learner=td",
    "linear",
    "linear:preset=versus",
];
const RULES: [&str; 7] = [
    "guideline",
    "guideline:budget=on",
    "guideline:preview=0",
    "research",
    "research:budget=on,preview=1",
    "research:hold=on,preview=2",
    "tetrix",
];

proptest! {
    #![proptest_config(cases(1200))]

    #[test]
    fn every_move_has_a_key_path_loses_only_if_it_must_and_is_explained(
        board in prop_oneof![any_board(20), any_board(3)],
        seed: u64,
        text in proptest::sample::select(&AGENTS[..]),
        rules in proptest::sample::select(&RULES[..]),
    ) {
        let game = game_on(rules.parse().unwrap(), board, seed);
        let (view, mv) = (game.view(), choice(text, &game).mv);
        prop_assert!(game.check(mv).is_ok());
        prop_assert!(game.check(choice("heuristic:search=original", &game).mv).is_ok());
        let own_moves = View { can_hold: false, ..view }.moves();
        prop_assert!(!view.is_fatal(mv) || own_moves.iter().all(|&other| view.is_fatal(other)));
        prop_assert_eq!(agent(text).explain(&view).candidates[0].mv, mv);

        let path = key_path(&game.rules, &board, mv).unwrap();
        prop_assert_eq!(Some(path[0]), Active::enter(&game.rules, &board, mv.placement.piece));
        prop_assert_eq!(path[path.len() - 1].dropped(&game.rules, &board).canonical(), mv);
        if game.rules.set == RuleSet::Guideline && !game.rules.budget {
            let keys = [Key::Left, Key::Right, Key::Down, Key::Clockwise, Key::Anticlockwise];
            prop_assert!(path.windows(2).all(|pair| keys.iter().any(|&key| pair[0].press(&game.rules, &board, key) == Some(pair[1]))));
        }
    }

    #[test]
    fn the_full_search_finds_the_best_pair_of_moves(board in any_board(14), seed: u64, [h, c, v] in [1..20_u8, 0..20, 0..20]) {
        let (game, text) = (game_on(Rules::TETRIX, board, seed), format!("h{h}:c{c}:v{v}"));
        let penalty = Penalty::new(spec(&text).settings());
        let after = |game: &Game, mv| Some(game.clone()).map(|mut next| (next.apply(mv), next).1).unwrap();
        let best_after = |first| {
            let middle = after(&game, first);
            let utilities = middle.view().moves().into_iter().map(|second| after(&middle, second)).filter(|end| end.end().is_none());
            utilities.map(|end| end.lines() as f64 - penalty.of(&end.board, 23) / 10.0).fold(f64::MIN, f64::max)
        };
        let best = game.view().moves().into_iter().map(best_after).fold(f64::MIN, f64::max);
        let explained = agent(&text).explain(&game.view()).candidates[0].score();
        prop_assert!((best_after(choice(&text, &game).mv) - best).abs() < 1e-3);
        prop_assert!((explained - best).abs() < 1e-3);
    }
}
