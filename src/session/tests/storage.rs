//! What the visitor owns: in old formats, damaged, in a full storage, and between two tabs.

use super::disk::Disk;
use super::tab::{BRAIN, FIRST, LEARNER, LINEAR, THIRD, Tab, arena_link};
use crate::formats::testing::resaved;
use crate::lab::testing::spec;
use crate::session::app::{Action, Event};
use crate::session::arena::ArenaAction;
use crate::session::controls::{Control, Handling};
use crate::session::lab::LabAction;
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::storage::{GameShelf, Theme};

const BACKUP_1: &str = include_str!("../../../tests/samples/backup-v1.json");
/// All that a browser held after a visit to the first release.
const STORAGE_1: &str = include_str!("../../../tests/samples/storage-v1.json");

fn save_preset(name: &str, agent: &str) -> SettingsAction {
    SettingsAction::SavePreset { name: name.to_owned(), agent: spec(agent) }
}

/// Each as `name: spec`.
fn presets(tab: &Tab) -> Vec<String> {
    tab.app.storage().presets().iter().map(|(name, preset)| format!("{name}: {}", preset.agent)).collect()
}

#[test]
fn everything_stored_in_format_1_opens_again_and_again() {
    let mut tab = Tab::on(&Disk::holding(STORAGE_1), "");
    for _ in 0..2 {
        let (settings, storage) = (tab.app.settings(), tab.app.storage());
        assert!(tab.notices().is_empty());
        assert_eq!((settings.theme, settings.controls.timing(Handling::Arr)), (Theme::Dark, 0));
        assert_eq!(tab.specs(), ["heuristic:v=2.5", "pagerank:range=3", LEARNER].map(spec));
        assert_eq!(presets(&tab), ["Careful: heuristic:v=2.5"]);
        assert_eq!(tab.table(THIRD), Some(("td-2-74057.brain".to_owned(), 20_000)));
        assert_eq!((storage.bests().marathon_score, storage.paused_games().len()), (Some(214), 1));
        assert!(tab.game().is_in_progress());
        assert_eq!((tab.game().seat().game().pieces(), tab.game().seat().game().score()), (3, 102));
        tab.reload();
    }
}

#[test]
fn a_backup_of_format_1_opens_however_it_was_saved() {
    for bytes in resaved(BACKUP_1) {
        let mut tab = Tab::open("");
        tab.act(SettingsAction::ImportBackup(bytes));
        assert_eq!(presets(&tab).concat().to_lowercase(), "careful: heuristic:v=2.5");
        assert_eq!((tab.app.settings().theme, &tab.specs()[0]), (Theme::Dark, &spec("heuristic:v=2.5")));
        assert_eq!(tab.app.settings().controls.control("KeyZ"), Some(Control::Anticlockwise));
    }
}

#[test]
fn a_backup_pushes_out_none_of_the_visitors_results() {
    let run_on_seeds = |seeds: std::ops::Range<u64>| {
        let mut tab = Tab::open("");
        for seed in seeds {
            tab.go_to(&format!("#/lab?agent={LINEAR}&games=1&cap=5&seed={seed}"));
            tab.act(LabAction::Run);
            tab.finish_run();
        }
        tab
    };
    let names = |tab: &Tab| -> Vec<String> { tab.app.storage().runs().iter().map(|(name, _)| name.into()).collect() };
    let backup = run_on_seeds(20..23).app.storage().export_backup();
    let mut tab = run_on_seeds(1..12);
    let own = names(&tab);

    tab.act(SettingsAction::ImportBackup(backup.into_bytes()));
    assert!(own.iter().all(|name| names(&tab).contains(name)));
    assert_eq!((own.len(), names(&tab).len()), (11, 12));
    assert!(tab.says("apart from 2 of its games"));
}

