use strum::VariantArray;

use crate::agents::pagerank::thumb::{Rule, rules_of_thumb};
use crate::agents::pagerank::{Ranking, Surface, TableKey, seeded_run};
use crate::agents::{Model, ModelId};
use crate::engine::{Piece, Rules, Start, straight_drops};
use crate::lab::testing::{TestHost, spec};
use crate::lab::{Host, Setup};
use crate::protocol::{Outcome, Reply, Work};
use crate::session::app::Event;
use crate::session::brush::BoardInput;
use crate::session::learn::surfaces::{Fitting, Iteration, Millions, Rankings, SmallGraph, Thumb};
use crate::session::learn::{Input, Section};
use crate::session::scene::stack;
use crate::session::tests::tab::Tab;

#[test]
fn the_pieces_that_fit_are_those_that_the_engine_drops_without_a_hole() {
    let mut tab = Tab::reading(Section::Skyline);
    assert_eq!(tab.answer(), "Five");
    for turn in 0..40 {
        tab.input(Input::Board(BoardInput::Point { x: turn * 4 % 9, y: turn * turn % 7 % 3 }));
        let figure: &Fitting = tab.figure();
        let board = stack(&figure.skyline.heights);
        for piece in Piece::ALL {
            let mut drops = straight_drops(&board, piece).to_vec();
            drops.retain(|&drop| drop.cells().iter().all(|&(x, _)| x < 9) && !board.after(drop).0.has_holes());
            assert_eq!(figure.fits(piece), drops);
        }
    }
}

#[test]
fn the_small_graph_has_seven_surfaces_whose_ranks_settle() {
    let mut tab = Tab::reading(Section::Ranks);
    tab.input(Input::Press);
    let figure: &Iteration = tab.figure();
    // I, J, L and T fit on the flat; an O would make a step of two.
    assert_eq!((figure.chances().len(), figure.chances()[0], figure.has_settled()), (7, 4.0 / 7.0, false));
    assert_eq!([Piece::O, Piece::S].map(|piece| figure.lands_neatly(piece)), [true, false]);
    for _ in 1..Iteration::MAX_STEPS {
        tab.input(Input::Press);
        let figure: &Iteration = tab.figure();
        let written: f32 = figure.successors().iter().flatten().map(|(_, chance)| chance).sum();
        assert_eq!(written / 7.0, figure.chances()[figure.small.chosen]);
    }
    assert!(tab.figure::<Iteration>().has_settled());
    assert_eq!(tab.answer(), "The valley");
}

#[test]
fn textbook_pagerank_prefers_the_hill_and_stacks_less() {
    let mut tab = Tab::reading(Section::Pagerank);
    let prefers_the_hill = |figure: &Rankings| {
        let [hill, valley] = [SmallGraph::HILL, SmallGraph::VALLEY].map(|shape| figure.small.index_of(shape).unwrap());
        figure.ranks()[hill] > figure.ranks()[valley]
    };
    assert!(prefers_the_hill(tab.figure()));
    tab.input(Input::ChooseRanking(Ranking::Survival));
    assert!(!prefers_the_hill(tab.figure()));

    tab.workers.build_tables = true;
    assert_eq!(tab.answer(), "Heise’s ranks");
    let table = Model::build(ModelId::Ranks(TableKey { range: 3, ranking: Ranking::Survival })).unwrap();
    let pieces: u64 = (0..Rankings::RUNS)
        .map(|nth| seeded_run(table.ranks().unwrap(), &Start::new(Rules::RESEARCH, Setup::DEFAULT_SEED, nth), u64::MAX))
        .sum();
    assert_eq!(tab.figure::<Rankings>().runs(0).unwrap().mean, pieces as f64 / Rankings::RUNS as f64);
}

#[test]
fn the_big_table_is_the_default_agents_and_ids_are_the_steps_plus_four() {
    let mut tab = Tab::reading(Section::Millions);
    let figure: &Millions = tab.figure();
    assert_eq!((figure.id().as_deref(), Millions::TABLE.surfaces()), (Some("45244345"), 43_046_721));
    tab.deliver();
    let (Work::Explain { player, .. } | Work::TablePicture { player, .. }) = tab.workers.take_request().1.work else {
        panic!()
    };
    assert_eq!(player, spec("pagerank").into());
}

#[test]
fn each_rule_of_thumb_is_borne_out_and_its_positions_tempt_the_reader_to_break_it() {
    let key = TableKey { range: 3, ranking: Ranking::Survival };
    let table = TestHost::default().model(ModelId::Ranks(key)).unwrap();
    let table = table.ranks().unwrap();
    let verdicts = rules_of_thumb(table);
    let mut tab = Tab::reading(Section::RulesOfThumb);
    tab.deliver();
    let (worker, request) = tab.workers.take_request();
    assert!(matches!(request.work, Work::RulesOfThumb(Millions::TABLE)));
    let outcome = Ok(Outcome::RulesOfThumb(verdicts.clone()));
    tab.handle(Event::Replied(worker, Reply::Done { ticket: request.ticket, outcome }));
    assert_eq!(tab.answer(), "No flat place for the O");

    for verdict in verdicts {
        assert!(verdict.followed > 0.8 && verdict.cost > 0.1, "{:?}", verdict.rule);
        assert_eq!(verdict.puzzles.len(), 5);
        tab.input(Input::ChooseRule(verdict.rule));
        for _ in 0..6 {
            let figure: &Thumb = tab.figure();
            let puzzle = figure.puzzle().unwrap();
            assert_eq!(figure.chosen(), None);
            assert!(verdict.rule.is_kept_by(&puzzle.best().unwrap().after));
            assert!(puzzle.drops.iter().any(|drop| !verdict.rule.is_kept_by(&drop.after)));
            for drop in &puzzle.drops {
                let (board, _) = stack(&puzzle.heights).after(drop.placement);
                assert_eq!(board, stack(&drop.after));
                assert_eq!(drop.rank, table.rank(Surface::of(&drop.after, key.range).unwrap()));
            }
            tab.input(Input::Choose(0));
            tab.input(Input::Another);
        }
    }
}

#[test]
fn the_rules_of_thumb_mean_what_they_say() {
    let broken =
        |heights| -> Vec<Rule> { Rule::VARIANTS.iter().copied().filter(|rule| !rule.is_kept_by(&heights)).collect() };
    assert_eq!(broken([2, 2, 1, 1, 1, 2, 2, 2, 2]), []);
    assert_eq!(broken([0, 3, 3, 2, 2, 3, 3, 3, 3]), [Rule::NoSecondWell]);
    assert_eq!(broken([3, 2, 2, 1, 3, 1, 1, 2, 3]), [Rule::NoSpike]);
    assert_eq!(broken([1, 0, 1, 0, 1, 0, 1, 0, 1]), [Rule::RoomForO]);
    assert_eq!(broken([0; 9]), [Rule::RoomForSAndZ]);
    assert_eq!(broken([0, 0, 1, 2, 2, 2, 1, 0, 0]), [Rule::LowMiddle]);
}
