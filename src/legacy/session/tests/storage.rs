use super::{Disk, Tab};
use crate::formats::brain;
use crate::formats::tests::resaved;
use crate::lab::Player;
use crate::lab::testing::spec;
use crate::legacy::session::app::{App, Button, Owner};
use crate::legacy::session::controls::Action;
use crate::legacy::session::vault::Platform;

const BRAIN: &[u8] = include_bytes!("../../../../tests/samples/td-v1.brain");
const BACKUP: &str = include_str!("../../../../tests/samples/backup-v1.json");

/// All that a browser held after a visit to a release with format 1 of everything.
fn disk_of_format_1() -> Disk {
    let disk = Disk::default();
    *disk.items.borrow_mut() = serde_json::from_str(include_str!("../../../../tests/samples/storage-v1.json")).unwrap();
    disk
}

fn table_pieces(app: &App, seat: usize) -> Option<u64> {
    if let Player::Agent(_, Some(own)) = &app.arena.stage.seats[seat].player { Some(own.table.pieces()) } else { None }
}

#[test]
fn everything_stored_in_format_1_opens() {
    let app = Tab::on(&disk_of_format_1(), "").app;
    assert!(app.notices.is_empty());
    assert_eq!((app.settings.theme.as_str(), app.settings.controls.repeat), ("dark", 0));
    assert_eq!(app.arena.setup.seats[0], spec("heuristic:v=2.5"));
    assert_eq!(app.library.presets.get("Careful"), Some(&spec("heuristic:v=2.5")));
    assert_eq!(table_pieces(&app, 2), Some(20_000));
    assert!(app.bests.marathon_score > Some(0) && app.play.is_in_progress());
    assert_eq!(app.play.seat().game().pieces(), 3);
}

#[test]
fn a_backup_of_format_1_opens_however_it_was_saved() {
    for bytes in resaved(BACKUP) {
        let mut tab = Tab::open("");
        tab.act(|app| app.import_backup(&bytes).unwrap());
        assert_eq!(tab.app.library.presets.values().collect::<Vec<_>>(), [&spec("heuristic:v=2.5")]);
        assert_eq!(
            (tab.app.settings.theme.as_str(), &tab.app.arena.setup.seats[0]),
            ("dark", &spec("heuristic:v=2.5"))
        );
        assert_eq!(tab.app.settings.controls.action("KeyZ"), Some(Action::Anticlockwise));
    }
}

#[test]
fn a_bad_backup_or_table_changes_nothing() {
    let disk = disk_of_format_1();
    let (mut tab, before) = (Tab::on(&disk, ""), disk.items.borrow().clone());
    for backup in [
        BACKUP.replace("heuristic:v=2.5\"", "substate:brain=/x\""),
        BACKUP.replace("\"dark\"", "\"mauve\"").replace("Careful", "New"),
    ] {
        tab.act(|app| assert!(app.import_backup(backup.as_bytes()).is_err()));
    }
    tab.act(|app| assert!(app.import_table(2, &BRAIN[..900]).is_err()));
    assert_eq!((table_pieces(&tab.app, 2), &*disk.items.borrow()), (Some(20_000), &before));
}

#[test]
fn opening_a_link_overwrites_nothing_and_uses_the_built_in_table() {
    let disk = disk_of_format_1();
    let before = disk.items.borrow().clone();
    let mut tab = Tab::on(&disk, "#/arena?seed=9&seat=linear&seat=linear&seat=substate:learner=td,range=2");
    tab.wait(1.0);
    assert_eq!((table_pieces(&tab.app, 2), &*disk.items.borrow()), (None, &before));
}

#[test]
fn what_cannot_be_read_is_never_wiped() {
    let keys = disk_of_format_1().keys();
    for (key, junk) in keys.iter().flat_map(|key| [(key, "{\"format\": \"stacklab-"), (key, "newer")]) {
        let disk = disk_of_format_1();
        let junk = if junk == "newer" {
            disk.get(key).unwrap().replace("\"version\":1", "\"version\":2")
        } else {
            junk.to_owned()
        };
        disk.set(key, &junk).unwrap();
        let mut tab = Tab::on(&disk, "#/play");
        assert!(tab.says("could not be read"), "{key}");
        tab.act(|app| app.settings.muted = true);
        tab.act(|app| app.save_preset("Careful", &spec("linear")).unwrap());
        tab.act(|app| app.press(Button::Restart, true));
        (0..30).for_each(|_| tab.tap(Action::HardDrop));
        assert!(disk.items.borrow().values().any(|value| *value == junk), "{key}");
        assert!(!junk.contains("\"version\":2") || disk.get(key) == Some(junk), "{key}");
    }
}

