//! Workers that are slow, dead or wrong.

use super::tab::{FIRST, HEURISTIC, LINEAR, Tab, arena_link};
use crate::session::app::Event;
use crate::session::arena::ArenaAction;
use crate::session::play::{PERSON, PlayAction};

#[test]
fn a_crashed_or_silent_worker_is_replaced_and_the_game_is_the_same() {
    let [mut tab, mut calm] = [0, 1].map(|_| Tab::watching("speed=100&pieces=40", &[LINEAR]));
    tab.wait(0.1);
    tab.tick(0.02);
    tab.crash();
    assert!(tab.says("crashed and was replaced"));
    tab.wait(0.1);
    tab.tick(0.02);
    tab.workers.take_request();
    tab.finish_round();
    calm.finish_round();
    assert_eq!(tab.moves(FIRST), calm.moves(FIRST));
}

#[test]
fn work_that_keeps_crashing_is_given_up_and_can_be_tried_again() {
    let mut tab = Tab::watching("speed=max&pieces=10", &[LINEAR]);
    for _ in 0..3 {
        tab.crash();
    }
    assert!(tab.arena().stage().seats()[0].error().unwrap().to_string().contains("keeps crashing"));
    tab.act(ArenaAction::Retry(FIRST));
    tab.finish_round();
}

#[test]
fn a_round_goes_on_after_its_replies_came_while_it_was_out_of_sight() {
    let ways_to_leave: [fn(&mut Tab); 3] = [
        |tab| tab.handle(Event::Hidden(true)),
        |tab| tab.go_to("#/settings"),
        |tab| tab.go_to(&arena_link("seed=9", &[HEURISTIC])),
    ];
    for leave in ways_to_leave {
        let mut tab = Tab::owning("speed=max&pieces=20", &[LINEAR, HEURISTIC]);
        leave(&mut tab);
        tab.wait(0.1);
        tab.handle(Event::Hidden(false));
        tab.go_to("#/arena");
        assert!(tab.arena().stage().pieces() <= 1, "it rests meanwhile");
        tab.finish_round();
    }
}

#[test]
fn opinions_and_hints_arrive_though_the_visitor_looked_away() {
    let mut tab = Tab::open(&format!("#/position?queue=T&agent={LINEAR}"));
    tab.go_to("#/settings");
    tab.wait(0.1);
    tab.go_back();
    tab.wait(0.1);
    assert_eq!(tab.app.position().editor().opinion(1).unwrap().candidates().len(), 3);

    tab.go_to(&format!("#/play?agent={LINEAR}"));
    tab.act(PlayAction::Start);
    tab.act(PlayAction::Hint);
    tab.go_to("#/settings");
    tab.wait(0.1);
    tab.go_back();
    tab.wait(0.1);
    assert!(tab.game().scene(PERSON).unwrap().ghosts.iter().any(|ghost| ghost.label == "?"));
}
