//! Ways in which a visitor's work was once lost without a word.

use strum::VariantArray;

use super::disk::Disk;
use super::formula::formula;
use super::tab::{BRAIN, FIRST, HEURISTIC, LEARNER, LINEAR, Tab, import, import_table, save_as, switch_to};
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::{Action, Page};
use crate::session::arena::ArenaAction;
use crate::session::authoring::AuthorAction;
use crate::session::controls::{Control, Handling};
use crate::session::history::Direction::{Redo, Undo};
use crate::session::lab::{FormField, LabAction};
use crate::session::learn::Chapter;
use crate::session::mine::MineAction;
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::setups::{ArenaSetup, Mode, Pace};
use crate::session::storage::{Formula, Kind};

/// What a new tab finds in Mine, the latest first.
fn titles_in_mine(disk: &Disk, kind: Kind) -> Vec<String> {
    Tab::on(disk, "#/mine").titles(kind)
}

fn start(tab: &mut Tab, mode: Mode, pieces: usize) {
    tab.act(PlayAction::SetMode(mode));
    tab.act(PlayAction::Restart);
    tab.drop_pieces(pieces);
}

fn write_formula(tab: &mut Tab, text: &str) {
    tab.act(ArenaAction::Edit(FIRST, switch_to("formula")));
    tab.type_formula(FIRST, text);
}

#[test]
fn one_practice_is_one_item_however_often_it_tops_out() {
    let mut tab = Tab::open("#/play");
    start(&mut tab, Mode::Sprint, 30);
    start(&mut tab, Mode::Practice, 30);
    for _ in 0..20 {
        assert!(tab.game().result().is_some());
        tab.act(PlayAction::History(Undo));
        tab.drop_pieces(1);
    }
    assert_eq!(titles_in_mine(&tab.disk(), Kind::Game), ["Practice", "Sprint"]);
    assert_eq!(tab.replays()[0].title, "Sprint");
}

#[test]
fn a_best_outlasts_many_quick_games() {
    let mut tab = Tab::open("#/play");
    start(&mut tab, Mode::Marathon, 30);
    let best = tab.id_of(Kind::Game);
    for _ in 0..20 {
        start(&mut tab, Mode::Marathon, 1);
        tab.act(PlayAction::GiveUp);
    }
    tab.reload();
    assert_eq!(tab.replays().len(), 21);
    tab.act(Action::OpenItem(best));
    let score = tab.app.replay().viewer().unwrap().played().boards[0].record.game().score();
    assert_eq!(Some(score), tab.app.settings().bests.marathon_score);
}

#[test]
fn a_tune_outlasts_many_comparisons() {
    let effort = "generations=1&population=4&games=1&test=2&cap=10";
    let mut tab = Tab::having_run(&format!("job=tune&agent={HEURISTIC}&rules=research:height=6&{effort}"));
    let (tune, found) = (tab.id_of(Kind::Result), tab.run_json());
    for seed in 0..12 {
        tab.go_to(&format!("#/lab?agent={LINEAR}&games=1&cap=5&seed={seed}"));
        tab.act(LabAction::Run);
        tab.finish_run();
    }
    tab.reload();
    tab.act(Action::OpenItem(tune));
    assert_eq!(tab.run_json(), found);
}

#[test]
fn a_short_unfinished_game_stays_among_longer_ones_until_it_is_deleted() {
    let mut tab = Tab::open("#/play");
    for pieces in [7, 7, 7, 7, 7, 7, 7, 5] {
        start(&mut tab, Mode::Marathon, pieces);
    }
    let short = tab.id_of(Kind::Game);
    tab.tap(Control::Restart);
    tab.reload();
    tab.act(Action::OpenItem(short.clone()));
    assert_eq!(tab.pieces(), [5]);
    assert_eq!(tab.resumable_games().len(), 8);

    start(&mut tab, Mode::Sprint, 0);
    tab.act(MineAction::Delete(short.clone()));
    tab.reload();
    assert!(tab.app.storage().get(&short).is_none());
}

#[test]
fn a_practice_keeps_its_board_and_its_moves_after_a_top_out_and_after_same_pieces() {
    let mut tab = Tab::open("#/play?mode=practice");
    tab.act(PlayAction::Load("XXXX..XXXX".to_owned()));
    let board = tab.game().seat().game().board;
    tab.drop_pieces(30);
    let pieces = tab.pieces()[0];
    tab.reload();
    assert!(tab.game().result().is_some());
    tab.act(PlayAction::History(Undo));
    assert_eq!(tab.pieces(), [pieces - 1]);

    tab.act(PlayAction::Restart);
    let practice = tab.id_of(Kind::Game);
    tab.act(PlayAction::SetMode(Mode::Sprint));
    tab.reload();
    tab.act(Action::OpenItem(practice));
    assert_eq!(tab.game().seat().game().board, board);
    for _ in 0..pieces {
        tab.act(PlayAction::History(Redo));
    }
    assert_eq!(tab.pieces(), [pieces]);
}

