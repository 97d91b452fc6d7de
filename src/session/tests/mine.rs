//! The list of items, and backups of it.

use super::tab::{BRAIN, FIRST, HEURISTIC, LEARNER, LINEAR, SECOND, Tab, import, import_table, save_as};
use crate::agents::{LearnedTable, brain};
use crate::session::app::{Action, Page};
use crate::session::arena::ArenaAction;
use crate::session::context::MAX_GAME_RECORDS;
use crate::session::history::Direction::{Redo, Undo};
use crate::session::lab::{FormField, LabAction};
use crate::session::mine::MineAction;
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;
use crate::session::settings::SettingsAction;
use crate::session::storage::{Item, Kind, Theme};
use crate::session::transfer::{backup_in_parts, export_item};

/// A visitor with an item of each kind but a pass.
fn with_everything() -> Tab {
    let mut tab = Tab::watching("pieces=5", &["formula", LEARNER]);
    tab.type_formula(FIRST, "# Flat and low\nscore = -holes");
    tab.act(import_table(SECOND, BRAIN));
    tab.act(save_as("Zoë", HEURISTIC));
    tab.go_to("#/position");
    tab.act(PositionAction::SetQueue("SZ".to_owned()));
    tab.go_to("#/lab?job=class");
    tab.act(LabAction::SetField(FormField::Roster, "Ada: linear\nBob: linear".to_owned()));
    tab.go_to(&format!("#/lab?games=1&cap=5&agent={LINEAR}"));
    tab.act(LabAction::SetField(FormField::Seed, "3".to_owned()));
    tab.act(LabAction::Run);
    tab.finish_run();
    tab.go_to("#/play");
    tab.act(PlayAction::Start);
    tab.drop_pieces(30);
    tab.go_to("#/mine");
    tab
}

fn all(tab: &Tab) -> Vec<Item> {
    tab.app.storage().list(|_| true).into_iter().cloned().collect()
}

fn found(tab: &Tab) -> Vec<&str> {
    tab.app.mine().found(tab.app.storage()).into_iter().map(|item| item.title.as_str()).collect()
}

#[test]
fn every_item_is_listed_and_opens_in_its_view_without_changing() {
    let mut tab = with_everything();
    tab.reload();
    let before = all(&tab);
    let mut opened = Vec::new();
    for item in &before {
        tab.act(Action::OpenItem(item.id.clone()));
        opened.push((item.kind.group(), tab.app.page()));
        tab.go_back();
    }
    let expected = [
        ("game", Page::Replay),
        ("result", Page::Lab),
        ("experiment", Page::Lab),
        ("roster", Page::Lab),
        ("position", Page::Position),
        ("agent", Page::Arena),
        ("arena", Page::Arena),
        ("table", Page::Arena),
        ("agent", Page::Arena),
    ];
    assert_eq!(opened, expected);
    assert_eq!(all(&tab), before);
}

#[test]
fn a_search_takes_words_in_any_order_and_case_and_narrows_by_kind_and_star() {
    let mut tab = with_everything();
    tab.act(MineAction::Search("LOW  flat".to_owned()));
    assert_eq!(found(&tab), ["Score race: Flat and low and Sub-state", "Flat and low"]);
    tab.act(MineAction::ShowGroup(Some("agent")));
    assert_eq!(found(&tab), ["Flat and low"]);
    tab.act(MineAction::Search("ZOË".to_owned()));
    assert_eq!(found(&tab), ["Zoë"]);

    tab.go_to("#/mine");
    tab.act(MineAction::SetStarred(tab.id_of(Kind::Table), true));
    tab.act(MineAction::ShowStarred(true));
    assert_eq!(found(&tab), ["my-table.brain"]);
}

#[test]
fn a_name_and_a_star_stay_with_an_item_that_another_tab_goes_on_editing() {
    let mut editing = Tab::owning("pieces=20", &[HEURISTIC]);
    let mut listing = Tab::on(&editing.disk(), "#/mine");
    let id = listing.id_of(Kind::Arena);
    assert!(listing.refusal(MineAction::Rename(id.clone(), " ".to_owned())).contains("1 to 60"));
    listing.act(MineAction::Rename(id.clone(), " Tuesday ".to_owned()));
    listing.act(MineAction::SetStarred(id, true));
    editing.hear_other_tabs();
    editing.act(ArenaAction::AddSeat);
    let [arena] = &editing.items(Kind::Arena)[..] else { panic!("there should be one arena") };
    assert_eq!((arena.title.as_str(), arena.is_starred), ("Tuesday", true));
}

#[test]
fn deleting_renaming_and_starring_can_be_undone_and_redone() {
    let mut tab = with_everything();
    let before = all(&tab);
    tab.act(MineAction::Rename(tab.id_of(Kind::Game), "My best".to_owned()));
    tab.act(MineAction::SetStarred(tab.id_of(Kind::Game), true));
    for item in &before {
        tab.act(MineAction::Delete(item.id.clone()));
    }
    assert_eq!(tab.app.mine().next_steps().undo.unwrap(), "the deletion of “Flat and low”");
    for (direction, expected) in [(Undo, before.clone()), (Redo, Vec::new())] {
        for _ in 0..before.len() + 2 {
            tab.act(MineAction::History(direction));
        }
        assert_eq!(all(&Tab::on(&tab.disk(), "#/mine")), expected);
    }
}

