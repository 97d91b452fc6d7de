//! Challenges: fresh seeds, kept passes, and the links that check them.

use super::formula::formula;
use super::tab::{Tab, import};
use crate::agents::AgentSpec;
use crate::lab::challenge::{Challenge, Status};
use crate::session::agent_edit::AgentEdit;
use crate::session::lab::{Form, FormField, Kind, LabAction, Pass};
use crate::session::storage;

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
    assert_eq!(tab.items(storage::Kind::Pass).len(), 0);
}

#[test]
fn a_pass_is_kept_and_its_link_checks_it_elsewhere() {
    let mut tab = Tab::open("#/lab?job=challenge&challenge=outlast&agent=formula:example=dellacherie");
    assert_eq!(judge(&mut tab), Status::Passed);
    tab.reload();
    let pass: Pass = tab.app.storage().tagged(storage::Kind::Pass, "outlast")[0].read().unwrap();

    let mut friend = Tab::open(&pass.link);
    assert_eq!(judge(&mut friend), Status::Passed);
    assert_eq!(friend.run().report().findings, [pass.sentence]);
    assert_eq!(friend.items(storage::Kind::Pass).len(), 0, "checking a pass earns none");
    friend.act(LabAction::EditAgent(entered(&friend).0, AgentEdit::Write("score = lines".to_owned())));
    assert_eq!(friend.app.lab().form().field(FormField::Seed), "");

    for _ in 0..2 {
        friend.act(import(tab.backup()));
    }
    assert_eq!(friend.items(storage::Kind::Pass).len(), 1);
}

fn write(tab: &mut Tab, text: &str) {
    tab.act(LabAction::EditAgent(entered(tab).0, AgentEdit::Write(text.to_owned())));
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
    elsewhere.act(import(tab.backup()));

    for mut tab in [tab, elsewhere] {
        tab.go_to("#/lab?job=challenge");
        assert_eq!(entered(&tab).1, formula("score = -holes"));
        tab.go_to("#/lab?job=class");
        assert_eq!(tab.app.lab().form().field(FormField::Roster), "Ada: heuristic");
    }
}
