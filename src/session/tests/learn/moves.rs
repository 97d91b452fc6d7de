use crate::agents::{Mark, Tone};
use crate::engine::{Game, Orientation, Rules, board_text};
use crate::formats::position::Position;
use crate::lab::Setup;
use crate::lab::testing::{play, spec};
use crate::lab::yokota::Yokota;
use crate::session::brush::BoardInput;
use crate::session::learn::moves::{Painting, Placing, Searches, Towers};
use crate::session::learn::{Input, RuleTrial, Section};
use crate::session::tests::tab::Tab;

#[test]
fn every_placement_is_scored_and_the_first_is_the_agents_move() {
    let mut tab = Tab::reading(Section::Place);
    tab.input(Input::Board(BoardInput::Nudge { dx: 0, dy: -2 }));
    tab.input(Input::Board(BoardInput::Point { x: 7, y: 0 }));
    tab.input(Input::Press);
    let figure: &Placing = tab.figure();
    let field = board_text::parse("XX..X\nXXXXXX...X\nXXXXXXX.XX").unwrap();
    assert_eq!(field.board(), figure.board);
    let position = Position { field, held: None, queue: vec![figure.placement.piece] };
    let game = Game::from_start(&position.start(Rules::RESEARCH, 0, true));
    let agent = spec(Placing::AGENT);
    let played = agent.build().unwrap().choose(&game.view()).unwrap().mv.placement;
    assert_eq!((figure.own_move, figure.standing(played).unwrap().0), (Some(played), 1));
    assert_eq!(figure.candidates.len(), game.view().moves().len());
    for candidate in &figure.candidates {
        let (after, lines) = figure.board.after(candidate.mv.placement);
        let penalty = agent.board_figures(&after, 20)[0].1;
        assert!((candidate.score() - (f64::from(lines) - penalty / 10.0)).abs() < 1e-9);
    }
}

#[test]
fn the_painted_terms_add_up_to_the_agents_penalty() {
    let mut tab = Tab::reading(Section::Penalty);
    let sizes = tab.figure::<Painting>().terms().map(|term| term.sizes);
    assert_eq!(sizes, [vec![2, 4, 1, 4, 2, 3, 1], vec![4], vec![2, 3]]);
    tab.input(Input::Tune("v", 7.0));
    for cell in 0..60 {
        tab.input(Input::Board(BoardInput::Point { x: cell * 7 % 10, y: cell * cell % 11 }));
        tab.input(Input::Board(BoardInput::Release));
        let figure: &Painting = tab.figure();
        let mut sum = 0.0;
        for term in figure.terms() {
            assert_eq!(
                term.sizes.iter().map(|&size| f64::from(size) * f64::from(size)).sum::<f64>(),
                term.sum_of_squares
            );
            assert_eq!(term.sum_of_squares * term.weight * term.weight, term.weighted);
            sum += term.weighted;
        }
        assert_eq!([sum.sqrt(), figure.penalty()], [spec("heuristic:v=7").board_figures(&figure.board(), 20)[0].1; 2]);
    }
}

#[test]
fn the_cover_up_term_stands_the_piece_up_and_costs_lines() {
    let mut tab = Tab::reading(Section::CoverUp);
    assert_eq!(tab.answer(), "Fewer lines");
    let orientation = |tab: &Tab, agent| tab.figure::<RuleTrial>().choice(agent).unwrap().orientation;
    assert_eq!([orientation(&tab, 0), orientation(&tab, 1)], [Orientation::North, Orientation::East]);
    tab.input(Input::Tune("v", 0.0));
    tab.frame(0.01);
    assert_eq!(orientation(&tab, 1), Orientation::North);
}

#[test]
fn the_scrubbed_games_are_the_labs() {
    let mut tab = Tab::reading(Section::Towers);
    tab.input(Input::Another);
    tab.wait(1.0);
    tab.input(Input::Slide(1000));
    for (player, agent) in ["heuristic:search=original", "heuristic:v=20,search=original"].into_iter().enumerate() {
        let (games, _) = play(agent, Setup { first_game: 1, ..Yokota::setup(1) });
        let moment = tab.figure::<Towers>().moment(player);
        assert_eq!((moment.game.lines(), moment.game.pieces()), (games[0].lines, games[0].pieces));
        assert!(moment.marks.iter().any(|mark| matches!(mark, Mark::Area { .. })));
    }
}

#[test]
fn the_original_search_misses_a_gap_by_the_wall_and_finds_one_in_the_middle() {
    let mut tab = Tab::reading(Section::Search);
    let cleared = |figure: &Searches| {
        figure.opinions.each_ref().map(|opinion| figure.board.after(opinion.candidates()[0].mv.placement).1)
    };
    assert_eq!(cleared(tab.figure()), [0, 4]);
    let tried = [0, 1].map(|search| tab.figure::<Searches>().columns_tried(search));
    assert!(!tried[0].contains(&0), "{tried:?}");
    assert!(!tried[0].contains(&9), "{tried:?}");
    assert_eq!(tried[1].len(), 10, "{tried:?}");
    tab.input(Input::Board(BoardInput::Point { x: 5, y: 0 }));
    assert_eq!(cleared(tab.figure()), [4, 4]);
}

#[test]
fn painting_what_a_move_leaves_gives_the_penalty_behind_its_score() {
    let placing = Tab::reading(Section::Place);
    let placing: &Placing = placing.figure();
    let worst = placing.candidates.last().unwrap();
    let (after, lines) = placing.board.after(worst.mv.placement);
    assert!(after.has_holes());

    let mut tab = Tab::reading(Section::Penalty);
    tab.input(Input::Restart);
    for (x, y) in (0..10).flat_map(|x| (0..7).map(move |y| (x, y))).filter(|&(x, y)| after.is_filled(x, y)) {
        tab.input(Input::Board(BoardInput::Point { x: x.into(), y: y.into() }));
        tab.input(Input::Board(BoardInput::Release));
    }
    assert!((worst.score() - (f64::from(lines) - tab.figure::<Painting>().penalty() / 10.0)).abs() < 1e-9);
}

#[test]
fn a_crevasse_and_a_cover_up_bear_the_numbers_that_are_squared() {
    let marks = Tab::reading(Section::Penalty).figure::<Painting>().marks();
    let written = |wanted: Tone| {
        let text_of = |mark: &Mark| match mark {
            Mark::Label { text, tone, .. } if *tone == wanted => Some(text.clone()),
            _ => None,
        };
        marks.iter().filter_map(text_of).collect::<String>()
    };
    assert_eq!([Tone::Plain, Tone::Warning, Tone::Bad].map(written), ["2414200310", "4", "23"]);
}
