//! The lab: running experiments, keeping their results, and following them up.

use std::collections::BTreeSet;

use super::disk::leaves;
use super::tab::{FIRST, HEURISTIC, LEARNER, LINEAR, THIRD, Tab};
use crate::engine::{Contest, Piece, Rules};
use crate::formats::sheet::Entry;
use crate::lab::Measure;
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::{Event, Page};
use crate::session::arena::{ArenaAction, Standings};
use crate::session::history::Direction;
use crate::session::lab::{FormField, Kind, LabAction, RunStatus, Topic};
use crate::session::setups::Speed;
use crate::session::storage;

const SHORT_BOARD: &str = "rules=research:height=6";

#[test]
fn an_experiment_carries_on_while_hidden_and_keeps_what_it_has_when_cancelled() {
    let mut tab = Tab::open(&format!("#/lab?games=100000&cap=10&agent={HEURISTIC}&agent={LINEAR}"));
    tab.act(LabAction::Run);
    tab.handle(Event::Hidden(true));
    tab.until(|tab| tab.run().progress() > 0.0);
    tab.act(LabAction::Cancel);
    let kept = tab.run_json();
    tab.wait(0.2);
    assert!(kept["agents"][0]["games_played"].as_u64() > Some(0));
    assert!(tab.workers.debts.is_empty());
    assert_eq!((tab.run().status(), tab.run_json()), (RunStatus::Cancelled, kept));
}

#[test]
fn a_tab_opens_its_running_experiment_or_else_its_first() {
    let mut tab = Tab::open("#/lab?job=match&games=1000");
    tab.act(LabAction::Run);
    tab.act(LabAction::Show(Kind::Train));
    assert_eq!(tab.app.lab().kind_for(Topic::Ranking), Kind::Match);
    assert_eq!(tab.app.lab().kind_for(Topic::Settings), Kind::Sweep);
}

#[test]
fn an_experiment_may_mix_agents_that_need_a_computed_table_with_others() {
    let mut tab = Tab::open(&format!("#/lab?games=60&cap=5&agent=pagerank:range=2&agent={HEURISTIC}"));
    tab.workers.build_tables = true;
    tab.act(LabAction::Run);
    tab.finish_run();
    assert_eq!(tab.run_json()["agents"][0]["games_played"], 60);
}

#[test]
fn a_setting_from_a_sweep_is_confirmed_on_another_seed_by_a_link_that_holds_it() {
    let mut tab = Tab::having_run(&format!("job=sweep&agent={HEURISTIC}&{SHORT_BOARD}&seed=4&x=h=0,11&games=3"));
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::CompareWithStart);
    let link = tab.app.address();
    assert!(
        link.contains(&format!("job=compare&agent=heuristic:h=0,depth=1&agent={HEURISTIC}&{SHORT_BOARD}")),
        "{link}"
    );
    assert!(link.contains("seed=5"), "{link}");
    tab.until(|tab| tab.run().progress() > 0.02);
    assert_eq!(tab.run_json()["verdict"], "worse");
}

fn tiny_tune(measure: &str) -> String {
    format!(
        "job=tune&agent={HEURISTIC}&{SHORT_BOARD}&measure={measure}&generations=1&population=4&games=1&test=2&cap=10"
    )
}

#[test]
fn a_tune_moves_only_the_weights_that_are_named_and_says_how() {
    let effort = "generations=3&population=10&games=5&test=2000";
    let tab = Tab::having_run(&format!("job=tune&agent={HEURISTIC},c=40&rules=research:height=6&keys=c&{effort}"));
    let tuned = tab.run_json()["agent"].as_str().unwrap().to_owned();
    let weight = tuned.strip_prefix("heuristic:c=").and_then(|rest| rest.strip_suffix(",depth=1")).expect(&tuned);
    assert_eq!(tab.run().report().findings[1].to_string(), format!("Weights: c 40 → {weight}."));
    assert!(tab.run().command().ends_with("--keys c"));
}

