//! Storage and backups as releases wrote them. These files never change: every later release must open them whole.

use proptest::prelude::*;

use super::disk::Disk;
use super::tab::{BRAIN, FIRST, HEURISTIC, LEARNER, LINEAR, SECOND, THIRD, Tab, import, import_table};
use crate::engine::testing::cases;
use crate::formats::testing::{Edit, mutate, resaved};
use crate::lab::testing::spec;
use crate::session::app::{Action, Button, Modifiers, Page};
use crate::session::arena::ArenaAction;
use crate::session::authoring::spec_of;
use crate::session::controls::{Control, Handling};
use crate::session::lab::{LabAction, RunStatus};
use crate::session::mine::MineAction;
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::storage::{Kind, NamedAgent, Theme};

/// What a browser held after a visit to the first release, and its backup.
const STORAGE_1: &str = include_str!("../../../tests/samples/storage-v1.json");
const BACKUP_1: &str = include_str!("../../../tests/samples/backup-v1.json");
/// One visitor's things, as the browser held them and as their backup.
const STORAGE_2: &str = include_str!("../../../tests/samples/storage-v2.json");
const BACKUP_2: &str = include_str!("../../../tests/samples/backup-v2.json");

fn agents(tab: &Tab) -> Vec<String> {
    tab.items(Kind::Agent).iter().map(|item| spec_of(item).unwrap().to_string()).collect()
}

fn assert_has_the_settings_and_tables(tab: &mut Tab) {
    tab.go_to("#/play");
    assert_eq!((tab.app.settings().theme, tab.app.settings().keeps_going), (Theme::Light, false));
    assert_eq!(tab.app.button("F2", Modifiers::default()), Some(Button::Control(Control::Restart)));
    assert_eq!(agents(tab), ["heuristic:v=2.5,called=Careful"]);
    assert_eq!(tab.specs(), [spec(&format!("{LEARNER},learn=on")), spec(LINEAR)]);
    assert_eq!((tab.table(FIRST).unwrap().1, tab.tables().len()), (20_010, 2));
}

fn assert_has_the_games(tab: &mut Tab) {
    tab.act(Action::OpenItem(tab.resumable_games()[0].id.clone()));
    tab.act(PlayAction::Start);
    tab.drop_pieces(1);
    assert!(tab.game().is_assisted());
    assert_eq!(tab.game().seat().game().score(), 1218, "the paused T was spun into its slot");
    assert_eq!(tab.app.settings().bests.marathon_score, Some(106));

    assert_eq!(tab.replays().len(), 2);
    for (game, (boards, pieces)) in tab.replays().into_iter().zip([(1, 3), (2, 10)]) {
        tab.act(Action::OpenItem(game.id));
        let viewer = tab.app.replay().viewer().unwrap();
        assert_eq!((viewer.played().boards.len(), viewer.length()), (boards, pieces));
    }
}

fn assert_has_the_result(tab: &mut Tab) {
    tab.act(Action::OpenItem(tab.id_of(Kind::Result)));
    assert_eq!((tab.run().status(), tab.run().report().sheet.rows.len()), (RunStatus::Done, 2));
    assert_eq!(tab.run_json()["agents"][1]["games_played"], 2);
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::Watch { lineup: 0, game: "1".to_owned() });
    assert_eq!((tab.app.page(), tab.specs()), (Page::Arena, vec![spec(HEURISTIC)]));
}

fn assert_has_everything(mut tab: Tab) {
    assert_has_the_settings_and_tables(&mut tab);
    assert_has_the_games(&mut tab);
    assert_has_the_result(&mut tab);
    assert!(tab.notices().is_empty());
}

#[test]
fn the_second_sample_of_storage_opens_whole() {
    assert_has_everything(Tab::on(&Disk::holding(STORAGE_2), ""));
}

