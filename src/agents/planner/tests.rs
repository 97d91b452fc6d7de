use fearless_simd::{Level, dispatch};
use proptest::prelude::*;
use strum::VariantArray;

use super::inputs::{Facts, INPUTS};
use super::state::{Outlook, SPAWN_COLUMNS, SearchState, piece_bits};
use super::training::{Course, train};
use super::*;
use crate::agents::{Grade, Method};
use crate::engine::testing::{any_board, cases, field, game, game_on};
use crate::engine::{Board, End, Game, Piece, Spin, Start};
use crate::lab::testing::{play, setup, spec};

fn planner(text: &str) -> Planner {
    Planner::new(Config::of(spec(text).settings()))
}

fn game_for(aim: Aim, seed: u64) -> Game {
    let dig = if aim == Aim::Dig { 18 } else { 0 };
    Game::from_start(&Start { aim, ..Start::new(Rules { dig, ..Rules::GUIDELINE }, seed, 0) })
}

#[test]
fn a_kept_tree_plays_as_a_new_one_and_saves_work() {
    for &aim in Aim::VARIANTS {
        let (mut game, mut kept) = (game_for(aim, 5), planner("planner:strength=8"));
        let mut expanded_afresh = 0;
        while game.end().is_none() && game.pieces() < 40 {
            if aim == Aim::Battle && game.pieces() % 9 == 4 {
                game.receive(3);
            }
            let mut new = planner("planner:strength=8");
            assert_eq!(kept.explain(&game.view()), new.explain(&game.view()));
            expanded_afresh += new.tree.as_ref().unwrap().expanded;
            game.play(new.choose(&game.view()).unwrap().mv).unwrap();
        }
        assert!(kept.tree.unwrap().expanded < expanded_afresh, "{aim}");
    }
}

#[test]
fn it_keeps_within_its_nodes() {
    for nodes in [10, 57, 400] {
        let mut planner = planner(&format!("planner:nodes={nodes}"));
        planner.choose(&game_for(Aim::Points, 1).view()).unwrap();
        assert!((nodes / 2..=nodes).contains(&planner.tree.unwrap().expanded));
    }
}

/// Every order of play, with nothing merged or left out.
fn best_by_brute_force(tree: &mut Tree<'_>, state: &SearchState, pieces: &Pieces, played: usize) -> f32 {
    let mut best = f32::MIN;
    for branch in tree.branches(state, pieces.upcoming[played], pieces.outlook_after(played + 1)).iter() {
        let after = tree.after(state, branch);
        let is_last = played + 1 == pieces.upcoming.len();
        let rest = if is_last {
            branch.prospect
        } else {
            objective::DISCOUNT * best_by_brute_force(tree, &after, pieces, played + 1)
        };
        best = best.max(branch.reward + rest);
    }
    best
}

#[test]
fn with_nodes_to_spare_it_finds_the_best_of_all_plans() {
    for (seed, &aim) in (0..).zip(Aim::VARIANTS) {
        let game = game_for(aim, seed);
        let (view, mut tree) = (&game.view(), Tree::new(game.rules, aim, Network::built_in(aim), PlayStyle::PLAIN));
        let pieces = &Pieces::new(view, 3);
        let found = Search { view, pieces, nodes: 20_000, first_move: None, guides: &[], votes: false }
            .run(&mut tree, |_| {})
            .unwrap();
        let best = best_by_brute_force(&mut tree, &SearchState::new(view, pieces.reserve, aim), pieces, 0);
        assert!((found.worth() - best).abs() < 1e-4, "{aim}: {found:?} against {best}");
    }
}

#[test]
fn in_a_dig_race_it_may_give_up_the_best_plan_to_leave_more_open() {
    let (mut game, mut planner, mut given_up) = (game_for(Aim::Dig, 4), planner("planner:strength=9"), 0);
    while game.end().is_none() {
        let (chosen, plans) = planner.decide(&game.view()).unwrap();
        let rating = |plan: &Plan| plan.latitude.map(|latitude| plan.worth() + latitude);
        assert!(plans.iter().all(|plan| rating(plan) <= rating(&chosen)));
        given_up += u32::from(plans.iter().any(|plan| plan.latitude.is_some() && plan.worth() > chosen.worth()));
        game.play(chosen.moves[0]).unwrap();
    }
    assert!(given_up > 0);
}

