//! A class's tournament.

use super::formula::formula;
use super::tab::{FIRST, Tab};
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
    assert!(
        report.findings.last().unwrap().to_string().starts_with("Left out line 2 (`Bob`)"),
        "{:?}",
        report.findings
    );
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
    let verdict = &tab.run().report().findings[0].to_string();
    assert!(verdict.ends_with("could be luck. Play more seeds to find out."), "{verdict}");
}

const FORM_EXPORT: &str = "Horodateur,Adresse,Nom,Classe,Link\n\
    9:00,ada@example.org,Ada,7B,#/arena?seat=linear\n\
    9:05,bo@example.org,Bo,7C,#/arena?seat=heuristic:depth=1\n";

fn names(tab: &Tab) -> Vec<String> {
    let roster = tab.app.lab().form().class().roster.as_ref().unwrap();
    roster.entrants.iter().map(|entrant| entrant.name.clone()).collect()
}

#[test]
fn the_teacher_chooses_a_column_that_is_in_doubt_and_the_choice_ends_with_that_table() {
    let mut tab = Tab::open("#/lab?job=class&games=1&cap=5");
    tab.act(LabAction::SetField(FormField::Roster, FORM_EXPORT.to_owned()));
    assert!(tab.refusal(LabAction::Run).contains("could be in column 3 (`Nom`) or column 4 (`Classe`)"));
    assert_eq!(tab.app.lab().form().class().columns.agent, [4]);

    tab.act(LabAction::SetField(FormField::NameColumn, "3".to_owned()));
    tab.act(LabAction::Run);
    tab.finish_run();
    assert!(tab.run().command().contains("--agent linear --name Ada"), "{}", tab.run().command());

    tab.act(LabAction::SetField(FormField::Roster, "Name,Link,Class\nCy,linear,7B".to_owned()));
    assert_eq!(names(&tab), ["Cy"]);
}

#[test]
fn a_classs_link_holds_only_its_entrants_while_the_teacher_keeps_the_whole_table() {
    let mut tab = Tab::open("#/lab?job=class&games=1&cap=5");
    tab.act(LabAction::SetField(FormField::Roster, FORM_EXPORT.to_owned()));
    tab.act(LabAction::SetField(FormField::NameColumn, "3".to_owned()));
    tab.act(LabAction::Run);
    tab.finish_run();
    let link = tab.app.lab().form().link().to_string();
    assert!(!link.contains("example.org"), "{link}");
    assert!(!link.contains("7B"), "{link}");
    assert_eq!(names(&Tab::open(&link)), ["Ada", "Bo"]);

    tab.reload();
    assert_eq!(tab.app.lab().form().field(FormField::Roster), FORM_EXPORT);
    assert_eq!(tab.run().report().sheet.rows.len(), 2);
    assert!(!tab.app.lab().is_outdated());
}

#[test]
fn a_teachers_link_goes_to_pupils_whose_links_are_marked_on_another_seed() {
    let start = "linear:preset=dellacherie,holes=3,lookahead=0,hold=off";
    let teacher = Tab::watching("contest=open&rules=research:height=6&pieces=300", &[start, "heuristic"]);
    let assignment = teacher.arena().assignment_link().to_string();
    let idle = Tab::open(&assignment);
    let mut keen = Tab::open(&assignment);
    keen.set(FIRST, "holes", -4.0);

    let mut tab = Tab::open("#/lab?job=class");
    tab.act(LabAction::SetField(FormField::Roster, format!("Bo: {}\nAda: {}", idle.app.address(), keen.app.address())));
    tab.act(LabAction::SetField(FormField::Assignment, format!("https://example.org/{assignment}")));
    tab.reload();
    tab.act(LabAction::Run);
    tab.finish_run();
    let result = tab.run_json();
    assert_eq!((&result["rules"], &result["max_pieces"]), (&"research:height=6".into(), &300.into()));
    assert_eq!(result["seeds"], 200);
    assert_ne!(result["seed"], teacher.arena().setup().seed);
    let marks = &result["standings"];
    assert_eq!((&marks[0]["name"], &marks[0]["pass"]), (&"Ada".into(), &true.into()));
    assert_eq!((&marks[1]["name"], &marks[1]["pass"]), (&"Bo".into(), &false.into()));
}