fn watch(lineup: usize, game: u64) -> LabAction {
    LabAction::Watch { lineup, game: game.to_string() }
}

/// Plays the game that the arena shows to its end, and goes back to the lab.
fn watch_to_the_end(tab: &mut Tab, action: LabAction) -> Standings {
    tab.act(action);
    tab.act(ArenaAction::SetSpeed(Speed::TOP));
    tab.finish_round();
    let result = tab.arena().round().standings();
    tab.go_back();
    result
}

#[test]
fn a_result_survives_a_reload_and_the_comparison_that_follows_it() {
    let mut tab = Tab::having_run(&tiny_tune("score"));
    let found = (leaves(tab.run().report()), tab.run_json());
    tab.reload();
    assert_eq!((leaves(tab.run().report()), tab.run_json()), found);
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::CompareWithStart);
    tab.finish_run();
    tab.reload();
    tab.go_back();
    assert_eq!((leaves(tab.run().report()), tab.items(storage::Kind::Result).len()), (found.0, 2));
}

#[test]
fn every_kind_of_result_reads_back_as_it_was_shown() {
    let short = format!("agent={HEURISTIC}&{SHORT_BOARD}");
    let experiments = [
        format!("job=compare&{short}&games=1"),
        format!("job=sweep&{short}&games=1&cap=5&x=h=0,11"),
        format!("job=sweep&{short}&games=2&cap=5&x=h=0,11&y=v=0,5"),
        format!("job=lifetime&{short}"),
        format!("job=train&agent={LEARNER}&pieces=60"),
        format!("job=match&{short}&agent={LINEAR}&games=1&cap=5"),
        "job=yokota&games=1".to_owned(),
    ];
    for experiment in experiments {
        let mut tab = Tab::open(&format!("#/lab?{experiment}"));
        tab.act(LabAction::Run);
        tab.until(|tab| tab.run().progress() > 0.0);
        tab.act(LabAction::Cancel);
        let shown = leaves(tab.run().report());
        tab.reload();
        assert!(tab.notices().is_empty(), "{experiment}: {:?}", tab.notices());
        assert_eq!(leaves(tab.run().report()), shown, "{experiment}");
    }
}

#[test]
fn an_experiment_that_a_reload_cuts_short_is_kept_as_cancelled() {
    let mut tab = Tab::open(&format!("#/lab?job=train&agent={LEARNER}&pieces=5000"));
    tab.act(LabAction::Run);
    tab.frame(0.0);
    let so_far = tab.run_json();
    tab.reload();
    assert_eq!((tab.run().status(), tab.run_json()), (RunStatus::Cancelled, so_far));
    tab.act(LabAction::ApplyInArena);
    assert!(tab.table(THIRD).unwrap().1 > 0);
}

#[test]
fn a_tunes_measure_holds_in_its_table_and_in_the_comparison_with_the_start() {
    let mut tab = Tab::having_run(&tiny_tune("score"));
    let tuned = tab.run().report().clone();
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::CompareWithStart);
    tab.finish_run();
    assert_eq!(tab.run().form().kind(), Kind::Compare);
    for report in [&tuned, tab.run().report()] {
        assert_eq!(report.measure, Some(Measure::Score));
        assert!(report.sheet.columns.contains(&"mean score".to_owned()));
    }
}

#[test]
fn watching_a_rows_games_changes_nothing_and_applying_it_takes_only_the_agent() {
    let mut tab = Tab::owning("pieces=20", &["heuristic:v=3", "substate"]);
    let own = tab.arena().setup();
    tab.go_to(&format!("#/lab?games=2&cap=30&measure=score&agent={HEURISTIC}&agent={LINEAR}"));
    tab.act(LabAction::Run);
    tab.finish_run();
    tab.act(LabAction::Choose(0));
    let scores = [0, 1].map(|game| watch_to_the_end(&mut tab, watch(0, game)).seats[0].score);
    assert_eq!(tab.run_json()["agents"][0]["mean_score"], (scores[0] + scores[1]) as f64 / 2.0);
    assert!(tab.refusal(watch(0, 2)).contains("from 0 to 1"));
    assert_eq!(Tab::on(&tab.disk(), "").specs()[0], spec("heuristic:v=3"));

    tab.act(LabAction::ApplyInArena);
    assert_eq!((tab.arena().setup(), tab.specs()), (own, vec![spec(HEURISTIC), spec("substate")]));
    tab.act(ArenaAction::History(Direction::Undo));
    assert_eq!(tab.specs()[0], spec("heuristic:v=3"));
}

