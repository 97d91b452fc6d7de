//! Storage and backups as releases wrote them. These files never change: every later release must open them whole.

use super::disk::Disk;
use super::tab::{FIRST, HEURISTIC, LEARNER, LINEAR, Tab};
use crate::lab::testing::spec;
use crate::session::app::{Button, Modifiers, Page};
use crate::session::arena::ArenaAction;
use crate::session::controls::Control;
use crate::session::lab::{LabAction, LabView};
use crate::session::play::PlayAction;
use crate::session::replay::ReplayView;
use crate::session::settings::SettingsAction;
use crate::session::storage::{GameShelf, RunStatus, Theme};

/// One visitor's things, as the browser held them and as their backup.
const STORAGE_2: &str = include_str!("../../../tests/samples/storage-v2.json");
const BACKUP_2: &str = include_str!("../../../tests/samples/backup-v2.json");

fn assert_has_the_settings_and_tables(tab: &mut Tab) {
    tab.go_to("#/play");
    assert_eq!((tab.app.settings().theme, tab.app.settings().keeps_going), (Theme::Light, false));
    assert_eq!(tab.app.button("F2", Modifiers::default()), Some(Button::Control(Control::Restart)));
    assert_eq!(tab.app.storage().presets().get("Careful").unwrap().agent, spec("heuristic:v=2.5"));
    assert_eq!(tab.specs(), [spec(&format!("{LEARNER},learn=on")), spec(LINEAR)]);
    assert_eq!((tab.table(FIRST).unwrap().1, tab.app.storage().tables().len()), (20_010, 2));
}

fn assert_has_the_games(tab: &mut Tab) {
    let (name, _) = tab.app.storage().paused_games().iter().next().unwrap();
    tab.act(PlayAction::Resume(name.to_owned()));
    tab.act(PlayAction::Start);
    tab.drop_pieces(1);
    assert!(tab.game().is_assisted());
    assert_eq!(tab.game().seat().game().score(), 1218, "the paused T was spun into its slot");
    assert_eq!(tab.app.storage().bests().marathon_score, Some(106));

    for (shelf, boards, pieces) in [(GameShelf::Played, 1, 3), (GameShelf::Watched, 2, 10)] {
        let (name, _) = tab.app.storage().recent_games(shelf).latest_first()[0];
        tab.go_to(&ReplayView::link_to(name).to_string());
        let viewer = tab.app.replay().viewer().unwrap();
        assert_eq!((viewer.played().boards.len(), viewer.length()), (boards, pieces));
    }
}

fn assert_has_the_result(tab: &mut Tab) {
    let (name, _) = LabView::kept_results(tab.app.storage())[0];
    tab.act(LabAction::OpenResult(name.to_owned()));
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
    assert!(tab.app.storage().table(&name).unwrap().table.pieces() > before);
}

#[test]
fn a_backup_of_format_2_opens_whole_and_importing_it_again_adds_nothing() {
    let mut tab = Tab::open("#/settings");
    tab.act(SettingsAction::ImportBackup(BACKUP_2.into()));
    let after_one = tab.disk().items();
    tab.act(SettingsAction::ImportBackup(BACKUP_2.into()));
    assert_eq!((tab.notices(), tab.disk().items()), (vec!["The backup was imported."], after_one));
    tab.reload();
    assert_has_everything(tab);
}

#[test]
fn a_backup_holds_everything_that_the_visitor_owns() {
    let backup = Tab::on(&Disk::holding(STORAGE_2), "").app.storage().export_backup();
    let mut elsewhere = Tab::open("#/settings");
    elsewhere.act(SettingsAction::ImportBackup(backup.into_bytes()));
    elsewhere.reload();
    assert_has_everything(elsewhere);
}