#[test]
fn a_formula_outlasts_its_tab_and_typing_in_another() {
    let mut one = Tab::open("");
    write_formula(&mut one, "# First\nscore = -holes");
    let mut other = Tab::on(&one.disk(), "");
    other.type_formula(FIRST, "# Other\nscore = -holes");
    drop(other);
    one.type_formula(FIRST, "# First\nscore = -holes - 1");
    assert_eq!(titles_in_mine(&one.disk(), Kind::Formula), ["First", "Other"]);
}

#[test]
fn a_formula_outlasts_the_choice_of_another_agent() {
    let mut tab = Tab::open("");
    write_formula(&mut tab, "# Mine\nscore = -holes");
    tab.act(ArenaAction::Edit(FIRST, switch_to("linear")));
    tab.reload();
    tab.act(ArenaAction::Edit(FIRST, switch_to("formula")));
    tab.act(Action::OpenItem(tab.id_of(Kind::Formula)));
    assert_eq!(tab.specs(), [formula("# Mine\nscore = -holes")]);
}

#[test]
fn formulas_that_are_written_in_a_link_or_twice_in_one_task_all_stay() {
    let mut tab = Tab::watching("seed=3", &["formula"]);
    tab.type_formula(FIRST, "# Link\nscore = -holes");
    for title in ["Once", "Twice"] {
        tab.go_to(&Chapter::VARIANTS[0].arena_link().to_string());
        tab.act(ArenaAction::Edit(FIRST, switch_to("formula")));
        let start = tab.specs()[0].source().unwrap().to_owned();
        tab.type_formula(FIRST, &format!("# {title}\n{start}"));
    }
    assert_eq!(titles_in_mine(&tab.disk(), Kind::Formula), ["Twice", "Once", "Link"]);
    assert_eq!(titles_in_mine(&tab.disk(), Kind::Arena).len(), 3);
}

#[test]
fn undo_takes_back_only_what_its_own_tab_did() {
    for has_heard in [false, true] {
        let mut one = Tab::owning("pieces=20", &[HEURISTIC]);
        one.set(FIRST, "h", 5.0);
        let mut other = Tab::on(&one.disk(), "");
        other.act(ArenaAction::AddSeat);
        other.act(ArenaAction::Edit(other.arena().focus(), AgentEdit::Replace(formula("score = -holes"))));
        let others = other.specs();
        if has_heard {
            one.hear_other_tabs();
        }
        one.act(ArenaAction::History(Undo));
        other.hear_other_tabs();
        assert_eq!(one.specs(), [spec(HEURISTIC)]);
        assert_eq!(other.specs(), others);

        let mut fresh = Tab::on(&one.disk(), "#/mine");
        let mut kept = Vec::new();
        for item in fresh.items(Kind::Arena) {
            fresh.act(Action::OpenItem(item.id));
            kept.push(fresh.specs());
        }
        assert_eq!(kept, [one.specs(), others]);
    }
}

#[test]
fn a_change_in_a_lessons_task_leaves_the_front_page_alone() {
    for chapter in Chapter::VARIANTS {
        let mut tab = Tab::open(&chapter.arena_link().to_string());
        tab.act(ArenaAction::SetPieces("77".to_owned()));
        tab.reload();
        tab.act(ArenaAction::SetPieces("78".to_owned()));
        tab.go_to("#/arena");
        assert_eq!(tab.arena().arena_setup(), ArenaSetup::default());
        assert_eq!(Tab::on(&tab.disk(), "").arena().arena_setup(), ArenaSetup::default());
        assert_eq!(tab.items(Kind::Arena).len(), 1);
    }
}

#[test]
fn a_change_after_back_is_kept_and_so_is_the_one_before() {
    let mut tab = Tab::owning("pieces=20", &[HEURISTIC]);
    tab.act(ArenaAction::NewSeed);
    tab.set(FIRST, "h", 5.0);
    tab.go_back();
    tab.set(FIRST, "v", 3.0);
    let mut fresh = Tab::on(&tab.disk(), "");
    assert_eq!(fresh.specs(), [spec("heuristic:v=3,depth=1")]);
    fresh.act(Action::OpenItem(fresh.items(Kind::Arena)[1].id.clone()));
    assert_eq!(fresh.specs(), [spec("heuristic:h=5,depth=1")]);
}