#[test]
fn a_tournaments_row_is_watched_in_its_own_bouts_against_each_opponent() {
    let mut tab = Tab::having_run(&format!("job=match&games=1&cap=20&agent={HEURISTIC}&agent={LINEAR}&agent=substate"));
    tab.act(LabAction::Choose(0));
    let lineups = tab.run().chosen_lineups().to_vec();
    let mut scores = Vec::new();
    let mut names = BTreeSet::new();
    for (index, lineup) in lineups.iter().enumerate() {
        let bout = watch_to_the_end(&mut tab, watch(index, 0));
        assert_eq!((bout.contest, bout.seats.len()), (Contest::Battle, 2));
        scores.push(bout.seats[lineup.own_seat].score as f64);
        names.extend(bout.seats.into_iter().map(|seat| seat.badge.name));
    }
    let sheet = &tab.run().report().sheet;
    let column = sheet.columns.iter().position(|name| name.contains("score")).unwrap();
    assert_eq!(sheet.rows[0][column], Entry::Number(scores.iter().sum::<f64>() / scores.len() as f64));
    assert_eq!(names.len(), 3);
}

#[test]
fn sequence_files_outdate_a_result_are_watched_as_played_and_are_said_to_be_left_out_of_links() {
    let mut tab = Tab::having_run(&format!("games=1&cap=5&agent={HEURISTIC}&agent={LINEAR}"));
    tab.act(LabAction::UseSequences(vec![("squares.txt".to_owned(), b"OOOOO".to_vec())]));
    assert!(tab.app.lab().is_outdated());
    assert!(tab.app.left_out_of_link().concat().contains("sequence files"));
    tab.act(LabAction::Run);
    tab.finish_run();
    assert!(!tab.app.lab().is_outdated());
    tab.reload();
    assert!(tab.app.lab().is_outdated(), "the form has lost the files");

    tab.act(LabAction::Choose(1));
    tab.act(watch(0, 0));
    tab.finish_round();
    assert!(tab.moves(FIRST).iter().all(|mv| mv.placement.piece == Piece::O));
    assert!(tab.app.left_out_of_link().concat().contains("sequence file"));
}

#[test]
fn a_refused_tournament_leaves_the_form_alone() {
    let mut tab = Tab::owning("seed=1", &[LINEAR]);
    let before = tab.app.link_of(Page::Lab);
    tab.refusal(ArenaAction::HoldTournament);
    assert_eq!((tab.app.page(), tab.app.link_of(Page::Lab)), (Page::Arena, before));
}

#[test]
fn a_removed_agent_and_a_form_that_a_link_replaced_return_with_undo() {
    let mut tab = Tab::open(&format!("#/lab?agent={HEURISTIC}&agent={LINEAR}&agent=substate"));
    let own = tab.app.address();
    let (id, _) = tab.app.lab().form().agents().next().unwrap();
    tab.act(LabAction::RemoveAgent(id));
    tab.go_to("#/lab?games=7");
    tab.act(LabAction::History(Direction::Undo));
    tab.act(LabAction::History(Direction::Undo));
    assert_eq!(tab.app.address(), own);
}