#[test]
fn a_stored_working_copy_goes_on_growing_under_its_name() {
    let mut tab = Tab::on(&Disk::holding(STORAGE_2), "");
    let (name, before) = tab.table(FIRST).unwrap();
    tab.act(ArenaAction::SetPaused(false));
    tab.wait(0.3);
    tab.reload();
    assert!(tab.app.storage().model(&name).unwrap().model.table().unwrap().pieces() > before);
}

#[test]
fn a_backup_of_format_2_opens_whole_and_importing_it_again_adds_nothing() {
    let mut tab = Tab::open("#/settings");
    tab.act(import(BACKUP_2));
    let after_one = tab.disk().records();
    tab.act(import(BACKUP_2));
    assert_eq!((tab.notices(), tab.disk().records()), (vec!["The import added 0 items to Mine."], after_one));
    tab.reload();
    assert_has_everything(tab);
}

#[test]
fn a_backup_holds_everything_that_the_visitor_owns() {
    let backup = Tab::on(&Disk::holding(STORAGE_2), "").backup();
    let mut elsewhere = Tab::open("#/settings");
    elsewhere.act(import(backup));
    elsewhere.reload();
    assert_has_everything(elsewhere);
}

#[test]
fn everything_stored_in_format_1_opens_again_and_again_and_its_keys_stay() {
    let disk = Disk::holding(STORAGE_1);
    for _ in 0..2 {
        let tab = Tab::on(&disk, "");
        let settings = tab.app.settings();
        assert!(tab.notices().is_empty());
        assert_eq!((settings.theme, settings.controls.timing(Handling::Arr)), (Theme::Dark, 0));
        assert_eq!(tab.specs(), ["heuristic:v=2.5", "pagerank:range=3", LEARNER].map(spec));
        assert_eq!(agents(&tab), ["heuristic:v=2.5,called=Careful"]);
        assert_eq!(tab.table(THIRD), Some(("td-2-74057.brain".to_owned(), 20_000)));
        assert_eq!((settings.bests.marathon_score, tab.resumable_games().len()), (Some(214), 1));
        assert!(tab.game().is_in_progress());
        assert_eq!((tab.game().seat().game().pieces(), tab.game().seat().game().score()), (3, 102));
        assert_eq!(disk.keys(), Disk::holding(STORAGE_1).keys());
    }
}

#[test]
fn a_backup_of_format_1_opens_however_it_was_saved() {
    for bytes in resaved(BACKUP_1) {
        let mut tab = Tab::open("");
        tab.act(import(bytes));
        assert_eq!(agents(&tab).concat().to_lowercase(), "heuristic:v=2.5,called=careful");
        assert_eq!((tab.app.settings().theme, &tab.specs()[0]), (Theme::Dark, &spec("heuristic:v=2.5")));
        assert_eq!(tab.app.settings().controls.control("KeyZ"), Some(Control::Anticlockwise));
    }
}

#[test]
fn a_bad_backup_or_table_changes_nothing() {
    let mut tab = Tab::on(&Disk::holding(STORAGE_1), "");
    let before = (tab.disk().records(), tab.table(THIRD));
    let names_a_file = BACKUP_1.replace("heuristic:v=2.5\"", "substate:brain=/x\"");
    let has_no_such_theme = BACKUP_1.replace("\"dark\"", "\"mauve\"").replace("Careful", "New");
    for backup in [names_a_file, has_no_such_theme] {
        tab.refusal(import(backup));
    }
    assert!(tab.refusal(import(BACKUP_2.replacen("\"version\":2", "\"version\":4", 1))).contains("newer version"));
    tab.refusal(import_table(THIRD, &BRAIN[..900]));
    assert_eq!((tab.disk().records(), tab.table(THIRD)), before);
}

