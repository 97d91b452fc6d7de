//! Challenges: fresh seeds, kept passes, and the links that check them.

use super::formula::formula;
use super::tab::Tab;
use crate::agents::AgentSpec;
use crate::lab::challenge::{Challenge, Status};
use crate::session::agent_edit::AgentEdit;
use crate::session::lab::{Field, Form, LabAction};
use crate::session::settings::SettingsAction;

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
    tab.go_to(&Form::challenge_link(&own).to_string());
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
    assert_eq!(friend.app.lab().form().field(Field::Seed), "");

    for _ in 0..2 {
        friend.act(SettingsAction::ImportBackup(tab.app.storage().export_backup().into_bytes()));
    }
    assert_eq!(friend.app.storage().passes().len(), 1);
}
