//! The position view: painting, Undo and fumen pages.

use super::tab::{FIRST, HEURISTIC, LINEAR, Tab};
use crate::agents::Mark;
use crate::engine::{Cell, Placement, Record, Rules, Start};
use crate::formats::position::game_to_fumen;
use crate::session::agent_edit::AgentEdit;
use crate::session::arena::ArenaAction;
use crate::session::brush::BoardInput;
use crate::session::history::Direction;
use crate::session::position::{PositionAction, PositionView};

fn editor(tab: &Tab) -> &PositionView {
    tab.app.position()
}

fn best_move(tab: &mut Tab, agent: u32) -> Placement {
    tab.until(|tab| !editor(tab).opinion(agent).unwrap().is_awaited());
    editor(tab).opinion(agent).unwrap().candidates()[0].scored().placement()
}

fn stroke(tab: &mut Tab, points: &[(i32, i32)]) {
    for &(x, y) in points {
        tab.act(PositionAction::Paint(BoardInput::Point { x, y }));
    }
    tab.act(PositionAction::Paint(BoardInput::Release));
}

fn bottom_row(tab: &Tab) -> String {
    editor(tab).position().field.rows[0].iter().map(|&cell| if cell == Cell::Empty { '.' } else { 'X' }).collect()
}

#[test]
fn edits_can_be_undone_and_re_rank_the_moves() {
    let mut tab = Tab::open(&format!("#/position?board=XXXXXX....&queue=I&agent={LINEAR}"));
    assert_eq!(best_move(&mut tab, 1).left(), 6);
    stroke(&mut tab, &[(0, 0), (3, 0)]);
    stroke(&mut tab, &[(6, 0), (9, 0)]);
    assert_eq!(best_move(&mut tab, 1).left(), 0);
    tab.act(PositionAction::History(Direction::Undo));
    tab.act(PositionAction::History(Direction::Undo));
    assert_eq!(best_move(&mut tab, 1).left(), 6);
    tab.act(PositionAction::History(Direction::Redo));
    assert_eq!(bottom_row(&tab), "....XX....");
}

#[test]
fn an_agents_board_is_cropped_but_holds_every_move_and_no_digit_covers_one() {
    for (board, queue) in [("X.X..XX.XX", "I"), (".XX.X/.XX.XXX/XXXXXXX.X/XXXXXXXXX", "Z")] {
        let mut tab = Tab::open(&format!("#/position?rules=tetrix&board={board}&queue={queue}&agent=heuristic:v=20"));
        tab.act(PositionAction::SetThinking(1, true));
        best_move(&mut tab, 1);
        let scene = editor(&tab).opinion_scene(1).unwrap();
        let top = scene.ghosts.iter().map(|ghost| ghost.placement.top()).max().unwrap();
        let digits = scene.marks.iter().filter(|mark| matches!(mark, Mark::Label { y, .. } if *y > f32::from(top)));
        assert!(scene.rows < 10, "{board}");
        assert!(top < scene.rows as i8, "{board}");
        assert_eq!(digits.count(), 10, "{board}");
    }
}

#[test]
fn thinking_shows_the_planners_plan_in_place_of_its_candidates() {
    let mut tab = Tab::open("#/position?board=X&queue=OIT&agent=planner");
    best_move(&mut tab, 1);
    tab.act(PositionAction::SetThinking(1, true));
    let scene = editor(&tab).opinion_scene(1).unwrap();
    let plan = &editor(&tab).opinion(1).unwrap().explanation().unwrap().insight.plan;
    assert!(plan.len() > 1);
    assert!(scene.ghosts.iter().map(|ghost| &ghost.placement).eq(plan));
}

#[test]
fn a_surfaces_id_in_the_computed_table_is_its_steps_plus_the_range() {
    let mut tab = Tab::open("#/position?board=..X/XXX/XXXXXX..X&queue=O&agent=pagerank:range=2");
    tab.frame(0.0);
    tab.workers.build_tables = true;
    best_move(&mut tab, 1);
    // The steps are 0, 1, -2, 0, 0, -1, 0 and 1.
    assert_eq!(editor(&tab).opinion(1).unwrap().explanation().unwrap().insight.facts[0].1, "23022123");
}

#[test]
fn a_quick_stroke_from_outside_the_board_has_no_gaps_and_is_one_step_of_undo() {
    let mut tab = Tab::open("#/position?board=&queue=I");
    stroke(&mut tab, &[(-3, 0), (2, 0), (7, 0)]);
    assert_eq!(bottom_row(&tab), "XXXXXXXX..");
    tab.act(PositionAction::History(Direction::Undo));
    assert_eq!((bottom_row(&tab).as_str(), editor(&tab).next_steps().undo.is_some()), ("..........", false));
}

#[test]
fn a_stroke_that_takes_the_focus_from_the_queue_is_one_step_of_undo() {
    let mut tab = Tab::open("#/position?board=&queue=I");
    tab.act(PositionAction::SetQueue("T".to_owned()));
    tab.act(PositionAction::Paint(BoardInput::Point { x: 0, y: 0 }));
    // The field reports its text once more as it is left.
    tab.act(PositionAction::SetQueue("T".to_owned()));
    stroke(&mut tab, &[(3, 0)]);
    tab.act(PositionAction::History(Direction::Undo));
    assert_eq!(bottom_row(&tab), "..........");
}

