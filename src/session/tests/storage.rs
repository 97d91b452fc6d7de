//! The store of items: between tabs, in a tab that closes, and when it is slow, full, denied or damaged.

use super::disk::Disk;
use super::tab::{FIRST, HEURISTIC, LINEAR, Tab, import, save_as};
use crate::lab::testing::spec;
use crate::session::app::{Action, Event, Page};
use crate::session::controls::{Control, Handling};
use crate::session::history::Direction;
use crate::session::mine::MineAction;
use crate::session::notices::NoticeKind;
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::storage::{JOURNAL_PREFIX, Kind, Theme};

fn journal_length(disk: &Disk) -> usize {
    disk.keys().keys().filter(|key| key.starts_with(JOURNAL_PREFIX)).count()
}

#[test]
fn a_change_outlasts_a_tab_that_closes_before_or_while_the_database_writes_it() {
    for is_written in [false, true] {
        let mut tab = Tab::owning("pieces=20", &[HEURISTIC]);
        tab.is_database_slow = true;
        for value in [1.0, 2.0, 3.0] {
            tab.set(FIRST, "v", value);
        }
        if is_written {
            tab.exchange_unanswered();
        }
        let next = Tab::on(&tab.disk(), "");
        assert_eq!(next.specs(), [spec("heuristic:v=3,depth=1")]);
        assert_eq!(next.items(Kind::Arena).len(), 1);
        assert_eq!(journal_length(&tab.disk()), 0);
    }
}

#[test]
fn an_open_tab_finishes_the_last_write_of_one_that_has_closed() {
    let mut open = Tab::open("#/mine");
    let mut closing = Tab::on(&open.disk(), "");
    closing.is_database_slow = true;
    closing.act(save_as("Ada", LINEAR));
    open.hear_other_tabs();
    assert_eq!(open.titles(Kind::Agent), ["Ada"]);
}

#[test]
fn a_write_that_two_tabs_both_finish_makes_one_item() {
    let mut slow = Tab::owning("pieces=20", &[HEURISTIC]);
    slow.is_database_slow = true;
    slow.set(FIRST, "v", 1.0);
    slow.set(FIRST, "v", 2.0);
    let mut other = Tab::on(&slow.disk(), "#/mine");
    while slow.exchange() {}
    other.hear_other_tabs();
    assert_eq!(other.items(Kind::Arena).len(), 1);
    assert_eq!(Tab::on(&slow.disk(), "").specs(), [spec("heuristic:v=2,depth=1")]);
}

#[test]
fn a_late_write_spares_the_copy_that_another_tab_has_made_of_it_and_changed() {
    let mut slow = Tab::owning("pieces=20", &[HEURISTIC]);
    let mut other = Tab::on(&slow.disk(), "");
    slow.is_database_slow = true;
    slow.set(FIRST, "v", 1.0);
    other.set(FIRST, "v", 2.0);
    other.hear_other_tabs();
    other.act(Action::OpenItem(other.items(Kind::Arena)[1].id.clone()));
    other.set(FIRST, "h", 5.0);
    while slow.exchange() {}
    let details: Vec<String> = slow.items(Kind::Arena).into_iter().map(|item| item.detail).collect();
    assert!(details.contains(&"heuristic:h=5,v=1,depth=1".to_owned()), "{details:?}");
}

#[test]
fn a_deletion_spares_an_item_that_another_tab_has_changed_since() {
    let mut editing = Tab::owning("pieces=20", &[HEURISTIC]);
    let mut deleting = Tab::on(&editing.disk(), "#/mine");
    editing.set(FIRST, "v", 3.0);
    deleting.act(MineAction::Delete(deleting.id_of(Kind::Arena)));
    assert_eq!(deleting.items(Kind::Arena), editing.items(Kind::Arena));
}

#[test]
fn the_front_page_opens_before_the_other_items_are_read_and_any_other_view_waits_for_them() {
    let mut owner = Tab::owning("pieces=20", &[HEURISTIC]);
    owner.act(save_as("Ada", LINEAR));
    for address in [String::new(), owner.app.address()] {
        let mut tab = Tab::loading(&owner.disk(), &address);
        assert!(!tab.app.has_opened());
        while tab.exchange() {}
        assert!(tab.app.has_opened());
        assert_eq!(tab.specs(), [spec(HEURISTIC)]);
        assert!(tab.items(Kind::Agent).is_empty());

        tab.go_to("#/mine");
        assert_eq!((tab.app.page(), tab.app.address().as_str()), (Page::Arena, "#/mine"));
        tab.exchange();
        assert_eq!((tab.app.page(), tab.titles(Kind::Agent)), (Page::Mine, vec!["Ada".to_owned()]));
    }
}

#[test]
fn the_page_opens_though_the_database_never_answers_and_its_journal_keeps_the_work() {
    let mut tab = Tab::loading(&Disk::default(), "#/play");
    tab.wait(5.1);
    assert_eq!((tab.app.has_opened(), tab.app.page()), (true, Page::Play));
    tab.act(save_as("Ada", LINEAR));
    assert_eq!(Tab::on(&tab.disk(), "").titles(Kind::Agent), ["Ada"]);
}

