//! Learned tables in the arena: chosen, imported, trained from nothing, and learning as they play.

use super::tab::{BRAIN, FIRST, LEARNER, LINEAR, SECOND, Tab, switch_to};
use crate::engine::Contest;
use crate::formats::brain;
use crate::session::app::Event;
use crate::session::arena::{ArenaAction, headline};
use crate::session::lab::LabAction;
use crate::session::settings::SettingsAction;

/// How many pieces [`BRAIN`] has learned from.
const IMPORTED: u64 = 20_000;

/// Open play, with an imported table in the first seat.
fn with_imported_table(seats: &[&str]) -> Tab {
    let mut tab = Tab::owning("contest=open&rules=research&speed=10", seats);
    tab.act(ArenaAction::ImportTable(FIRST, BRAIN.to_vec()));
    tab
}

/// How many pieces each kept table has learned from, the least first.
fn kept(tab: &Tab) -> Vec<u64> {
    let mut pieces: Vec<u64> = tab.app.storage().tables().iter().map(|(_, kept)| kept.table.pieces()).collect();
    pieces.sort_unstable();
    pieces
}

fn learned(tab: &Tab) -> u64 {
    tab.table(FIRST).map_or(0, |(_, pieces)| pieces)
}

fn holds_the_imported_table(tab: &Tab) -> bool {
    tab.app.storage().tables().iter().any(|(_, kept)| brain::write(&kept.table) == BRAIN)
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
    assert!(tab.app.left_out_of_link().concat().contains("built-in learned table"));
}

#[test]
fn importing_a_table_twice_keeps_one_and_a_refused_import_none() {
    let mut tab = Tab::owning("seed=1", &[LEARNER, LINEAR]);
    tab.refusal(ArenaAction::ImportTable(SECOND, BRAIN.to_vec()));
    assert!(kept(&tab).is_empty());
    for _ in 0..2 {
        tab.act(ArenaAction::ImportTable(FIRST, BRAIN.to_vec()));
    }
    assert_eq!(kept(&tab), [IMPORTED]);
}

#[test]
fn a_deleted_table_returns_to_its_seat_with_undo() {
    let mut tab = with_imported_table(&[LEARNER]);
    let own = tab.table(FIRST).unwrap();
    tab.act(SettingsAction::DeleteTable(own.0.clone()));
    assert_eq!((tab.table(FIRST), kept(&tab)), (None, vec![]));
    tab.handle(Event::Blurred);
    tab.act(SettingsAction::Undo);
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
        assert!(after > before && holds_the_imported_table(&tab));
        assert_eq!((learned(&tab), kept(&tab)), (after, vec![IMPORTED, after]));
    }
}

#[test]
fn nothing_is_learned_in_a_contest() {
    let mut tab = with_imported_table(&[LEARNER]);
    tab.act(ArenaAction::SetContest(Contest::Race));
    tab.set(FIRST, "learn", 1.0);
    tab.wait(0.5);
    assert!(tab.pieces()[0] > 2);
    assert_eq!((learned(&tab), kept(&tab)), (IMPORTED, vec![IMPORTED]));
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
    let kept = kept(&Tab::on(&tabs[0].disk(), ""));
    assert!(kept.len() <= 4, "{kept:?}");
    assert!(tabs.iter().all(|tab| learned(tab) > IMPORTED && kept.contains(&learned(tab))));
}

#[test]
fn relearning_keeps_the_old_table_and_the_new_one_so_far_through_a_reload() {
    let mut tab = with_imported_table(&[LEARNER]);
    tab.act(ArenaAction::SetPaused(true));
    tab.act(ArenaAction::Relearn(FIRST));
    assert!(!tab.arena().stage().is_paused() && learned(&tab) == 0);
    tab.until(|tab| learned(tab) > 300);
    let so_far = learned(&tab);
    tab.reload();
    assert_eq!((learned(&tab), kept(&tab)), (so_far, vec![so_far, IMPORTED]));
    assert!(holds_the_imported_table(&tab));
}

#[test]
fn relearning_in_a_seat_that_keeps_learning_makes_one_table() {
    let mut tab = Tab::owning("contest=open&rules=research", &["substate:learner=td,range=2,learn=on"]);
    tab.act(ArenaAction::Relearn(FIRST));
    tab.until(|tab| learned(tab) > 1000);
    assert_eq!(kept(&tab).len(), 1);
}

#[test]
fn two_seats_relearn_at_once_and_removing_one_loses_nothing() {
    let mut tab = Tab::owning("rules=research", &[LEARNER, LEARNER]);
    tab.act(ArenaAction::Relearn(FIRST));
    tab.until(|tab| learned(tab) > 0);
    tab.act(ArenaAction::Relearn(SECOND));
    tab.act(ArenaAction::ToggleExhibit(SECOND));
    tab.until(|tab| learned(tab) > 300);
    let first = learned(&tab);
    tab.act(ArenaAction::RemoveSeat(FIRST));
    assert!(kept(&tab).contains(&first) && tab.arena().training(FIRST).is_none());
    assert!(tab.arena().training(SECOND).unwrap().is_running());
    assert!(tab.arena().exhibit(SECOND).unwrap().exhibit().is_some());
}

#[test]
fn training_happens_in_open_play_and_ends_with_it() {
    let mut tab = Tab::owning("rules=research", &[LEARNER]);
    tab.act(ArenaAction::Relearn(FIRST));
    assert_eq!(tab.arena().stage().contest(), Contest::Open);
    tab.until(|tab| learned(tab) > 0);
    tab.act(ArenaAction::SetContest(Contest::Race));
    let so_far = learned(&tab);
    tab.wait(1.0);
    assert!(tab.arena().training(FIRST).is_none());
    assert_eq!((learned(&tab), kept(&tab)), (so_far, vec![so_far]));
}

#[test]
fn training_after_a_result_is_shown_under_the_learners_name() {
    let mut tab = Tab::owning("contest=open&rules=research&pieces=5&speed=max", &[LINEAR]);
    tab.finish_round();
    tab.act(ArenaAction::Edit(FIRST, switch_to("substate")));
    tab.act(ArenaAction::Relearn(FIRST));
    assert_eq!(headline(&tab.arena().round().standings()), "Sub-state plays alone");
}

#[test]
fn another_tab_shows_a_training_as_far_as_it_has_come() {
    let mut tab = Tab::owning("rules=research", &[LEARNER]);
    let mut other = Tab::on(&tab.disk(), "");
    tab.act(ArenaAction::Relearn(FIRST));
    other.hear_other_tabs();
    tab.until(|tab| learned(tab) > 0);
    other.hear_other_tabs();
    assert_eq!(other.table(FIRST), tab.table(FIRST));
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