#[test]
fn the_round_after_one_of_a_rows_games_is_that_rows_next_game() {
    let mut tab = Tab::having_run(&format!("games=3&cap=30&seed=9&measure=score&agent={HEURISTIC}&agent={LINEAR}"));
    tab.act(LabAction::Choose(1));
    tab.act(watch(0, 1));
    tab.act(ArenaAction::SetSpeed(Speed::TOP));
    let mut total = 0;
    for game in [1, 2, 0] {
        assert_eq!((tab.arena().setup().seed, tab.arena().setup().game), (9, game));
        tab.finish_round();
        total += tab.arena().round().standings().seats[0].score;
        tab.act(ArenaAction::NextRound);
    }
    let mean = tab.run_json()["agents"][1]["mean_score"].as_f64().unwrap();
    assert!((mean - total as f64 / 3.0).abs() < 1e-6);
    tab.act(ArenaAction::NewSeed);
    assert!(tab.arena().lab_game().is_none());
}

#[test]
fn the_chosen_row_of_a_running_tournament_stays_with_its_agent() {
    let mut tab = Tab::open(&format!(
        "#/lab?job=match&contest=race&games=6&cap=40&agent=heuristic:h=0,c=0,depth=1&agent={LINEAR}"
    ));
    tab.act(LabAction::Run);
    tab.act(LabAction::Choose(0));
    let chosen = |tab: &Tab| tab.run().report().agent(tab.run().chosen_row().unwrap()).unwrap().clone();
    let agent = chosen(&tab);
    tab.finish_run();
    assert_eq!((chosen(&tab), tab.run().chosen_row()), (agent, Some(1)));
}

#[test]
fn a_link_is_judged_as_the_command_line_is() {
    let command = |link: &str| {
        let mut tab = Tab::open(&format!("#/lab?{link}"));
        tab.act(LabAction::Run);
        tab.run().command().to_owned()
    };
    let cases = [
        (
            "job=compare&agent=linear&agent=heuristic",
            "--rules guideline --seed 1 --games 200 --max-pieces 150 --measure score",
        ),
        (
            "job=compare&agent=linear&agent=heuristic&measure=pieces",
            "--rules guideline:rising=on --seed 1 --games 200 --max-pieces 10000",
        ),
        ("job=compare&agent=linear&agent=heuristic&rules=guideline:dig=10000", "--max-pieces 100000"),
        ("job=sweep&agent=linear", "--games 100 --max-pieces 150 --measure score"),
        ("job=tune&agent=linear", "--generations 12 --population 30 --test-games 500 --spread 0.5 --measure score"),
    ];
    for (link, ending) in cases {
        assert!(command(link).ends_with(ending), "{link}: {}", command(link));
    }
}

#[test]
fn a_dig_race_is_won_by_the_quicker_digger_however_the_form_came_to_it() {
    let mut tab = Tab::having_run(&format!(
        "job=compare&agent={HEURISTIC}&agent={LINEAR}&rules=guideline:dig=3&games=60&cap=100"
    ));
    assert_eq!(tab.run_json()["measure"], "pieces");
    assert_eq!(tab.run_json()["winner"], 1);
    assert!(tab.run().report().sheet.columns.contains(&"finished".to_owned()));

    tab.act(LabAction::SetRules(Rules::RESEARCH));
    assert_eq!(tab.app.lab().form().measure(), Ok(Measure::Lines));
}

#[test]
fn a_sweep_varies_what_its_formula_has_once_the_text_is_replaced() {
    let mut tab = Tab::open("#/lab?job=sweep&agent=formula&x=h=1,2&y=c=1,2");
    let id = tab.app.lab().form().agents().next().unwrap().0;
    tab.act(LabAction::EditAgent(id, AgentEdit::Write("w = 4\nscore = -w * holes".to_owned())));
    assert_eq!([FormField::X, FormField::Y].map(|field| tab.app.lab().form().field(field).to_owned()), ["w", ""]);
    tab.act(LabAction::Run);
    assert!(tab.run().command().contains("--param w="));
}

#[test]
fn a_tune_with_no_evidence_offers_no_weights() {
    let mut tab = Tab::having_run(&tiny_tune("score"));
    assert_eq!(tab.run().chosen_row(), None);
    assert!(tab.refusal(LabAction::ApplyInArena).contains("choose a row"));
}
