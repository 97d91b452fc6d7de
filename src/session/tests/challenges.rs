//! Challenges: fresh seeds, kept passes, and the links that check them.

use super::formula::formula;
use super::tab::Tab;
use crate::agents::AgentSpec;
use crate::lab::challenge::{Challenge, Status};
use crate::session::agent_edit::AgentEdit;
use crate::session::lab::{Form, FormField, Kind, LabAction};
use crate::session::settings::SettingsAction;
use crate::session::storage::DraftKey;

fn entered(tab: &Tab) -> (u32, AgentSpec) {
    tab.app.lab().form().agents().map(|(id, spec)| (id, spec.clone())).next().unwrap()
}

fn judge(tab: &mut Tab) -> Status {
    tab.act(LabAction::Run);
    tab.finish_run();
    tab.run().attempt().unwrap().judgement().status
}

#[test]
fn a_challenge_brings_its_formula_unless_the_visitor_has_one() {
    let [two, scratch] = ["two", "scratch"].map(|id| Challenge::find(id).unwrap());
    let mut tab = Tab::open("#/lab?job=challenge&challenge=two");
    assert_eq!(entered(&tab).1, two.start());
    tab.act(LabAction::ChooseChallenge(scratch));
    assert_eq!(entered(&tab).1, scratch.start());

    let own = formula("score = -holes");
    tab.go_to(&Form::link_for(Kind::Challenge, &own).to_string());
    tab.act(LabAction::ChooseChallenge(scratch));
    assert_eq!(entered(&tab).1, own);
    assert!(tab.refusal(LabAction::Run).contains("holes"));
}

#[test]
fn each_attempt_has_a_fresh_seed_and_a_failure_is_no_pass() {
    let mut tab = Tab::open("#/lab?job=challenge&challenge=two&agent=formula:text=max_height");
    assert_eq!(judge(&mut tab), Status::Failed);
    let first = tab.run().link().to_owned();
    assert!(!tab.app.lab().is_outdated());
    tab.act(LabAction::Run);
    assert_ne!(tab.run().link(), first);
    assert_eq!(tab.app.storage().passes().len(), 0);
}

#[test]
fn a_pass_is_kept_and_its_link_checks_it_elsewhere() {
    let mut tab = Tab::open("#/lab?job=challenge&challenge=outlast&agent=formula:example=dellacherie");
    assert_eq!(judge(&mut tab), Status::Passed);
    tab.reload();
    let pass = tab.app.storage().passes().iter().next().unwrap().1.clone();

    let mut friend = Tab::open(&pass.link);
    assert_eq!(judge(&mut friend), Status::Passed);
    assert_eq!(friend.run().report().findings, [pass.sentence]);
    assert_eq!(friend.app.storage().passes().len(), 0, "checking a pass earns none");
    friend.act(LabAction::EditAgent(entered(&friend).0, AgentEdit::Write("score = lines".to_owned())));
    assert_eq!(friend.app.lab().form().field(FormField::Seed), "");

    for _ in 0..2 {
        friend.act(SettingsAction::ImportBackup(tab.app.storage().export_backup().into_bytes()));
    }
    assert_eq!(friend.app.storage().passes().len(), 1);
}

fn write(tab: &mut Tab, text: &str) {
    tab.act(LabAction::EditAgent(entered(tab).0, AgentEdit::Write(text.to_owned())));
}

fn set_aside(tab: &Tab) -> Vec<String> {
    let drafts = tab.app.storage().drafts_besides(&DraftKey::aside(""));
    drafts.into_iter().map(|(_, draft)| draft.text.clone()).collect()
}

#[test]
fn a_formula_and_a_roster_outlast_a_reload_in_another_view_and_travel_in_a_backup() {
    let mut tab = Tab::open("#/lab?job=challenge");
    write(&mut tab, "score = -holes");
    tab.act(LabAction::Show(Kind::Class));
    tab.act(LabAction::SetField(FormField::Roster, "Ada: heuristic".to_owned()));
    tab.go_to("#/play");
    tab.reload();
    let mut elsewhere = Tab::open("#/settings");
    elsewhere.act(SettingsAction::ImportBackup(tab.app.storage().export_backup().into_bytes()));

    for mut tab in [tab, elsewhere] {
        tab.go_to("#/lab?job=challenge");
        assert_eq!(entered(&tab).1, formula("score = -holes"));
        tab.go_to("#/lab?job=class");
        assert_eq!(tab.app.lab().form().field(FormField::Roster), "Ada: heuristic");
    }
}

#[test]
fn a_backup_of_only_a_form_or_a_draft_says_when_storage_refused_it() {
    let mut home = Tab::open("#/lab?job=challenge");
    write(&mut home, "score = -holes");
    home.go_to(&Form::link_for(Kind::Challenge, &formula("score = lines")).to_string());
    write(&mut home, "score = 2 * lines");
    for left_out in ["forms", "drafts"] {
        let mut backup: serde_json::Value = serde_json::from_str(&home.app.storage().export_backup()).unwrap();
        backup["settings"] = serde_json::Value::Null;
        backup[left_out] = serde_json::json!([]);

        let mut away = Tab::open("#/settings");
        away.disk().set_full(true);
        away.act(SettingsAction::ImportBackup(backup.to_string().into_bytes()));
        assert!(away.says("only until you leave"), "without {left_out}: {:?}", away.notices());
    }
}

#[test]
fn a_formula_is_set_aside_when_an_edit_of_a_link_or_in_another_tab_takes_its_place() {
    let mut tab = Tab::open("#/lab?job=challenge");
    let mut other = Tab::on(&tab.disk(), "#/lab?job=challenge");
    write(&mut tab, "score = -hole_depth");
    write(&mut tab, "score = -holes");
    tab.go_to(&Form::link_for(Kind::Challenge, &formula("score = lines")).to_string());
    assert!(set_aside(&tab).is_empty());
    write(&mut tab, "score = 2 * lines");
    assert_eq!(set_aside(&tab), ["score = -holes"]);

    write(&mut other, "score = -landing");
    other.reload();
    assert!(set_aside(&other).contains(&"score = 2 * lines".to_owned()));

    let mut elsewhere = Tab::open("#/settings");
    elsewhere.act(SettingsAction::ImportBackup(other.app.storage().export_backup().into_bytes()));
    assert_eq!(set_aside(&elsewhere).len(), 2);
}