#[test]
fn a_roster_stays_beside_that_of_a_link_and_one_that_is_pasted_over_it() {
    let mut tab = Tab::open("#/lab?job=class");
    tab.act(LabAction::SetField(FormField::Roster, "Ada: heuristic\nBob: linear".to_owned()));
    tab.go_to("#/lab?job=class&roster=Cy:%20linear%0ADi:%20heuristic");
    tab.act(LabAction::SetField(FormField::Games, "7".to_owned()));
    tab.act(LabAction::SetField(FormField::Roster, "Eve: substate\nFay: substate".to_owned()));
    assert_eq!(titles_in_mine(&tab.disk(), Kind::Roster), ["Class: Eve, Fay", "Class: Cy, Di", "Class: Ada, Bob"]);
}

#[test]
fn the_latest_choices_of_play_hold_over_those_of_an_unfinished_game() {
    let mut tab = Tab::open("#/play");
    tab.act(PlayAction::SetSeed("7".to_owned()));
    start(&mut tab, Mode::Marathon, 3);
    tab.act(PlayAction::SetMode(Mode::Versus));
    tab.act(PlayAction::SetSeed(String::new()));
    tab.act(PlayAction::EditAgent(AgentEdit::Replace(spec(LINEAR))));
    tab.act(PlayAction::SetPace(Pace::Expert));
    tab.act(PlayAction::Start);
    tab.frame(0.0);
    tab.drop_pieces(1);
    tab.act(PlayAction::GiveUp);
    let latest = tab.game().setup().clone();

    let mut imported = Tab::open("#/settings");
    imported.act(import(tab.backup()));
    imported.go_to(&imported.app.address_of(Page::Play));
    for mut tab in [Tab::on(&tab.disk(), "#/play"), imported] {
        assert_eq!(tab.game().setup(), &latest);
        tab.act(PlayAction::EditAgent(switch_to("substate")));
        assert_eq!(Tab::on(&tab.disk(), "#/play").game().setup().agent, spec("substate"));
    }
}

#[test]
fn an_attempt_at_a_challenge_outlasts_a_reload() {
    let judgement = |tab: &mut Tab| {
        tab.until(|tab| !tab.arena().attempt().unwrap().is_running());
        tab.arena().attempt().unwrap().job().sentence()
    };
    let mut tab = Tab::open("#/arena?challenge=two&seat=formula:text=max_height");
    tab.act(ArenaAction::Judge);
    let before = judgement(&mut tab);
    tab.reload();
    assert_eq!(judgement(&mut tab), before);
}

#[test]
fn an_imported_table_keeps_its_name() {
    let mut tab = Tab::watching("seed=1", &[LEARNER]);
    tab.act(import_table(FIRST, BRAIN));
    assert_eq!(tab.table(FIRST).unwrap().0, "my-table.brain");
    assert_eq!(titles_in_mine(&tab.disk(), Kind::Table), ["my-table.brain"]);
}

#[test]
fn saving_a_formula_that_is_not_valid_says_why_not_and_keeps_its_text() {
    let mut tab = Tab::watching("seed=1", &["formula"]);
    tab.type_formula(FIRST, "score = (");
    let save = AuthorAction::SaveAs {
        place: Some("arena-0".to_owned()),
        agent: tab.specs().remove(0),
        name: "Ada".to_owned(),
    };
    assert!(tab.refusal(save).contains("has an error"));
    assert!(tab.items(Kind::Agent).is_empty());
    assert_eq!(tab.items(Kind::Formula)[0].read::<Formula>().unwrap().text, "score = (");
}

#[test]
fn resetting_the_handling_leaves_the_keys_and_its_undo_brings_back_only_the_handling() {
    let mut tab = Tab::open("#/play");
    tab.act(SettingsAction::Bind { control: Control::Hold, slot: 0, code: "KeyQ".to_owned() });
    tab.act(SettingsAction::SetHandling(Handling::Das, 90.0));
    let own = tab.app.settings().controls.clone();
    tab.act(SettingsAction::ResetHandling);
    assert_eq!(tab.app.settings().controls.timing(Handling::Das), 167);
    assert_eq!(tab.app.settings().controls.control("KeyQ"), Some(Control::Hold));

    tab.act(save_as("Ada", LINEAR));
    tab.act(MineAction::Delete(tab.id_of(Kind::Agent)));
    assert_eq!(tab.app.settings_view().next_steps().undo.unwrap(), "the reset of the handling");
    tab.act(SettingsAction::History(Undo));
    assert_eq!(tab.app.settings().controls, own);
    assert!(tab.items(Kind::Agent).is_empty());
}

#[test]
fn undoing_a_change_to_how_a_seat_learns_undoes_all_of_it() {
    let mut tab = Tab::owning("pieces=20&speed=2", &[LEARNER]);
    let before = tab.arena().arena_setup();
    tab.set(FIRST, "range", 3.0);
    let after = tab.arena().arena_setup();
    tab.act(ArenaAction::History(Undo));
    assert_eq!(tab.arena().arena_setup(), before);
    tab.act(ArenaAction::History(Redo));
    assert_eq!(Tab::on(&tab.disk(), "").arena().arena_setup(), after);
}
