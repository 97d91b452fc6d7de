//! The ladder: fresh seeds, kept passes, and the links that check them and that dare others.

use super::formula::formula;
use super::tab::{FIRST, SECOND, Tab, import};
use crate::agents::spec_text::opening_seats;
use crate::engine::Contest;
use crate::lab::challenge::{Challenge, Status};
use crate::session::arena::{ArenaAction, Pass, has_passed, next_challenge};
use crate::session::storage::Kind;

fn challenge(id: &str) -> &'static Challenge {
    Challenge::find(id).unwrap()
}

fn await_judgement(tab: &mut Tab) -> (Status, String) {
    tab.until(|tab| !tab.arena().attempt().unwrap().is_running());
    let attempt = tab.arena().attempt().unwrap().job();
    (attempt.judgement().status, attempt.sentence())
}

fn judge(tab: &mut Tab) -> (Status, String) {
    tab.act(ArenaAction::Judge);
    await_judgement(tab)
}

/// A tab whose visitor has just passed a challenge.
fn having_passed() -> Tab {
    let mut tab = Tab::open("#/arena?challenge=burn&speed=0.25");
    tab.set(FIRST, "burn", 1.5);
    assert_eq!(judge(&mut tab).0, Status::Passed);
    tab
}

#[test]
fn the_first_challenge_is_the_opening_round_with_the_sliders_as_they_are() {
    let mut tab = Tab::open("");
    tab.set(FIRST, "v", 20.0);
    tab.act(ArenaAction::OpenChallenge(next_challenge(None, tab.app.storage()).unwrap()));
    let mut seats = opening_seats();
    seats[0] = seats[0].with("v", 20.0).unwrap();
    assert_eq!(tab.specs(), seats);
    assert_eq!(tab.arena().challenge().unwrap().challenge.id, "half");
    tab.go_to("#/arena");
    assert!(tab.arena().challenge().is_none(), "the front page stays as it was");
}

#[test]
fn a_challenge_brings_its_formula_unless_the_visitor_has_one() {
    let mut tab = Tab::open("#/arena?challenge=two");
    assert_eq!(tab.specs(), [challenge("two").start()]);
    tab.act(ArenaAction::OpenChallenge(challenge("scratch")));
    assert_eq!(tab.specs(), [challenge("scratch").start()]);

    tab.type_formula(FIRST, "score = -holes");
    assert!(tab.refusal(ArenaAction::Judge).contains("holes"));
    tab.act(ArenaAction::OpenChallenge(challenge("two")));
    assert_eq!(tab.specs(), [formula("score = -holes")]);
}

#[test]
fn each_attempt_has_a_fresh_seed_and_a_failure_is_no_pass() {
    let mut tab = Tab::open("#/arena?challenge=two&seat=formula:text=max_height");
    assert_eq!(judge(&mut tab).0, Status::Failed);
    let first = tab.app.address();
    judge(&mut tab);
    assert_ne!(tab.app.address(), first);
    assert_eq!(tab.items(Kind::Pass).len(), 0);
}

#[test]
fn a_pass_is_kept_and_the_address_checks_it_elsewhere_without_earning_it() {
    let mut tab = having_passed();
    let (judgement, shared) = (await_judgement(&mut tab), tab.app.link_of(tab.app.page()));
    tab.reload();
    assert_eq!(await_judgement(&mut tab), judgement);
    assert!(has_passed(challenge("burn"), tab.app.storage()));
    assert_eq!(next_challenge(Some(challenge("ceiling")), tab.app.storage()), Some(challenge("reward")));

    let pass: Pass = tab.items(Kind::Pass)[0].read().unwrap();
    for link in [shared, pass.link] {
        let mut friend = Tab::open(&link);
        assert_eq!(await_judgement(&mut friend), judgement);
        assert_eq!(friend.items(Kind::Pass).len(), 0);
        friend.set(FIRST, "burn", 3.0);
        assert!(friend.arena().attempt().is_none());
        assert!(!friend.app.address().contains("judged"));
    }
}

#[test]
fn a_link_to_beat_an_agent_seats_it_against_its_readers() {
    let tab = having_passed();
    let link = tab.arena().link_to_beat().unwrap().to_string();
    let to_beat = tab.specs()[0].with_name(Some("To beat"));

    let mut newcomer = Tab::open(&link);
    assert_eq!(newcomer.specs(), [challenge("burn").start(), to_beat.clone()]);
    assert_eq!(judge(&mut newcomer).0, Status::Failed);

    let mut rival = Tab::open("#/settings");
    rival.act(import(tab.backup()));
    rival.go_to(&link);
    assert_eq!(rival.specs(), [tab.specs()[0].clone(), to_beat]);
}

#[test]
fn another_contest_or_rival_is_no_longer_the_challenge() {
    let mut tab = Tab::open("#/arena?challenge=half");
    tab.act(ArenaAction::NewSeed);
    assert!(tab.arena().challenge().is_some());
    tab.set(SECOND, "ceiling", 4.0);
    assert!(tab.arena().challenge().is_none());
    assert!(tab.says("this is no longer one"));
    tab.go_to("#/arena?challenge=half");
    tab.act(ArenaAction::SetContest(Contest::Survival));
    assert!(tab.arena().challenge().is_none());
}

#[test]
fn a_stored_link_to_the_labs_challenge_plays_the_same_games() {
    let mut tab = Tab::open("#/lab?job=challenge&challenge=outlast&agent=formula:example=dellacherie&seed=7");
    assert_eq!(await_judgement(&mut tab).0, Status::Passed);
    assert_eq!(tab.arena().challenge().unwrap().judged, Some(7));
}