#[test]
fn a_bad_backup_or_table_changes_nothing() {
    let mut tab = Tab::on(&Disk::holding(STORAGE_1), "");
    let before = (tab.disk().items(), tab.table(THIRD));
    let names_a_file = BACKUP_1.replace("heuristic:v=2.5\"", "substate:brain=/x\"");
    let has_no_such_theme = BACKUP_1.replace("\"dark\"", "\"mauve\"").replace("Careful", "New");
    for backup in [names_a_file, has_no_such_theme] {
        tab.refusal(SettingsAction::ImportBackup(backup.into_bytes()));
    }
    tab.refusal(ArenaAction::ImportTable(THIRD, BRAIN[..900].to_vec()));
    assert_eq!((tab.disk().items(), tab.table(THIRD)), before);
}

#[test]
fn opening_a_link_overwrites_nothing_and_uses_the_built_in_table() {
    let mut tab = Tab::on(&Disk::holding(STORAGE_1), "#/settings");
    let before = tab.disk().items();
    tab.go_to(&arena_link("seed=9", &["substate", "substate", LEARNER]));
    tab.wait(1.0);
    tab.reload();
    assert_eq!((tab.table(THIRD), tab.disk().items()), (None, before));
}

/// Opens the page on a damaged key, and does what would write to every key.
fn use_the_page_despite(key: &str, damaged: &str) -> Disk {
    let disk = Disk::holding(STORAGE_1);
    disk.put(key, damaged);
    let mut tab = Tab::on(&disk, "#/play");
    assert!(tab.says("could not be read"), "{key}");
    tab.act(SettingsAction::SetMuted(true));
    tab.act(save_preset("Careful", "linear"));
    tab.act(PlayAction::Restart);
    tab.drop_pieces(30);
    disk
}

#[test]
fn what_cannot_be_read_is_never_wiped() {
    const JUNK: &str = "{\"format\": \"stacklab-";
    for key in Disk::holding(STORAGE_1).items().keys() {
        assert!(use_the_page_despite(key, JUNK).items().values().any(|text| text == JUNK), "{key}");
    }
}

#[test]
fn what_a_newer_release_stored_stays_in_its_place() {
    for (key, text) in Disk::holding(STORAGE_1).items() {
        let newer = text.replace("\"version\":1", "\"version\":99");
        assert_eq!(use_the_page_despite(&key, &newer).items()[&key], newer);
    }
}

#[test]
fn full_storage_is_reported_and_the_app_goes_on() {
    let disk = Disk::default();
    disk.put("stacklab.bests", "junk");
    disk.set_full(true);
    let mut tab = Tab::on(&disk, "#/play");
    tab.act(save_preset("Mine", "linear"));
    assert!(tab.says("only until you leave"));
    assert_eq!(presets(&tab), ["Mine: linear"]);
    tab.act(PlayAction::Start);
    tab.drop_pieces(30);
    assert!(tab.game().result().unwrap().is_new_best);
    assert_eq!(disk.items()["stacklab.bests"], "junk");
}

#[test]
fn two_tabs_may_save_a_preset_under_one_name() {
    let disk = Disk::default();
    let [mut one, mut other] = [0, 1].map(|_| Tab::on(&disk, "#/settings"));
    one.act(save_preset("Same name", "linear"));
    other.act(save_preset("Same name", "pagerank"));
    one.hear_other_tabs();
    assert_eq!(presets(&one), ["Same name: linear", "Same name (2): pagerank"]);
}

