//! A class's tournament.

use super::formula::formula;
use super::tab::Tab;
use crate::session::lab::{FormField, LabAction};
use crate::session::setups::ArenaSetup;

#[test]
fn bad_lines_are_named_and_the_rest_still_play() {
    let tidy = formula("score = -holes - landing").with_name(Some("Tidy"));
    let link = ArenaSetup::link_to_agent(&tidy);
    let roster = format!("=Ada: formula:text=max_height\nBob: heuristik\nhttps://example.org/{link}\n");
    let mut tab = Tab::open("#/lab?job=class&games=3&cap=20");
    assert!(tab.refusal(LabAction::Run).contains("at least 2 entrants"));
    tab.act(LabAction::SetField(FormField::Roster, roster));
    tab.act(LabAction::Run);
    tab.finish_run();
    tab.reload();

    let report = tab.run().report();
    assert!(report.findings.last().unwrap().starts_with("Left out line 2 (`Bob`)"), "{:?}", report.findings);
    let csv = report.sheet.to_csv();
    let names: Vec<&str> = csv.lines().map(|line| line.split(',').nth(1).unwrap().trim_matches('"')).collect();
    assert_eq!(names[1..], ["Tidy", "'=Ada"]);
}

#[test]
fn a_lead_that_could_be_luck_comes_with_what_to_do() {
    let mut tab = Tab::open("#/lab?job=class&games=3&cap=40");
    tab.act(LabAction::SetField(FormField::Roster, "Ada: linear\nBo: heuristic:depth=1,h=0,c=0".to_owned()));
    tab.act(LabAction::Run);
    tab.finish_run();
    let verdict = &tab.run().report().findings[0];
    assert!(verdict.ends_with("could be luck. Play more seeds to find out."), "{verdict}");
}
