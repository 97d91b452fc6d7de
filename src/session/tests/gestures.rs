//! Playing with a finger.

use super::tab::Tab;
use crate::engine::{Orientation, Piece};
use crate::session::app::Event;
use crate::session::play::PlayAction;
use crate::session::stage::{Touch, TouchPhase};

fn touch(tab: &mut Tab, phase: TouchPhase, (x, y, seconds): (f64, f64, f64)) {
    tab.handle(Event::Touched(Touch { phase, x, y, seconds }));
}

/// A finger comes down at the first of these places and times, and lifts at the last.
fn swipe(tab: &mut Tab, way: &[(f64, f64, f64)]) {
    touch(tab, TouchPhase::Down, way[0]);
    for &point in &way[1..] {
        touch(tab, TouchPhase::Move, point);
    }
    touch(tab, TouchPhase::Up, way[way.len() - 1]);
}

fn piece(tab: &Tab) -> (Piece, i8, i8, Orientation) {
    let placement = tab.game().seat().falling_piece().unwrap().placement();
    (placement.piece, placement.x, placement.y, placement.orientation)
}

const FLICK: [(f64, f64, f64); 3] = [(5.0, 15.0, 0.0), (5.0, 13.0, 0.04), (5.0, 10.0, 0.08)];

#[test]
fn a_drag_moves_the_piece_cell_for_cell_and_comes_back_from_the_wall_at_once() {
    let mut tab = Tab::playing("", "T");
    let (_, _, y, _) = piece(&tab);
    swipe(&mut tab, &[(2.0, 5.0, 0.0), (2.9, 5.0, 0.1), (4.5, 5.4, 0.2)]);
    assert_eq!(piece(&tab), (Piece::T, 6, y, Orientation::North));
    swipe(&mut tab, &[(0.0, 5.0, 1.0), (9.0, 5.0, 1.2), (8.0, 5.0, 1.4)]);
    assert_eq!(piece(&tab), (Piece::T, 7, y, Orientation::North));
}

#[test]
fn a_tap_turns_by_its_side_and_a_resting_finger_does_nothing() {
    for (x, seconds, turned) in
        [(5.0, 0.1, Orientation::East), (1.0, 0.1, Orientation::West), (5.0, 2.0, Orientation::North)]
    {
        let mut tab = Tab::playing("", "T");
        swipe(&mut tab, &[(x, 5.0, 0.0), (x + 0.3, 5.2, seconds)]);
        assert_eq!(piece(&tab).3, turned);
    }
}

#[test]
fn a_slanting_flick_drops_the_piece_straight_down() {
    let mut tab = Tab::playing("", "T");
    swipe(&mut tab, &[(5.0, 15.0, 0.0), (5.7, 13.8, 0.03), (6.4, 12.4, 0.06), (7.6, 9.0, 0.09)]);
    assert_eq!(tab.game().seat().record().moves().next().unwrap().to_string(), "T 4 0 north");
}

#[test]
fn a_slow_drag_down_or_one_that_rests_is_a_soft_drop() {
    let slow = [(5.0, 15.0, 0.0), (5.0, 14.0, 0.1), (5.0, 13.0, 0.2), (5.0, 12.0, 0.3)];
    let resting = [(5.0, 15.0, 0.0), (5.0, 12.0, 0.03), (5.0, 12.0, 0.4)];
    for way in [&slow[..], &resting] {
        let mut tab = Tab::playing("", "T");
        let (_, x, y, _) = piece(&tab);
        swipe(&mut tab, way);
        assert_eq!(piece(&tab), (Piece::T, x, y - 3, Orientation::North));
    }
}

#[test]
fn a_flick_up_holds() {
    let mut tab = Tab::playing("", "TO");
    swipe(&mut tab, &[(5.0, 5.0, 0.0), (5.2, 8.0, 0.08)]);
    assert_eq!((piece(&tab).0, tab.game().seat().game().held), (Piece::O, Some(Piece::T)));
}

#[test]
fn one_stroke_moves_and_drops_with_no_finesse_fault() {
    let mut tab = Tab::playing("", "O");
    swipe(&mut tab, &[(8.0, 15.0, 0.0), (6.0, 15.0, 0.2), (3.5, 15.0, 0.4), (3.5, 14.8, 0.6), (3.4, 11.0, 0.68)]);
    assert_eq!((tab.game().seat().game().board.height(0), tab.game().figures().keys.faults), (2, 0));
}

#[test]
fn a_gesture_ends_with_its_piece_and_does_nothing_in_a_pause() {
    let mut tab = Tab::playing("", "TO");
    touch(&mut tab, TouchPhase::Down, FLICK[0]);
    tab.drop_pieces(1);
    touch(&mut tab, TouchPhase::Up, FLICK[2]);
    tab.act(PlayAction::Pause);
    swipe(&mut tab, &FLICK);
    assert_eq!(tab.pieces(), [1]);
}