#[test]
fn it_knows_what_the_bag_still_holds() {
    let (mut game, mut agent) = (game_for(Aim::Points, 9), planner("planner:strength=4"));
    let mut dealt: Vec<Piece> = std::iter::once(game.current).chain(game.view().preview.iter().copied()).collect();
    while game.pieces() < 40 {
        let pieces = Pieces::new(&game.view(), 6);
        let left = Outlook::FULL_BAG & !piece_bits(&dealt[dealt.len() / 7 * 7..]);
        assert!(game.held.is_none() || pieces.outlook_after(6) == Outlook::Bag(left));
        let had_held = game.held.is_some();
        game.play(agent.choose(&game.view()).unwrap().mv).unwrap();
        let drawn = 1 + usize::from(game.held.is_some() && !had_held);
        dealt.extend(&game.view().preview[5 - drawn..]);
    }
    assert!(game.held.is_some());
}

#[test]
fn it_spins_a_t_into_its_slot() {
    let game = game("guideline:hold=off", "XXXX....../XXX...XXXX/XXXX.XXXXX", "TOOOOO");
    assert_eq!(planner("planner:strength=8").choose(&game.view()).unwrap().mv.spin, Spin::Full);
}

#[test]
fn it_digs_in_few_pieces_and_more_strength_takes_fewer() {
    let mean_pieces = |strength: u8| {
        let (games, _) = play(&format!("planner:strength={strength}"), setup("guideline:dig=100", 5, 1000));
        assert!(games.iter().all(|game| game.end == End::Cleared));
        games.iter().map(|game| game.pieces).sum::<u64>() / 5
    };
    let means = [4, 6, 8].map(mean_pieces);
    assert!(means[0] > means[1], "{means:?}");
    assert!(means[1] > means[2], "{means:?}");
    assert!(means[2] <= 205, "{means:?}");
}

#[test]
fn it_scores_more_than_the_best_weights() {
    let score = |agent| play(agent, setup("guideline", 3, 150)).1.mean_score;
    assert!(score("planner:strength=8") > 1.15 * score("linear:preset=versus"));
}

#[test]
fn blind_to_garbage_it_plays_as_if_none_were_coming() {
    let (mut game, mut noticed) = (game_for(Aim::Battle, 2), 0);
    for _ in 0..30 {
        let mut attacked = game.clone();
        attacked.receive(8);
        let choice = |text: &str, game: &Game| planner(text).choose(&game.view()).unwrap().mv;
        let calm = choice("planner:strength=6", &game);
        assert_eq!(choice("planner:strength=6,sees_garbage=off", &attacked), calm);
        noticed += u32::from(choice("planner:strength=6", &attacked) != calm);
        game.play(calm).unwrap();
    }
    assert!(noticed > 0);
}

#[test]
fn caution_keeps_room_where_the_pieces_appear() {
    let summed_heights = |text: &str| {
        let (mut game, mut planner, mut sum) = (game_for(Aim::Battle, 2), planner(text), 0);
        for _ in 0..300 {
            game.play(planner.choose(&game.view()).unwrap().mv).unwrap();
            sum += u32::from(SPAWN_COLUMNS.map(|x| game.view().board.height(x)).max().unwrap());
        }
        f64::from(sum)
    };
    let [careful, reckless] = ["planner:strength=7,caution=5", "planner:strength=7,caution=0"].map(summed_heights);
    assert!(careful < 0.8 * reckless, "{careful} against {reckless}");
}

#[test]
fn with_nothing_to_plan_it_plays_a_labelled_fallback() {
    let method = |rules| planner("planner:strength=5").choose(&Game::new(rules, 1).view()).unwrap().method;
    assert_eq!([Rules::RESEARCH, Rules::GUIDELINE].map(method), [Method::Fallback, Method::Own]);
}

#[test]
fn its_own_move_loses_nothing_and_the_worst_loses_much() {
    let game = game_for(Aim::Dig, 3);
    let view = game.view();
    let own = appraise(&view, &[planner("planner").choose(&view).unwrap().mv]).unwrap();
    assert_eq!((own.loss, own.grade(), &own.best), (0.0, Grade::Best, &own.played));

    let worst = planner("planner:strength=4").explain(&view).candidates.last().unwrap().mv;
    let appraisal = appraise(&view, &[worst]).unwrap();
    assert!(appraisal.grade() >= Grade::Inaccuracy);
    assert_eq!(appraisal.played[0], worst);
    // A move that has the whole budget to itself may find a better way to go on.
    assert_eq!(appraisal.best[0], own.best[0]);
    assert_eq!(appraise(&view, &[Move { placement: worst.placement.shifted(0, 3), ..worst }]), None);
}

#[test]
fn it_plays_a_perfect_clear_that_takes_every_piece_in_view() {
    let start = crate::engine::testing::start("guideline", "XXX......./XXX......./XXX......./XXX.......", "TSZLJI");
    let mut game = Game::from_start(&Start { held: Some(Piece::T), ..start });
    let facts = planner("planner").explain(&game.view()).insight.facts;
    assert!(facts.contains(&("Pieces to a perfect clear".to_owned(), "7".to_owned())), "{facts:?}");
    for _ in 0..7 {
        game.play(planner("planner").choose(&game.view()).unwrap().mv).unwrap();
    }
    assert_eq!(game.board, Board::default());
}