#[test]
fn a_migration_that_is_cut_short_anywhere_is_finished_at_the_next_start() {
    let whole = Tab::on(&Disk::holding(STORAGE_2), "").disk().records().len();
    for exchanges in 0..5 {
        for (is_written, has_journal) in [(false, false), (false, true), (true, false), (true, true)] {
            let disk = Disk::holding(STORAGE_2);
            let mut tab = Tab::loading(&disk, "");
            for _ in 0..exchanges {
                tab.exchange();
            }
            if is_written {
                tab.exchange_unanswered();
            }
            if !has_journal {
                disk.clear_journal();
            }
            let next = Tab::on(&disk, "");
            assert_eq!(disk.records().len(), whole);
            assert_has_everything(next);
        }
    }
}

#[test]
fn an_item_that_is_deleted_as_soon_as_it_shows_does_not_come_back_with_its_migration() {
    let disk = Disk::holding(STORAGE_2);
    let mut tab = Tab::loading(&disk, "#/mine");
    while !tab.app.has_opened() {
        assert!(tab.exchange());
    }
    // The tab closes before the database hears of the deletion.
    tab.app.update(MineAction::Delete("td-2-00104.brain".to_owned()).into());
    assert_eq!(Tab::on(&disk, "#/mine").titles(Kind::Table), ["td-2-00103.brain"]);
}

#[test]
fn what_an_old_tab_writes_later_is_taken_in_and_nothing_deleted_or_changed_comes_back() {
    let disk = Disk::holding(STORAGE_2);
    let mut tab = Tab::on(&disk, "#/mine");
    tab.act(SettingsAction::SetTheme(Theme::Dark));
    for item in tab.app.storage().list(|_| true).into_iter().cloned().collect::<Vec<_>>() {
        tab.act(MineAction::Delete(item.id));
    }
    disk.put_key("stacklab.preset.Later", &disk.keys()["stacklab.preset.Careful"].replace("Careful", "Later"));
    disk.put_key("stacklab.settings", &disk.keys()["stacklab.settings"].replace("\"muted\":false", "\"muted\":true"));
    for _ in 0..2 {
        let tab = Tab::on(&disk, "");
        let titles: Vec<&str> = tab.app.storage().list(|_| true).iter().map(|item| item.title.as_str()).collect();
        assert_eq!(titles, ["Later"]);
        assert_eq!((tab.app.settings().theme, tab.app.settings().muted), (Theme::Dark, true));
    }
}

#[test]
fn an_old_key_that_cannot_be_read_is_named_and_left_alone_and_spoils_no_other() {
    for (key, text) in Disk::holding(STORAGE_1).keys() {
        for unreadable in [text[..20].to_owned(), text.replace("\"version\":1", "\"version\":99")] {
            let disk = Disk::holding(STORAGE_1);
            disk.put_key(&key, &unreadable);
            let tab = Tab::on(&disk, "");
            assert!(tab.says(&key), "{key}: {:?}", tab.notices());
            assert_eq!(disk.keys()[&key], unreadable);
            assert_eq!(agents(&tab).len(), usize::from(!key.contains("preset")));
        }
    }
}

/// Both were written by release 0755990 in Chromium, in one visit.
const REAL_STORAGE: &str = include_str!("../../../tests/samples/storage-0755990.json");
const REAL_BACKUP: &str = include_str!("../../../tests/samples/backup-0755990.json");

