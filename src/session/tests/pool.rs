//! Workers that are slow, dead or wrong.

use super::tab::{FIRST, HEURISTIC, LINEAR, Tab, arena_link, switch_to};
use crate::agents::{Choice, Method};
use crate::protocol::{Outcome, Reply, Thought};
use crate::session::app::Event;
use crate::session::arena::ArenaAction;
use crate::session::play::{Help, PERSON, PlayAction};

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
    assert_eq!(tab.app.position().opinion(1).unwrap().candidates().len(), 3);

    tab.go_to(&format!("#/play?agent={LINEAR}"));
    tab.act(PlayAction::Start);
    tab.act(PlayAction::AskFor(Help::Hint));
    tab.act(PlayAction::AcceptHelp);
    tab.go_to("#/settings");
    tab.wait(0.1);
    tab.go_back();
    tab.wait(0.1);
    assert!(tab.game().scene(PERSON).unwrap().ghosts.iter().any(|ghost| ghost.strong));
}

#[test]
fn a_worker_that_cannot_start_is_not_started_for_ever() {
    let mut tab = Tab::watching("speed=0.25", &[LINEAR]);
    tab.deliver();
    tab.deliver();
    assert!(!tab.workers.debts.is_empty(), "the workers for experiments start ahead of need");
    for _ in 0..20 {
        tab.crash();
    }
    assert!(tab.workers.debts.is_empty());
}

#[test]
fn a_very_slow_machine_is_waited_for_and_never_called_crashed() {
    let mut tab = Tab::watching("speed=max&pieces=5", &[LINEAR]);
    for _ in 0..25 {
        tab.tick(1.0);
    }
    tab.tick(600.0);
    assert_eq!(tab.workers.starts, 1);
    for _ in 0..60 {
        tab.tick(1.0);
    }
    assert_eq!(tab.workers.starts, 2, "it is replaced once, and the next gets twice as long");
    tab.finish_round();
    assert!(tab.notices().is_empty());
}

#[test]
fn a_workers_illegal_move_is_refused() {
    for speed in ["1", "max"] {
        let mut tab = Tab::watching(&format!("speed={speed}"), &[LINEAR]);
        tab.deliver();
        let (worker, request) = tab.workers.take_request();
        let mut mv = tab.arena().stage().seats()[0].game().view().moves()[0];
        mv.placement = mv.placement.shifted(0, 5);
        let mut thought = Thought::default();
        thought.push(Choice { mv, method: Method::Own });
        let outcome = Ok(Outcome::Thought(thought));
        tab.handle(Event::Replied(worker, Reply::Done { ticket: request.ticket, outcome }));
        tab.wait(1.5);
        assert!(tab.arena().stage().seats()[0].error().is_some());
        assert_eq!(tab.pieces(), [0]);
    }
}

#[test]
fn a_reply_to_an_earlier_round_is_dropped() {
    let [mut tab, mut calm] = [0, 1].map(|_| Tab::watching("speed=max&pieces=20", &[LINEAR]));
    tab.wait(0.01);
    for tab in [&mut tab, &mut calm] {
        tab.act(ArenaAction::ReplaySeed);
        tab.act(ArenaAction::SetSeed("5".to_owned()));
        tab.finish_round();
    }
    assert_eq!(tab.moves(FIRST), calm.moves(FIRST));
}

#[test]
fn a_seats_agent_lives_on_between_moves_and_is_built_again_after_a_change() {
    let mut tab = Tab::watching("contest=open&speed=10", &[LINEAR, "substate:learner=td,range=2,learn=on"]);
    // A learner is built a second time when its working copy gets a name.
    tab.wait(0.2);
    assert_eq!(tab.workers.seated_agents(), 3);
    tab.wait(1.0);
    assert_eq!((tab.pieces(), tab.workers.seated_agents()), (vec![11, 11], 3));
    tab.act(ArenaAction::Edit(FIRST, switch_to("substate")));
    tab.wait(0.5);
    assert_eq!(tab.workers.seated_agents(), 4);
}