#[test]
fn each_drag_of_a_slider_is_one_step_of_undo() {
    let spec = |tab: &Tab| editor(tab).agents().next().unwrap().1.clone();
    let mut tab = Tab::open(&format!("#/position?agent={HEURISTIC}"));
    let param = spec(&tab).index_of("v").unwrap();
    for drag in [[1.0, 2.0], [3.0, 4.0]] {
        for value in drag {
            tab.act(PositionAction::EditAgent(1, AgentEdit::Set { param, value }));
        }
        tab.act(PositionAction::ReleaseSlider);
    }
    tab.act(PositionAction::History(Direction::Undo));
    assert_eq!(spec(&tab).values()[param], 2.0);
    tab.act(PositionAction::History(Direction::Undo));
    assert!(editor(&tab).next_steps().undo.is_none());
}

#[test]
fn a_board_that_a_link_or_an_explanation_replaced_returns_with_undo() {
    let mut tab = Tab::open("#/position?board=&queue=I");
    stroke(&mut tab, &[(0, 0), (2, 0)]);
    tab.go_to("#/position?board=.........X&queue=O");
    tab.act(ArenaAction::Explain(FIRST));
    tab.act(PositionAction::History(Direction::Undo));
    tab.act(PositionAction::History(Direction::Undo));
    assert_eq!(bottom_row(&tab), "XXX.......");
}

#[test]
fn a_moment_of_a_dig_race_is_explained_on_its_own_board() {
    let mut tab = Tab::watching("rules=guideline:dig=18", &[LINEAR]);
    tab.act(ArenaAction::Explain(FIRST));
    assert_eq!(editor(&tab).position().field.height(), 9);
    let best = best_move(&mut tab, 1);
    assert!((8..=9).contains(&best.bottom()), "it should rest on the nine rows, not at {}", best.bottom());
    tab.act(PositionAction::PlayCandidate(1));
    let board = editor(&tab).position().field.clone();
    assert!(board.height() <= 13);
    tab.act(PositionAction::PractiseFromHere);
    assert_eq!(tab.game().stage().seats()[0].game().board, board.board());
}

#[test]
fn a_dig_race_is_played_to_its_end_in_the_position_view() {
    let mut tab = Tab::open("#/position?rules=guideline:dig=2&board=XXXXXXXXX./XXXXXXXXX.&queue=IO&agent=planner");
    best_move(&mut tab, 1);
    assert_eq!(editor(&tab).opinion(1).unwrap().explanation().unwrap().insight.facts[0].1, "dig");
    tab.act(PositionAction::PlayCandidate(1));
    assert_eq!(editor(&tab).position().field.garbage_rows(), 0);
    assert_eq!(editor(&tab).rules().dig, 0);
}

#[test]
fn a_plain_board_keeps_the_held_piece_and_an_empty_ones_text_loads() {
    let mut tab = Tab::open("#/position?board=X&queue=OI&hold=T");
    tab.act(PositionAction::Clear);
    let empty = editor(&tab).position().clone();
    tab.act(PositionAction::Load("XX..".to_owned()));
    assert_eq!(editor(&tab).position().held, empty.held);
    tab.act(PositionAction::Load(empty.to_text()));
    assert_eq!(editor(&tab).position(), &empty);
}

#[test]
fn a_moment_is_explained_for_the_aim_of_its_contest() {
    for (contest, aim) in [("battle", "battle"), ("dig", "dig"), ("race", "points")] {
        let mut tab = Tab::watching(&format!("contest={contest}"), &["planner:strength=4", LINEAR]);
        tab.act(ArenaAction::Explain(FIRST));
        let mut friend = Tab::open(&tab.app.address());
        best_move(&mut friend, 1);
        assert_eq!(editor(&friend).opinion(1).unwrap().explanation().unwrap().insight.facts[0].1, aim);
    }
}

#[test]
fn the_pager_of_a_fumen_follows_undo_and_is_in_the_link() {
    let mut record = Record::new(Start::new(Rules::GUIDELINE, 1, 0));
    for _ in 0..4 {
        record.play(record.game().view().moves()[0]);
    }
    let page = |tab: &Tab| (editor(tab).page().map(|page| page.number), editor(tab).position().clone());
    let mut tab = Tab::open("#/position");
    tab.act(PositionAction::Load(game_to_fumen(&record).unwrap()));
    tab.act(PositionAction::TurnToPage(2));
    let second = page(&tab);
    tab.act(PositionAction::TurnToPage(3));
    tab.act(PositionAction::TurnToPage(4));
    tab.act(PositionAction::History(Direction::Undo));
    tab.act(PositionAction::History(Direction::Undo));
    assert_eq!((second.0, page(&tab)), (Some(2), second.clone()));
    tab.reload();
    assert_eq!(page(&tab), second);
    stroke(&mut tab, &[(9, 9)]);
    assert_eq!(page(&tab).0, None, "a painted board is no page of the fumen");
}