#[test]
fn a_narrow_search_is_worth_at_least_the_line_that_guides_it() {
    let mut gains = 0;
    for (seed, &aim) in (0..12).zip(Aim::VARIANTS.iter().cycle()) {
        let game = game_for(aim, seed);
        let (view, mut tree) = (&game.view(), Tree::new(game.rules, aim, Network::built_in(aim), PlayStyle::PLAIN));
        let pieces = &Pieces::new(view, 6);
        let mut plan = |nodes, guides: &[Moves]| {
            Search { view, pieces, nodes, first_move: None, guides, votes: false }.run(&mut tree, |_| {}).unwrap()
        };
        let wide = plan(300, &[]);
        assert!(plan(1, std::slice::from_ref(&wide.moves)).worth() >= wide.worth(), "{aim}");
        gains += u32::from(plan(1, &[]).worth() < wide.worth());
    }
    assert!(gains > 6, "{gains}");
}

#[test]
fn a_plan_is_drawn_as_far_as_its_first_clear() {
    let board = field("XXXXXX..../XXXXX.XXXX").board();
    let lowest = |board: &Board, piece: Piece, left| {
        let moves = Rules::RESEARCH.legal_moves(board, piece);
        moves.into_iter().find(|mv| mv.placement.left() == left).unwrap()
    };
    let first = lowest(&board, Piece::I, 6);
    let second = lowest(&board.after(first.placement).0, Piece::O, 0);
    assert_eq!(drawing::placements(&board, &[first, second]), [first.placement]);
    let aside = lowest(&board, Piece::O, 0);
    assert_eq!(drawing::placements(&board, &[aside, first, second]), [aside.placement, first.placement]);
}

#[test]
fn training_repeats_itself_and_lowers_the_error() {
    let course = Course { aim: Aim::Dig, seed: 1, rounds: 4, lookahead: 0, nodes: 1, repeats: 8, rate: 0.003 };
    let mut errors = Vec::new();
    let stored = train(course, None, |progress| errors.push(progress.squared_error));
    assert!(errors[3] < errors[0], "{errors:?}");
    assert_eq!(train(course, None, |_| {}), stored);
    for built_in in Aim::VARIANTS.iter().map(|&aim| Network::stored(aim)) {
        assert_eq!(built_in.len(), stored.len());
    }
}

proptest! {
    #![proptest_config(cases(200))]

    /// The search's own idea of a move, against the game's.
    #[test]
    fn a_state_follows_the_game(seed: u64, aim in proptest::sample::select(Aim::VARIANTS), pending in 0..6_u32) {
        let (mut game, mut agent) = (game_for(aim, seed), planner("planner:strength=3"));
        while game.pieces() < seed % 30 && game.end().is_none() {
            game.play(agent.choose(&game.view()).unwrap().mv).unwrap();
        }
        prop_assume!(game.end().is_none());
        game.receive(if aim == Aim::Dig { 0 } else { pending });
        let mv = agent.choose(&game.view()).unwrap().mv;
        let (state, outcome) = SearchState::new(&game.view(), None, aim).after(mv, None, &game.rules, aim);
        let lock = game.apply(mv);
        prop_assert_eq!(state.unseen as usize, lock.holes.len());
        prop_assert_eq!((state.board, state.dig), (game.board.lowered(state.unseen), game.view().dig));
        prop_assert!(!aim.rewards_big_clears() || (outcome.clear, state.pending) == (lock.clear, game.view().pending));
    }

    #[test]
    fn any_board_has_the_same_worth_with_and_without_vectors(board in any_board(20), lift in 0..18, aim in proptest::sample::select(&Aim::VARIANTS[..3])) {
        let mut state = SearchState::new(&game_on(Rules::GUIDELINE, board, 1).view(), None, aim);
        for row in 0..lift {
            state.board.raise(row as usize % 3);
        }
        let network = Network::built_in(aim);
        let worth = |level: Level| dispatch!(level, simd => {
            let mut listed = Facts(Vec::new());
            listed.add_state(simd, &state, aim, 20);
            let mut facts = Facts(network.begin(simd));
            facts.add_state(simd, &state, aim, 20);
            (listed.0, network.worth(simd, &facts.0.units()))
        });
        let (inputs, best) = worth(Level::new());
        prop_assert!(inputs.iter().all(|&input| input < INPUTS));
        prop_assert!(best.is_finite());
        prop_assert_eq!(worth(Level::baseline()), (inputs, best));
    }
}
