//! What is played where the user has not said, and what is said where there is no answer.

use serde_json::json;

use crate::lab::compare::Compare;
use crate::lab::defaults::{Purpose, Request};
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::testing::{complete, players, run_task, setup, spec, tune_for_lifetime};
use crate::lab::tune::{Tune, TuneOptions};
use crate::lab::yokota::Yokota;
use crate::lab::{Job, Measure, Setup};
use crate::text::brief;

/// The rules, measure, cap and games of a comparison of this agent.
fn settled(request: Request, agent: &str) -> String {
    let (setup, measure) = request.settle(Purpose::Compare, &players(&[agent]));
    format!("{} {measure} {} {}", setup.rules, setup.max_pieces.unwrap_or(0), setup.games)
}

#[test]
fn what_is_left_open_is_picked_and_what_is_given_stays() {
    let nothing = Request::default;
    let under = |rules: &str| Request { rules: Some(rules.parse().unwrap()), ..nothing() };
    let cases = [
        (nothing(), "guideline score 150 200"),
        (Request { max_pieces: Some(80), games: Some(3), ..nothing() }, "guideline score 80 3"),
        (Request { max_pieces: Some(0), ..nothing() }, "guideline:rising=on pieces 0 200"),
        (Request { measure: Some(Measure::Lines), ..nothing() }, "guideline:rising=on lines 10000 200"),
        (Request { measure: Some(Measure::Attack), ..nothing() }, "guideline attack 10000 200"),
        (under("guideline"), "guideline lines 10000 200"),
        (under("research:height=8"), "research:height=8 lines 0 200"),
        (under("guideline:rising=on"), "guideline:rising=on pieces 10000 200"),
        (under("guideline:dig=18"), "guideline:dig=18 pieces 10000 200"),
    ];
    for (request, expected) in cases {
        assert_eq!(settled(request, "linear"), expected);
    }
    assert_eq!(settled(nothing(), "planner"), "guideline score 150 12");
    assert_eq!(nothing().settle(Purpose::Run, &players(&["planner"])).0.max_pieces, Some(1000));
}

#[test]
fn a_tuning_that_cannot_rank_its_first_generation_stops_and_offers_no_weights() {
    let start = spec("linear:lookahead=0");
    let plan = TuneOptions { generations: 1000, population: 8, spread: 0.01, ..TuneOptions::default() };
    let mut job = Tune::new(setup("guideline", 1000, 60), start.clone(), plan).unwrap();
    complete(&mut job);
    let (json, report) = (job.json(), job.report());
    assert_eq!(json["verdict"], "capped");
    assert_eq!(json["agent"], start.to_string());
    assert_eq!(report.tuned, None);
    assert!(report.findings[0].is_capped(), "{:?}", report.findings);
}

#[test]
fn weights_that_are_not_shown_to_be_better_are_not_offered() {
    let plan = TuneOptions { generations: 1, population: 4, test_games: 4, ..TuneOptions::default() };
    let mut job = Tune::new(setup("research:height=6", 2, 500), spec("heuristic"), plan).unwrap();
    complete(&mut job);
    assert_eq!(job.json()["improved"], false);
    assert_eq!(job.json()["agent"], "heuristic");
    assert!(job.report().findings[1].to_string().starts_with("No weights"), "{:?}", job.report().findings);
}

#[test]
fn bounds_of_a_lifetime_do_not_steer_a_tuning() {
    let plan = TuneOptions { generations: 1, population: 4, spread: 0.01, ..TuneOptions::default() };
    let mut job = tune_for_lifetime("guideline", "linear", plan, 10).unwrap();
    for _ in 0..4 {
        let (id, task) = job.schedule().next_task().unwrap();
        job.schedule().finish_task(id, run_task(task));
    }
    assert_eq!(job.json()["curve"][0]["generation"], 1);
    assert_eq!(job.json()["test"][0]["agent"], "linear");
}

#[test]
fn a_sweep_shows_as_many_digits_as_tell_its_values_apart() {
    let shown = |values: &str| {
        let axis = Axis::parse(&spec("linear"), &format!("holes={values}")).unwrap();
        let job = Sweep::new(setup("research", 1, 1), spec("linear").into(), vec![axis], Measure::Lines).unwrap();
        job.report().sheet.rows.iter().map(|row| row[0].to_string()).collect::<Vec<_>>()
    };
    assert_eq!(shown("-0.004:0.004:5"), ["-0.004", "-0.002", "0.000", "0.002", "0.004"]);
    assert_eq!(shown("0:10:4"), ["0.00", "3.33", "6.67", "10.00"]);
    assert_eq!(shown("20.001,20.002"), ["20.001", "20.002"]);
}

#[test]
fn a_sweep_tries_fewer_values_where_each_needs_a_training() {
    let rows = |agent: &str| {
        let axis = Axis::parse(&spec(agent), &Axis::default_key(&spec(agent)).unwrap()).unwrap();
        let job = Sweep::new(setup("research", 1, 1), spec(agent).into(), vec![axis], Measure::Lines).unwrap();
        job.report().sheet.rows.len()
    };
    assert_eq!(["heuristic", "substate"].map(rows), [7, 3]);
}

#[test]
fn a_sweep_of_settings_that_play_alike_calls_none_the_best() {
    let axis = Axis::parse(&spec("heuristic"), "h=11,11").unwrap();
    let games = setup("research:height=6", 3, 10_000);
    let mut job = Sweep::new(games, spec("heuristic").into(), vec![axis], Measure::Lines).unwrap();
    complete(job.schedule());
    assert!(
        job.report().findings[0].to_string().starts_with("All settings tie by mean lines"),
        "{:?}",
        job.report().findings
    );
}

#[test]
fn a_comparison_states_only_the_interval_that_its_verdict_used() {
    let compare = |games| {
        let agents = players(&["linear:lookahead=0", "heuristic"]);
        let mut job = Compare::new(setup("research:height=7", games, 10_000), &agents, Measure::Lines);
        complete(&mut job.grid);
        (job.report().findings[0].to_string(), job.json())
    };
    for games in [2, 4] {
        let (finding, json) = compare(games);
        assert_eq!(json["anytime95"], json!(null));
        assert!(finding.contains("at least 5 games"), "{finding}");
        assert!(!finding.contains("95%"), "{finding}");
    }
    let (finding, json) = compare(5);
    let [low, high] = [0, 1].map(|end| brief(json["anytime95"][end].as_f64().unwrap()));
    assert!(finding.contains(&format!("(95%: {low} to {high})")), "{finding}");
}

#[test]
fn the_finding_on_yokotas_table_comes_from_the_games() {
    let findings = |max_pieces| {
        let mut job = Yokota::new(Setup { max_pieces: Some(max_pieces), ..Yokota::setup(1) }).unwrap();
        assert!(job.report().findings.is_empty());
        complete(job.schedule());
        (job.report().findings, job.json())
    };
    assert!(findings(3).0[0].is_capped());

    let (words, json) = findings(1000);
    let is_within = |setting: &&serde_json::Value| {
        let Some(his) = setting["published_lines"].as_array() else { return false };
        let lines = setting["games"][0]["lines"].as_u64();
        his.iter().any(|his| his.as_u64() <= lines) && his.iter().any(|his| his.as_u64() >= lines)
    };
    let within = json["settings"].as_array().unwrap().iter().filter(is_within).count();
    assert!(words[0].to_string().contains(&format!("for {within} of the 22 settings.")), "{words:?}");
}