#[test]
fn full_storage_is_reported_and_the_app_goes_on() {
    let disk = Disk::default();
    disk.is_full.set(true);
    disk.items.borrow_mut().insert("stacklab.game".to_owned(), "junk".to_owned());
    let mut tab = Tab::on(&disk, "#/play");
    tab.act(|app| app.save_preset("Mine", &spec("linear")).unwrap());
    assert!(tab.says("preset cannot be saved") && tab.app.library.presets.contains_key("Mine"));
    tab.act(|app| app.press(Button::Start, true));
    (0..30).for_each(|_| tab.tap(Action::HardDrop));
    assert_eq!(disk.get("stacklab.game").as_deref(), Some("junk"));
}

#[test]
fn two_tabs_lose_no_preset_or_table() {
    let disk = disk_of_format_1();
    let mut tabs = [0, 1].map(|_| Tab::on(&disk, ""));
    for (tab, agent) in tabs.iter_mut().zip(["linear", "pagerank"]) {
        tab.act(|app| app.save_preset("Same name", &spec(agent)).unwrap());
        tab.act(|app| app.set_agent(Owner::Seat(1), spec("linear")));
        tab.act(|app| app.arena.set("contest", "open").unwrap());
        tab.act(|app| app.set_param(Owner::Seat(2), spec("substate").index_of("learn").unwrap(), 1.0).unwrap());
        tab.wait(if agent == "linear" { 2.0 } else { 4.0 });
        tab.act(App::blur);
    }
    let library = Tab::on(&disk, "").app.library;
    assert_eq!(
        ["Same name", "Same name (2)"].map(|name| library.presets.get(name).unwrap()),
        [&spec("linear"), &spec("pagerank")]
    );
    for tab in &tabs {
        assert!(
            library
                .tables
                .values()
                .any(|table| Some(table.table.pieces()) == table_pieces(&tab.app, 2) && table.table.pieces() > 20_000)
        );
    }
}

#[test]
fn relearning_keeps_the_old_table_and_saves_the_new_one_once() {
    let disk = disk_of_format_1();
    let mut tab = Tab::on(&disk, "");
    tab.act(|app| app.set_agent(Owner::Seat(1), spec("linear")));
    tab.act(|app| app.arena.stage.set_paused(true));
    tab.act(|app| app.arena.relearn(2).unwrap());
    assert!(!tab.app.arena.stage.is_paused() && tab.app.arena.spotlight == Some(2));
    tab.until(|app| table_pieces(app, 2) > Some(30_000));
    assert_eq!(tab.app.library.tables.len(), 1);
    tab.act(|app| app.arena.lesson.as_mut().unwrap().runner.cancel());
    tab.wait(0.5);
    let reloaded = Tab::on(&disk, "").app;
    assert_eq!((reloaded.library.tables.len(), table_pieces(&reloaded, 2)), (2, table_pieces(&tab.app, 2)));
    assert!(reloaded.library.tables.values().any(|table| brain::write(&table.table) == BRAIN));
}

#[test]
fn removing_a_seat_loses_no_lesson_and_nothing_learned() {
    let mut tab = Tab::open("#/arena?contest=open&speed=30&seat=linear&seat=substate:learn=on&seat=substate");
    tab.act(|app| app.arena.relearn(2).unwrap());
    tab.act(|app| app.toggle_exhibit(2));
    tab.wait(1.0);
    let learned = table_pieces(&tab.app, 1);
    tab.act(|app| app.remove_seat(1));
    assert!(tab.app.library.tables.values().any(|table| Some(table.table.pieces()) == learned));
    assert_eq!((tab.app.arena.is_training(1), tab.app.exhibit.as_ref().unwrap().seat), (true, 1));
    tab.act(|app| app.remove_seat(1));
    assert!(tab.app.arena.lesson.is_none() && tab.app.exhibit.is_none());
}
