//! What the visitor owns: in old formats, damaged, in a full storage, and between two tabs.

use super::disk::Disk;
use super::tab::{LEARNER, THIRD, Tab, arena_link};
use crate::formats::testing::resaved;
use crate::lab::testing::spec;
use crate::session::arena::ArenaAction;
use crate::session::controls::{Control, Handling};
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::storage::Theme;

const BRAIN: &[u8] = include_bytes!("../../../tests/samples/td-v1.brain");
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