fn assert_has_the_real_visit(mut tab: Tab) {
    let mut titles: Vec<String> = Vec::new();
    for item in tab.app.storage().list(|_| true).into_iter().cloned().collect::<Vec<_>>() {
        tab.act(Action::OpenItem(item.id));
        titles.push(format!("{}: {}", item.kind.group(), item.title));
    }
    titles.sort();
    let starts = [
        "agent: Dellacherie's features",
        "agent: Flatter",
        "agent: Half done",
        "agent: Zoë",
        "arena: Outlast Yokota's weights",
        "arena: Score race: Zoë and Sub-state",
        "game: Marathon",
        "game: Practice",
        "game: Score race",
        "game: Sprint",
        "result: Compare: Heuristic and Linear",
        "result: Passed",
        "roster: Class: Ada, Zoë",
        "table: td-2-22321.brain",
    ];
    assert_eq!(titles.len(), starts.len(), "{titles:?}");
    for (title, start) in titles.iter().zip(starts) {
        assert!(title.starts_with(start), "{title}");
    }
    assert!(tab.notices().is_empty());
    let settings = tab.app.settings();
    assert_eq!((settings.theme, settings.countdown), (Theme::Dark, false));
    assert_eq!(settings.controls.control("KeyQ"), Some(Control::Hold));
    assert_eq!(settings.bests.marathon_score, Some(tab.results_in("marathon")[0].figures.score));
    assert_eq!(tab.items(Kind::Agent)[0].read::<NamedAgent>().unwrap().versions().count(), 2);
    tab.go_to("#/arena");
    assert_eq!((tab.specs()[0].title(), tab.table(SECOND).unwrap().1), ("Zoë", 20_000));
}

#[test]
fn the_storage_and_the_backup_of_a_real_visit_open_whole_and_are_the_same_items() {
    assert_has_the_real_visit(Tab::on(&Disk::holding(REAL_STORAGE), ""));
    let mut imported = Tab::open("");
    imported.act(import(REAL_BACKUP));
    assert_has_the_real_visit(Tab::on(&imported.disk(), ""));

    let mut both = Tab::on(&Disk::holding(REAL_STORAGE), "");
    both.act(import(REAL_BACKUP));
    assert!(both.says("added 0 items"), "{:?}", both.notices());
}

/// Both were written in Chromium, from the real visit with a position and a form added. The database's journal holds a
/// star that it had not been given yet.
const ITEMS_1: &str = include_str!("../../../tests/samples/items-v1.json");
const BACKUP_3: &str = include_str!("../../../tests/samples/backup-v3.json");

fn disk_with_items(change: impl Fn(&str) -> String) -> Disk {
    let sample: serde_json::Value = serde_json::from_str(ITEMS_1).unwrap();
    let disk = Disk::holding(&sample["journal"].to_string());
    for (id, text) in sample["database"].as_object().unwrap() {
        disk.put_record(id, &change(text.as_str().unwrap()));
    }
    disk
}

#[test]
fn the_database_and_the_backup_of_format_3_open_whole() {
    let mut imported = Tab::open("");
    imported.act(import(BACKUP_3));
    for (disk, stars) in [(disk_with_items(str::to_owned), 2), (imported.disk(), 1)] {
        let mut tab = Tab::on(&disk, "#/mine");
        assert_eq!(tab.app.storage().list(|item| item.is_starred).len(), stars);
        for (kind, page, part_of_link) in
            [(Kind::Position, Page::Position, "queue=SZT"), (Kind::Experiment, Page::Lab, "seed=4")]
        {
            tab.act(Action::OpenItem(tab.id_of(kind)));
            assert!(tab.app.link_of(page).contains(part_of_link));
            tab.act(MineAction::Delete(tab.id_of(kind)));
        }
        assert_has_the_real_visit(tab);
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn damaged_items_and_backups_open_or_are_refused_and_can_be_backed_up(
        backup in proptest::sample::select(&[BACKUP_3, REAL_BACKUP][..]),
        edits in proptest::collection::vec(any::<Edit>(), 1..3),
    ) {
        let mut tab = Tab::on(&disk_with_items(|text| mutate(text, &edits)), "");
        tab.attempt(import(mutate(backup, &edits)));
        for item in tab.app.storage().list(|_| true).into_iter().cloned().collect::<Vec<_>>() {
            tab.attempt(Action::OpenItem(item.id));
            tab.tick(0.1);
        }
        let mut elsewhere = Tab::open("");
        elsewhere.act(import(tab.backup()));
        prop_assert_eq!(elsewhere.app.storage().list(|_| true).len(), tab.app.storage().list(|_| true).len());
    }
}