#[test]
fn denied_storage_names_what_it_cannot_keep_and_a_file_has_all_of_it() {
    let disk = Disk::default();
    disk.set_denied(true);
    let mut tab = Tab::on(&disk, "#/play");
    assert!(tab.says("out of reach"));
    tab.act(save_as("Ada", LINEAR));
    assert!(tab.says("“Ada” cannot be stored"), "{:?}", tab.notices());
    tab.act(PlayAction::Start);
    tab.drop_pieces(30);
    assert!(tab.game().result().unwrap().is_new_best);
    assert!(tab.says("“Marathon” and 1 more item cannot be stored"), "{:?}", tab.notices());

    let mut elsewhere = Tab::open("#/mine");
    elsewhere.act(import(tab.backup()));
    assert_eq!(elsewhere.app.storage().list(|_| true), tab.app.storage().list(|_| true));
    assert_eq!(elsewhere.app.settings().bests, tab.app.settings().bests);
}

#[test]
fn a_refused_item_is_told_of_once() {
    let mut tab = Tab::owning("pieces=20", &[HEURISTIC]);
    tab.disk().set_full(true);
    tab.set(FIRST, "v", 1.0);
    assert_eq!(tab.app.notices()[0].kind, NoticeKind::Unsaved);
    tab.act(Action::Dismiss(tab.app.notices()[0].id));
    tab.set(FIRST, "v", 2.0);
    assert!(tab.notices().is_empty());
}

#[test]
fn what_a_full_storage_refused_is_stored_once_there_is_room() {
    let mut tab = Tab::open("#/play");
    tab.disk().set_full(true);
    tab.act(save_as("Ada", LINEAR));
    tab.act(SettingsAction::SetTheme(Theme::Dark));
    tab.disk().set_full(false);
    assert!(tab.disk().records().is_empty());
    tab.handle(Event::Blurred);
    assert!(!tab.says("cannot be stored"));
    assert_eq!((tab.disk().records().len(), journal_length(&tab.disk())), (2, 0));
}

#[test]
fn what_is_damaged_or_from_a_later_release_is_left_alone_and_rescued_by_a_backup() {
    let mut owner = Tab::owning("pieces=20", &[HEURISTIC]);
    owner.act(SettingsAction::SetTheme(Theme::Dark));
    for (id, text) in owner.disk().records() {
        for unreadable in [text[..30].to_owned(), text.replacen("\"version\":1", "\"version\":99", 1)] {
            let disk = Disk::default();
            owner.disk().records().iter().for_each(|(id, text)| disk.put_record(id, text));
            disk.put_record(&id, &unreadable);
            let mut tab = Tab::on(&disk, "");
            assert!(tab.says("1 stored item could not be read"), "{id}");
            tab.set(FIRST, "v", 3.0);
            tab.act(SettingsAction::SetTheme(Theme::Light));
            let changed = tab.specs();

            let next = Tab::on(&disk, "");
            assert_eq!((next.specs(), next.app.settings().theme), (changed, Theme::Light), "{id}");
            assert_eq!(disk.records()[&id], unreadable);
            let backup: serde_json::Value = serde_json::from_slice(&next.backup()).unwrap();
            assert_eq!(backup["unreadable"][0], unreadable);
        }
    }
}

#[test]
fn changes_to_settings_in_two_tabs_both_hold_and_undo_takes_back_only_its_own() {
    let disk = Disk::default();
    let [mut one, mut other] = [0, 1].map(|_| Tab::on(&disk, "#/settings"));
    one.act(SettingsAction::SetHandling(Handling::Das, 90.0));
    other.act(SettingsAction::Bind { control: Control::Hold, slot: 0, code: "KeyQ".to_owned() });
    one.hear_other_tabs();
    other.hear_other_tabs();
    assert_eq!(one.app.settings(), other.app.settings());
    assert_eq!(other.app.settings().controls.timing(Handling::Das), 90);

    one.act(SettingsAction::History(Direction::Undo));
    let controls = Tab::on(&disk, "").app.settings().controls.clone();
    assert_eq!((controls.control("KeyQ"), controls.timing(Handling::Das)), (Some(Control::Hold), 167));
}

#[test]
fn a_refused_timing_changes_nothing_and_good_ones_survive_a_reload() {
    let mut tab = Tab::open("#/settings");
    let refusal = tab.refusal(SettingsAction::SetHandling(Handling::Das, 600.0));
    assert_eq!(refusal, "Delay must be a whole number from 0 to 500");
    assert_eq!(tab.app.settings().controls.timing(Handling::Das), 167);
    for repeat in [150, 0] {
        tab.act(SettingsAction::SetHandling(Handling::Arr, repeat.into()));
        tab.reload();
        assert_eq!(tab.app.settings().controls.timing(Handling::Arr), repeat);
    }
}