#[test]
fn changes_to_settings_in_two_tabs_both_hold() {
    let disk = Disk::default();
    let [mut one, mut other] = [0, 1].map(|_| Tab::on(&disk, "#/settings"));
    one.act(SettingsAction::Bind { control: Control::Hold, slot: 0, code: "KeyQ".to_owned() });
    other.act(SettingsAction::SetTheme(Theme::Dark));
    one.reload();
    for tab in [one, other] {
        let settings = tab.app.settings();
        assert_eq!((settings.controls.control("KeyQ"), settings.theme), (Some(Control::Hold), Theme::Dark));
    }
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

#[test]
fn whatever_the_settings_view_removes_returns_with_undo() {
    let mut tab = Tab::on(&Disk::holding(STORAGE_1), "#/settings");
    let before = tab.app.storage().export_backup();
    let removals = [
        SettingsAction::ResetControls,
        SettingsAction::DeleteTable("td-2-74057.brain".to_owned()),
        SettingsAction::DeletePreset("Careful".to_owned()),
        SettingsAction::ImportBackup(BACKUP_1.replace("dark", "light").into_bytes()),
    ];
    for removal in removals {
        tab.act(removal);
        assert_ne!(tab.app.storage().export_backup(), before);
        tab.act(SettingsAction::Undo);
        assert_eq!(tab.app.storage().export_backup(), before);
    }
}

#[test]
fn undo_brings_back_what_was_really_deleted_though_another_tab_had_replaced_it() {
    let mut one = Tab::open("#/settings");
    one.act(save_preset("Mine", "linear"));
    let mut other = Tab::on(&one.disk(), "#/settings");
    other.act(SettingsAction::DeletePreset("Mine".to_owned()));
    other.act(save_preset("Mine", "substate"));
    one.act(SettingsAction::DeletePreset("Mine".to_owned()));
    one.act(SettingsAction::Undo);
    assert_eq!(presets(&one), ["Mine: substate"]);
}

#[test]
fn saving_or_importing_into_full_storage_gives_one_true_message_every_time() {
    let mut tab = Tab::open("#/settings");
    tab.disk().set_full(true);
    let import = SettingsAction::ImportBackup(BACKUP_1.into());
    for action in [save_preset("One", "linear"), save_preset("Two", "substate"), import.clone(), import] {
        tab.act(action);
        assert!(tab.notices().len() == 1 && tab.says("only until you leave"), "{:?}", tab.notices());
        tab.act(Action::Dismiss(tab.app.notices()[0].id));
    }
}

#[test]
fn what_a_full_storage_refused_is_saved_once_there_is_room() {
    let mut tab = Tab::open("#/play");
    tab.disk().set_full(true);
    tab.act(save_preset("Mine", "linear"));
    tab.act(SettingsAction::SetTheme(Theme::Dark));
    tab.act(PlayAction::Start);
    tab.drop_pieces(30);
    tab.act(PlayAction::Start);
    tab.drop_pieces(2);
    tab.disk().set_full(false);
    tab.handle(Event::Blurred);
    tab.act(PlayAction::Start);
    tab.drop_pieces(1);
    tab.reload();
    let storage = tab.app.storage();
    assert_eq!((presets(&tab).len(), storage.settings().theme), (1, Theme::Dark));
    assert!(storage.bests().marathon_score.is_some());
    assert_eq!((storage.recent_games(GameShelf::Played).len(), storage.paused_games().len()), (1, 1));
    assert_eq!(tab.pieces(), [3]);
}

#[test]
fn a_backups_seats_and_results_follow_a_table_whose_name_is_taken() {
    let mut source = Tab::owning("pieces=5", &[LEARNER, LINEAR]);
    source.act(ArenaAction::ImportTable(FIRST, BRAIN.to_vec()));
    source.act(ArenaAction::HoldTournament);
    source.finish_run();
    let (name, pieces) = source.table(FIRST).unwrap();
    let mut tab = Tab::owning("seed=1", &[LEARNER]);
    tab.act(ArenaAction::Relearn(FIRST));
    let (taken, _) = tab.table(FIRST).unwrap();

    let backup = source.app.storage().export_backup().replace(&name, &taken);
    tab.act(SettingsAction::ImportBackup(backup.into_bytes()));
    assert_eq!((tab.table(FIRST).unwrap().1, tab.app.storage().tables().len()), (pieces, 2));
    tab.go_to(&source.app.address());
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::Watch { lineup: 0, game: "0".to_owned() });
    assert_eq!(tab.table(FIRST).unwrap().1, pieces);
}