#[test]
fn only_plain_records_of_games_beyond_the_newest_give_way() {
    let mut tab = Tab::open("#/play");
    let play = |tab: &mut Tab, pieces: usize| {
        tab.act(PlayAction::Restart);
        tab.drop_pieces(pieces);
        tab.id_of(Kind::Game)
    };
    let unfinished = play(&mut tab, 2);
    let [best, starred, named, plain] = [4, 1, 1, 1].map(|pieces| {
        let id = play(&mut tab, pieces);
        tab.act(PlayAction::GiveUp);
        id
    });
    tab.act(MineAction::SetStarred(starred.clone(), true));
    tab.act(MineAction::Rename(named.clone(), "Mine".to_owned()));
    let is_kept = |tab: &Tab, id: &str| tab.app.storage().get(id).is_some();
    for _ in 0..MAX_GAME_RECORDS {
        assert!(is_kept(&tab, &plain));
        play(&mut tab, 1);
        tab.act(PlayAction::GiveUp);
    }
    assert_eq!([unfinished, best, starred, named, plain].map(|id| is_kept(&tab, &id)), [true, true, true, true, false]);
}

#[test]
fn a_backup_holds_every_item_and_importing_it_twice_adds_nothing_twice() {
    let mut home = with_everything();
    home.act(SettingsAction::SetTheme(Theme::Dark));
    let mut away = Tab::open("#/mine");
    for added in ["9 items", "0 items"] {
        away.act(import(home.backup()));
        assert!(away.says(added), "{:?}", away.notices());
    }
    assert_eq!(all(&Tab::on(&away.disk(), "#/mine")), all(&home));
    assert_eq!(away.app.settings(), home.app.settings());
    away.act(SettingsAction::History(Undo));
    assert_eq!(away.app.settings().theme, Theme::Auto);
}

#[test]
fn an_older_backup_writes_over_nothing_and_leaves_the_front_page_alone() {
    let mut tab = Tab::owning("pieces=20", &[HEURISTIC]);
    let older = tab.backup();
    tab.set(FIRST, "v", 3.0);
    for _ in 0..2 {
        tab.act(import(older.clone()));
    }
    assert_eq!(tab.items(Kind::Arena).len(), 2);
    assert_eq!(Tab::on(&tab.disk(), "").specs(), tab.specs());
}

#[test]
fn a_backup_too_large_for_one_file_is_split_into_files_that_each_import() {
    let mut home = Tab::open("#/mine");
    let presets: Vec<_> =
        (0..2500).map(|number| serde_json::json!({ "name": number.to_string(), "agent": "linear" })).collect();
    home.act(import(serde_json::json!({ "format": "stacklab-backup", "version": 2, "presets": presets }).to_string()));
    let files = backup_in_parts(home.app.storage(), 100_000);
    assert_eq!(files[1].0, format!("stacklab-backup-2-of-{}.json", files.len()));

    let mut away = Tab::open("#/mine");
    for file in files.into_iter().rev() {
        assert!(file.1.len() < 102_000);
        away.act(SettingsAction::Import(vec![file]));
    }
    assert_eq!(all(&away).len(), 2500);
    assert_eq!(all(&away), all(&home));
}

#[test]
fn every_exported_item_imports_with_the_tables_that_it_uses() {
    let home = with_everything();
    for item in all(&home) {
        let mut away = Tab::open("#/mine");
        away.act(SettingsAction::Import(vec![export_item(&item, home.app.storage())]));
        let imported = &away.items(item.kind)[0];
        assert_eq!((&imported.title, &imported.value), (&item.title, &item.value));
        assert_eq!(away.tables().len(), usize::from(matches!(item.kind, Kind::Arena | Kind::Table)));
    }
}

#[test]
fn a_backups_seats_and_results_follow_a_table_whose_name_is_taken() {
    let mut home = Tab::owning("pieces=5", &[LEARNER, LINEAR]);
    home.act(import_table(FIRST, BRAIN));
    home.act(ArenaAction::HoldTournament);
    home.finish_run();
    let blank = LearnedTable::blank(brain::read(BRAIN).unwrap().kind());
    let mut tab = Tab::watching("seed=1", &[LEARNER]);
    tab.act(import_table(FIRST, &brain::write(&blank)));

    for _ in 0..2 {
        tab.act(import(home.backup()));
    }
    assert_eq!((tab.tables(), tab.items(Kind::Arena).len()), (vec![0, 20_000], 2));
    tab.go_to("#/arena");
    assert_eq!(tab.table(FIRST).unwrap().1, 20_000);
    tab.act(Action::OpenItem(tab.id_of(Kind::Result)));
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::Watch { lineup: 0, game: "0".to_owned() });
    assert_eq!(tab.table(FIRST).unwrap().1, 20_000);
}
