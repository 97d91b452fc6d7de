//! Learned tables in the arena: chosen, imported, and learning as they play.

use super::tab::{BRAIN, FIRST, LEARNER, LINEAR, SECOND, Tab, import_table, switch_to};
use crate::engine::Contest;
use crate::session::app::Event;
use crate::session::arena::ArenaAction;
use crate::session::history::Direction;
use crate::session::lab::LabAction;
use crate::session::mine::MineAction;
use crate::session::storage::{Kind, SavedModel};

/// How many pieces [`BRAIN`] has learned from.
const IMPORTED: u64 = 20_000;

/// Open play, with an imported table in the first seat.
fn with_imported_table(seats: &[&str]) -> Tab {
    let mut tab = Tab::owning("contest=open&rules=research&speed=10", seats);
    tab.act(import_table(FIRST, BRAIN));
    tab
}

fn learned(tab: &Tab) -> u64 {
    tab.table(FIRST).map_or(0, |(_, pieces)| pieces)
}

fn holds_the_imported_table(tab: &Tab) -> bool {
    tab.items(Kind::Table).iter().any(|item| item.read::<SavedModel>().unwrap().model.to_file() == BRAIN)
}

#[test]
fn a_seat_keeps_its_own_table_through_back_and_through_other_settings() {
    let mut tab = with_imported_table(&[LEARNER]);
    let own = tab.table(FIRST);
    tab.act(ArenaAction::NewSeed);
    tab.go_back();
    assert_eq!((tab.arena().setup().seed, tab.table(FIRST)), (1, own.clone()));
    tab.set(FIRST, "range", 3.0);
    assert_eq!(tab.table(FIRST), None);
    tab.set(FIRST, "range", 2.0);
    tab.act(ArenaAction::Edit(FIRST, switch_to("linear")));
    tab.act(ArenaAction::Edit(FIRST, switch_to("substate")));
    tab.reload();
    assert_eq!(tab.table(FIRST), own);
    assert!(tab.app.left_out_of_link().concat().contains("leaves out your table"));
}

#[test]
fn importing_a_table_twice_keeps_one_and_a_refused_import_none() {
    let mut tab = Tab::owning("seed=1", &[LEARNER, LINEAR]);
    tab.refusal(import_table(SECOND, BRAIN));
    assert!(tab.tables().is_empty());
    for _ in 0..2 {
        tab.act(import_table(FIRST, BRAIN));
    }
    assert_eq!(tab.tables(), [IMPORTED]);
}

#[test]
fn a_deleted_table_returns_to_its_seat_with_undo() {
    let mut tab = with_imported_table(&[LEARNER]);
    let own = tab.table(FIRST).unwrap();
    tab.act(MineAction::Delete(own.0.clone()));
    assert_eq!(Tab::on(&tab.disk(), "").table(FIRST), None);
    tab.act(MineAction::History(Direction::Undo));
    tab.reload();
    assert_eq!(tab.table(FIRST), Some(own));
}

#[test]
fn keep_learning_grows_one_copy_across_reloads_and_keeps_the_original() {
    let mut tab = with_imported_table(&[LEARNER]);
    tab.set(FIRST, "learn", 1.0);
    for _ in 0..2 {
        let before = learned(&tab);
        tab.wait(0.5);
        let after = learned(&tab);
        tab.reload();
        assert!(after > before);
        assert!(holds_the_imported_table(&tab));
        assert_eq!((learned(&tab), tab.tables()), (after, vec![IMPORTED, after]));
    }
}

#[test]
fn nothing_is_learned_in_a_contest() {
    let mut tab = with_imported_table(&[LEARNER]);
    tab.act(ArenaAction::SetContest(Contest::Race));
    tab.set(FIRST, "learn", 1.0);
    tab.wait(0.5);
    assert!(tab.pieces()[0] > 2);
    assert_eq!((learned(&tab), tab.tables()), (IMPORTED, vec![IMPORTED]));
}

#[test]
fn two_tabs_that_both_keep_learning_each_grow_one_copy() {
    let mut one = with_imported_table(&[LEARNER]);
    one.set(FIRST, "learn", 1.0);
    let other = Tab::on(&one.disk(), "");
    let mut tabs = [one, other];
    for _ in 0..8 {
        for tab in &mut tabs {
            tab.hear_other_tabs();
            tab.wait(0.3);
            tab.handle(Event::Blurred);
        }
    }
    let kept = Tab::on(&tabs[0].disk(), "").tables();
    assert!(kept.len() <= 4, "{kept:?}");
    assert!(tabs.iter().all(|tab| learned(tab) > IMPORTED));
    assert!(tabs.iter().all(|tab| kept.contains(&learned(tab))));
}

#[test]
fn a_tournaments_games_are_watched_with_the_table_as_it_was_then() {
    let mut tab = with_imported_table(&[LEARNER, LINEAR]);
    tab.set(FIRST, "learn", 1.0);
    tab.wait(0.5);
    let then = learned(&tab);
    tab.act(ArenaAction::HoldTournament);
    tab.until(|tab| tab.run().progress() > 0.0);
    tab.act(LabAction::Cancel);
    tab.go_back();
    tab.until(|tab| learned(tab) > then + 2);
    tab.go_to("#/lab?job=match");
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::Watch { lineup: 0, game: "0".to_owned() });
    assert_eq!(learned(&tab), then);
}
