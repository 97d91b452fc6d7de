//! Links and embedded views, which are visited, against the arena that the visitor owns.

use super::disk::Disk;
use super::tab::{FIRST, HEURISTIC, LINEAR, Tab, arena_link};
use crate::lab::testing::spec;
use crate::session::app::Event;
use crate::session::arena::{ArenaAction, Origin};
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::setups::{Mode, Pace, Speed};

const MINE: &str = "heuristic:v=3,depth=1";

/// A visitor with an arena of their own, who has opened a friend's link and changed things there.
fn visiting() -> Tab {
    let mut tab = Tab::owning("pieces=20", &[MINE]);
    tab.go_to(&arena_link("contest=battle&seed=7", &[LINEAR, "substate"]));
    tab.act(ArenaAction::ReplaySeed);
    tab.act(ArenaAction::SetSpeed(Speed::TOP));
    tab.set(FIRST, "holes", -3.0);
    tab
}

#[test]
fn a_friends_link_never_replaces_the_visitors_arena() {
    let mut tab = visiting();
    let theirs = tab.app.address();
    tab.reload();
    assert_eq!((tab.app.arena().visit(), tab.app.address()), (Some(Origin::Link), theirs.clone()));
    assert_eq!(Tab::on(&tab.disk(), "").specs(), [spec(MINE)]);

    tab.act(ArenaAction::GoHome);
    assert_eq!((tab.app.arena().visit(), tab.specs()), (None, vec![spec(MINE)]));
    tab.go_back();
    assert_eq!(tab.app.address(), theirs);
}

#[test]
fn a_friends_arena_can_be_adopted_and_that_can_be_undone() {
    let mut tab = visiting();
    let theirs = tab.app.address();
    tab.act(ArenaAction::Adopt);
    assert_eq!(Tab::on(&tab.disk(), "").app.address(), theirs);
    tab.act(ArenaAction::Undo);
    let reloaded = Tab::on(&tab.disk(), "");
    assert_eq!((reloaded.specs(), reloaded.arena().setup().pieces), (vec![spec(MINE)], 20));
}

#[test]
fn a_visitor_with_no_arena_keeps_the_one_that_they_change() {
    let mut tab = Tab::watching("seed=7", &[HEURISTIC]);
    tab.wait(0.5);
    assert!(tab.disk().items().is_empty());
    tab.set(FIRST, "v", 3.0);
    assert_eq!((tab.app.arena().visit(), tab.pieces()), (None, vec![1]));
    assert_eq!(Tab::on(&tab.disk(), "").specs(), [spec(MINE)]);
}

#[test]
fn changes_to_the_arena_in_two_tabs_both_hold() {
    let mut one = Tab::owning("pieces=20", &[HEURISTIC]);
    let mut other = Tab::on(&one.disk(), "");
    one.set(FIRST, "v", 3.0);
    other.set(FIRST, "h", 5.0);
    one.hear_other_tabs();
    for tab in [one, other] {
        assert_eq!(tab.specs(), [spec("heuristic:h=5,v=3,depth=1")]);
    }
}

#[test]
fn a_link_to_a_game_leaves_the_visitors_own_choices_alone() {
    let mut tab = Tab::open("#/play");
    tab.act(PlayAction::SetPace(Pace::Expert));
    tab.go_to("#/play?mode=versus&pace=beginner&seed=5");
    tab.act(PlayAction::Start);
    tab.frame(0.1);
    tab.drop_pieces(1);
    tab.reload();
    assert!(tab.app.play().is_visit() && tab.pieces()[0] == 1);
    tab.act(PlayAction::GoHome);
    let setup = tab.game().setup();
    assert_eq!((setup.mode, setup.pace, setup.seed), (Mode::Marathon, Pace::Expert, None));
}

#[test]
fn an_embedded_view_neither_reads_nor_stores_anything() {
    let owner = Tab::owning("pieces=20", &[MINE]);
    let (disk, before) = (owner.disk(), owner.disk().items());
    assert_eq!(Tab::on(&disk, "#/arena?embed=1").specs().len(), 3);

    let mut tab = Tab::on(&disk, &arena_link("embed=1&contest=open", &["substate", LINEAR]));
    tab.wait(0.1);
    tab.act(ArenaAction::NewSeed);
    tab.act(ArenaAction::Relearn(FIRST));
    tab.act(SettingsAction::SetMuted(true));
    assert!(!tab.workers.take_request().1.may_cache);
    tab.handle(Event::Closing);
    assert_eq!(disk.items(), before);
    assert!(tab.app.address().ends_with("&embed=1") && tab.history.is_empty() && tab.notices().is_empty());
}

#[test]
fn an_embedded_view_rests_while_it_is_off_screen() {
    let mut tab = Tab::on(&Disk::default(), &arena_link("embed=1&speed=10", &[LINEAR]));
    tab.wait(0.55);
    tab.handle(Event::Hidden(true));
    tab.wait(5.0);
    assert!(tab.pieces() == [5] && tab.workers.debts.is_empty());
    tab.handle(Event::Hidden(false));
    tab.wait(0.5);
    assert_eq!(tab.pieces(), [10]);
}
