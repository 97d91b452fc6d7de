//! The arena's games: their pace, their sameness with the lab's, and the visitor's changes to them.

use strum::VariantArray;

use super::tab::{FIRST, HEURISTIC, LINEAR, SECOND, Tab, switch_to};
use crate::engine::{Contest, Game, Rules, Start};
use crate::formats::replay;
use crate::lab::testing::{TestHost, players, spec};
use crate::lab::{Bout, LiveAgents};
use crate::session::agent_edit::AgentEdit;
use crate::session::arena::ArenaAction;
use crate::session::history::Direction;

fn games(tab: &Tab) -> Vec<Game> {
    tab.arena().stage().seats().iter().map(|seat| seat.game().clone()).collect()
}

fn assert_goes_as_in_the_lab(contest: Contest, seats: &[&str], speeds: &[&str]) {
    let mut bout = Bout::new(contest, &Start::new(Rules::GUIDELINE, 4, 0), 80, players(seats));
    bout.advance(&TestHost::default(), &mut LiveAgents::default(), f64::INFINITY).unwrap();
    for speed in speeds {
        let mut tab = Tab::watching(&format!("contest={contest}&pieces=80&seed=4&speed={speed}"), seats);
        tab.workers.build_tables = true;
        tab.until(|tab| tab.arena().stage().pieces() > 10);
        tab.act(ArenaAction::Step);
        tab.wait(0.1);
        tab.act(ArenaAction::SetPaused(false));
        tab.finish_round();
        assert_eq!(games(&tab), bout.games, "{contest} at speed {speed}");
        assert_eq!(tab.arena().stage().places(), bout.places(), "{contest} at speed {speed}");
    }
}

#[test]
fn every_contest_goes_as_in_the_lab_at_any_speed() {
    for &contest in Contest::VARIANTS {
        let seats = [HEURISTIC, "substate", "linear:preset=versus,lookahead=0"];
        assert_goes_as_in_the_lab(contest, &seats, &["10", "100", "max"]);
    }
}

#[test]
fn a_seat_with_a_computed_table_plays_as_in_the_lab() {
    assert_goes_as_in_the_lab(Contest::Battle, &["pagerank:range=2,lookahead=1", LINEAR], &["max"]);
}

#[test]
fn seats_keep_the_pace_and_step_one_piece() {
    let mut tab = Tab::watching("speed=3", &[HEURISTIC, LINEAR]);
    tab.wait(10.1);
    assert_eq!(tab.pieces(), [30, 30]);
    tab.act(ArenaAction::Step);
    tab.wait(3.0);
    assert_eq!(tab.pieces(), [31, 31]);
}

#[test]
fn a_slider_acts_from_the_next_move_and_the_replay_knows() {
    let mut tab = Tab::watching("speed=10&pieces=30", &[HEURISTIC, HEURISTIC]);
    tab.until(|tab| tab.pieces() == [20, 20]);
    tab.set(SECOND, "h", 0.0);
    tab.finish_round();
    let [first, second] = [FIRST, SECOND].map(|id| tab.arena().stage().seat(id).unwrap().record());
    assert!(matches!(first.first_difference(second), Some(20 | 21)));
    let opened = replay::read(replay::write(second).as_bytes()).unwrap();
    assert_eq!([opened.player_at(19), opened.player_at(21)], [HEURISTIC, "heuristic:h=0,depth=1"]);
}

#[test]
fn switching_and_restarting_leave_no_state_behind() {
    let mut tab = Tab::watching("speed=10&pieces=30", &[HEURISTIC]);
    for round in 0..40 {
        tab.wait(0.01 * f64::from(round % 17));
        let agent = if round % 2 == 0 { "substate" } else { LINEAR };
        tab.act(ArenaAction::Edit(FIRST, AgentEdit::Replace(spec(agent))));
        tab.act(ArenaAction::ReplaySeed);
    }
    tab.wait(2.05);
    assert_eq!(tab.pieces(), [20]);

    let mut fresh = Tab::watching("speed=max&pieces=30", &[LINEAR]);
    fresh.finish_round();
    tab.finish_round();
    assert_eq!(tab.moves(FIRST), fresh.moves(FIRST));
    tab.act(ArenaAction::NewSeed);
    tab.finish_round();
    assert_ne!(tab.moves(FIRST), fresh.moves(FIRST));
}

#[test]
fn a_person_can_take_a_seat_and_hand_it_back() {
    let mut tab = Tab::watching("speed=10&contest=battle&pieces=30", &[LINEAR, HEURISTIC]);
    tab.wait(0.55);
    tab.act(ArenaAction::SetHuman(FIRST, true));
    tab.wait(1.0);
    tab.drop_pieces(1);
    assert_eq!(tab.pieces(), [6, 15]);
    assert_eq!(tab.arena().stage().seats()[0].agent_name(), "human");
    tab.act(ArenaAction::SetHuman(FIRST, false));
    tab.finish_round();
    assert_eq!(tab.pieces(), [30, 30]);
}

#[test]
fn a_seat_that_waited_for_another_still_shows_its_whole_move() {
    for contest in [Contest::Race, Contest::Battle] {
        let mut tab = Tab::watching(&format!("contest={contest}&speed=1"), &[LINEAR, LINEAR]);
        tab.wait(0.5);
        // The second seat loses the rest of its move, and its worker is silent for most of a second.
        tab.act(ArenaAction::Edit(SECOND, switch_to("substate")));
        tab.act(ArenaAction::History(Direction::Undo));
        for _ in 0..12 {
            tab.tick(0.1);
        }
        tab.wait(0.5);
        assert_eq!(tab.pieces(), [1, 1], "{contest}");
        let [first, second] = [FIRST, SECOND].map(|id| tab.arena().stage().scene(id).unwrap().active.unwrap());
        assert!((first.bottom() - second.bottom()).abs() <= 2, "{contest}");
        assert!(first.bottom() > 2, "{contest}");
    }
}

#[test]
fn seats_of_one_design_say_how_they_differ() {
    let captions = |seats: &[&str]| {
        let tab = Tab::watching("seed=1", seats);
        tab.arena().stage().seats().iter().map(|seat| tab.arena().caption(seat)).collect::<Vec<_>>()
    };
    assert_eq!(captions(&["heuristic", "heuristic:search=original"]), ["Search: full", "Search: original"]);
    assert_eq!(captions(&["heuristic", "heuristic"]), ["Keeps it low", "Same as Heuristic A"]);
    assert_eq!(captions(&["heuristic:h=1,c=2,v=3", "heuristic"])[0], "Height: 1, Crevasse: 2, …");
}
