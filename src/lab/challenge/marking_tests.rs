use serde_json::{Value, json};

use super::{Assignment, HandIn, Marking};
use crate::formats::roster;
use crate::lab::testing::{complete, complete_in_disorder, play, setup};
use crate::lab::{Job, Setup};

fn marking(assignment: &str, roster: &str, seed: Option<u64>) -> Marking {
    let hand_ins = HandIn::all_of(&roster::parse(roster).unwrap());
    Marking::new(Assignment::parse(assignment).unwrap(), hand_ins, 20, seed).unwrap()
}

fn marks(assignment: &str, roster: &str) -> Vec<Value> {
    let mut job = marking(assignment, roster, Some(2024));
    complete(job.schedule());
    job.json()["standings"].as_array().unwrap().clone()
}

fn column(marks: &[Value], key: &str) -> Value {
    marks.iter().map(|mark| mark[key].clone()).collect()
}

const WEAK: &str = "linear:preset=dellacherie,holes=3,lookahead=0,hold=off";
const STRONG: &str = "linear:lookahead=0,hold=off";

#[test]
fn only_an_agent_that_clearly_beats_the_start_passes_a_contest_and_every_pupil_has_a_row() {
    let assignment = format!("https://example.org/#/arena?contest=open&rules=research:height=6&pieces=500&seat={WEAK}");
    let roster = format!("Idle: {WEAK}\nAda: {STRONG}\nTwin: {STRONG}\nSly: planner\nOops: linear:hoels=1");
    let marks = marks(&assignment, &roster);
    assert_eq!(column(&marks, "name"), json!(["Ada", "Twin", "Idle", "Sly", "Oops"]));
    assert_eq!(column(&marks, "place"), json!([1, 1, 3, null, null]));
    assert_eq!(column(&marks, "pass"), json!([true, true, false, false, false]));
    assert!(marks[3]["note"].as_str().unwrap().contains("not for `planner`"));
    assert!(marks[4]["note"].as_str().unwrap().contains("did you mean `holes`"));
    let alone = play(STRONG, setup("research:height=6", 20, 500)).1.mean_lines;
    assert!((marks[0]["figure"].as_f64().unwrap() - alone).abs() < 1e-9);
}

#[test]
fn in_a_dig_race_the_fewest_pieces_come_first() {
    let assignment = format!("#/arena?rules=guideline:dig=4&pieces=60&seat={WEAK}");
    let marks = marks(&assignment, &format!("Idle: {WEAK}\nAda: {STRONG}"));
    assert_eq!(column(&marks, "name"), json!(["Ada", "Idle"]));
    assert_eq!(column(&marks, "pass"), json!([true, false]));
    assert!(marks[0]["figure"].as_f64() < marks[1]["figure"].as_f64());
}

#[test]
fn battles_are_against_the_start_and_give_the_same_marks_in_any_order_of_tasks() {
    let assignment = format!("#/arena?contest=battle&pieces=60&seat={STRONG}&seat={WEAK},called=To%2520beat");
    let roster = format!("Idle: {WEAK}\nAda: {STRONG}");
    let marks = marks(&assignment, &roster);
    assert_eq!(column(&marks, "name"), json!(["Ada", "Idle"]));
    assert_eq!(column(&marks, "pass"), json!([true, false]));
    let mut shuffled = marking(&assignment, &roster, Some(2024));
    complete_in_disorder(shuffled.schedule());
    assert_eq!(shuffled.json()["standings"], json!(marks));
}

#[test]
fn a_challenge_keeps_its_goal_and_its_limits_and_takes_a_links_first_seat() {
    let link = |settings| format!("#/arena?challenge=greed&seat=heuristic:v=25,hold=on,{settings}&seat=linear");
    let roster = format!("Ada: {}\nBo: {}\nSly: {}", link("greed=50"), link("greed=0"), link("h=3"));
    let marks = marks("#/arena?challenge=greed", &roster);
    assert_eq!(column(&marks, "pass"), json!([true, false, false]));
    assert!(marks[0]["ci95"][0].as_f64().unwrap() > 50_000.0);
    assert!(marks[2]["note"].as_str().unwrap().contains("changes only `greed`"));
}

#[test]
fn the_seed_follows_from_every_agent_that_was_handed_in_and_from_nothing_else() {
    let seed = |roster| marking("#/arena?seed=1&seat=heuristic", roster, None).setup().seed;
    let first = seed("Ada: heuristic:v=1\nBo: heuristic:v=2");
    assert_ne!(first, Setup::DEFAULT_SEED);
    assert_ne!(first, seed("Ada: heuristic:v=1\nBo: heuristic:v=3"));
    assert_eq!(first, seed("B: heuristic:v=2\nA: heuristic:v=1"));
}

#[test]
fn a_link_that_is_no_assignment_is_refused_by_name() {
    let cases = [
        ("greed", "a link to the arena"),
        ("#/play?agent=linear", "a link to the arena"),
        ("#/arena?contest=race", "no agent to start from"),
        ("#/arena?contest=open&pieces=250001&seat=linear", "from 1 to 250"),
        ("#/arena?challenge=gred", "did you mean `greed`"),
    ];
    for (link, cause) in cases {
        let error = Assignment::parse(link).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
