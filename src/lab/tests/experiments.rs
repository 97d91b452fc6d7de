use serde_json::{Value, json};

use crate::agents::{Agent, Choice};
use crate::engine::{Contest, End, Rules, View};
use crate::error::{Error, Result};
use crate::lab::compare::Compare;
use crate::lab::lifetime::{Effort, Lifetime};
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::testing::{complete, complete_in_disorder, play, players, run_task, setup, spec, tune_for_lifetime};
use crate::lab::tournament::Tournament;
use crate::lab::training::Train;
use crate::lab::tune::{Tune, TuneOptions};
use crate::lab::*;

/// A job's JSON without its timings.
fn findings(job: &dyn Job) -> Value {
    fn strip(value: &mut Value) {
        if let Some(fields) = value.as_object_mut() {
            fields.remove("pieces_per_second");
        }
        match value {
            Value::Object(fields) => fields.values_mut().for_each(strip),
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut value = job.json();
    strip(&mut value);
    value
}

#[test]
fn identical_agents_tie_exactly() {
    let mut job =
        Compare::new(setup("research:height=8", 50, 10_000), &players(&["heuristic", "h11:c10:v0"]), Measure::Lines);
    complete_in_disorder(&mut job.grid);
    let json = job.json();
    assert_eq!(
        [&json["difference"], &json["ci95"], &json["winner"], &json["verdict"]],
        [&json!(0.0), &json!([0.0, 0.0]), &json!(null), &json!("identical")]
    );
}

#[test]
fn capped_games_are_censored() {
    let mut job = Compare::new(setup("guideline", 12, 100), &players(&["heuristic", "linear"]), Measure::Lines);
    complete(&mut job.grid);
    assert_eq!((&job.json()["verdict"], &job.json()["winner"]), (&json!("capped"), &json!(null)));
    assert!(job.report().findings[0].to_string().contains("short board"));
}

#[test]
fn a_run_can_be_split_by_first_game() {
    let whole = play("substate", setup("research:height=8", 10, 10_000)).0;
    assert_eq!(play("substate", Setup { first_game: 6, ..setup("research:height=8", 4, 10_000) }).0, whole[6..]);
}

#[test]
fn slicing_and_order_change_no_result() {
    let all = ["heuristic", "pagerank:range=2", "substate:learner=td,learn=on", "linear:preset=versus"];
    let jobs: [&dyn Fn() -> Box<dyn Job>; 6] = [
        &|| {
            let effort = Effort { paths: 10, max_pieces: 3000, ..Effort::default() };
            Box::new(Lifetime::new(spec("linear").into(), "research:height=9".parse().unwrap(), 1, effort).unwrap())
        },
        &|| {
            let plan = TuneOptions { generations: 2, population: 4, ..TuneOptions::default() };
            Box::new(tune_for_lifetime("research:height=6", "heuristic", plan, 10).unwrap())
        },
        &|| Box::new(Compare::new(setup("guideline:height=8", 6, 100), &players(&all), Measure::Lines)),
        &|| Box::new(Tournament::new(Contest::Battle, setup("guideline", 2, 80), &players(&all)).unwrap()),
        &|| Box::new(Train::new(spec("substate:learner=td,range=2"), Rules::RESEARCH, 1, 30_000).unwrap()),
        &|| {
            let plan = TuneOptions { generations: 3, population: 6, test_games: 8, ..TuneOptions::default() };
            Box::new(Tune::new(setup("research:height=6", 4, 500), spec("heuristic"), plan).unwrap())
        },
    ];
    for make in jobs {
        let (mut whole, mut sliced) = (make(), make());
        complete(whole.schedule());
        complete_in_disorder(sliced.schedule());
        assert_eq!(findings(&*whole), findings(&*sliced));
    }
}

#[test]
fn a_sweep_finds_that_height_matters() {
    let axes = ["h=0,11", "c=0:10:3"].map(|axis| Axis::parse(&spec("heuristic"), axis).unwrap());
    let mut job =
        Sweep::new(setup("research:height=10", 30, 10_000), spec("heuristic").into(), axes.into(), Measure::Lines)
            .unwrap();
    complete(job.schedule());
    let Figure::Heat { values, .. } = job.report().figure else { panic!("two parameters make a heat map") };
    assert!(values[..3].iter().all(|flat| values[3..].iter().all(|tall| flat < tall)));
    assert!(job.command().to_string().contains("--param h=0,11 --param c=0,5,10"));
}

#[test]
fn a_sweeps_curve_names_a_formula_without_its_text() {
    let formula = spec("formula").with_source("# Flat\nw = 2\nscore = -w * bumpiness").unwrap();
    let axes = vec![Axis::parse(&formula, "w=1,2").unwrap()];
    let job = Sweep::new(setup("research", 1, 10), formula.into(), axes, Measure::Lines).unwrap();
    let Figure::Lines { series, .. } = job.report().figure else { panic!("one parameter makes a curve") };
    assert_eq!(series[0].name, "formula \"Flat\" w=2");
}

#[test]
fn tuning_helps_and_is_measured_on_unseen_games() {
    let plan = TuneOptions { generations: 8, population: 20, test_games: 200, ..TuneOptions::default() };
    let mut job =
        Tune::new(setup("research:height=7", 10, 10_000), spec("linear:preset=dellacherie,holes=3,wells=0.5"), plan)
            .unwrap();
    let (id, task) = job.next_task().unwrap();
    let task = run_task(task);
    assert!(matches!(&task, Task::Games(games) if games.results[0].game >= FIRST_TUNING_GAME));
    job.finish_task(id, task);
    complete(&mut job);
    assert_eq!((&job.json()["verdict"], &job.json()["test"][0]["games"][199]["game"]), (&json!("better"), &json!(199)));
}

#[test]
fn both_learners_improve_from_nothing() {
    for (learner, entries) in [("table,range=3", 16_464), ("table,range=2", 6000), ("td", 2401)] {
        let mut job =
            Train::new(spec(&format!("substate:learner={learner},epsilon=0.1")), Rules::RESEARCH, 5, 300_000).unwrap();
        complete(&mut job);
        let Figure::Lines { series, .. } = job.report().figure else { panic!("training has a curve") };
        assert!(series[0].points.last().unwrap().y > 2.0 * series[0].points[0].y + 10.0, "{learner}");
        assert_eq!((&job.json()["entries"], job.table().pieces()), (&json!(entries), 300_000));
    }
}

#[test]
fn contests_are_fair_and_rank_the_strong_first() {
    for contest in [Contest::Race, Contest::Survival, Contest::Battle] {
        let mut job = Tournament::new(
            contest,
            setup("guideline", 8, contest.info().default_pieces),
            &players(&["substate", "linear:preset=versus", "substate"]),
        )
        .unwrap();
        complete(&mut job);
        let standings = &job.json()["standings"];
        assert_eq!((&standings[0]["index"], &standings[0]["wins"]), (&json!(1), &json!(16)), "{contest}");
        assert_eq!([&standings[1]["draws"], &standings[2]["draws"]], [8, 8], "{contest}");
        assert!(standings[0]["ci95"][0].as_f64() > standings[1]["ci95"][1].as_f64());
    }
}

#[test]
fn the_measure_decides_the_verdict_the_table_the_chart_and_the_command() {
    let agents = players(&["linear:lookahead=0,burn=-20", "linear:lookahead=0"]);
    let report_by = |measure| {
        let mut job = Compare::new(setup("guideline", 24, 100), &agents, measure);
        complete(&mut job.grid);
        (job.report(), job.json(), job.command().to_string())
    };
    assert_eq!(report_by(Measure::Pieces).1["verdict"], "capped");
    let (report, json, command) = report_by(Measure::Score);
    assert_eq!((&json["winner"], &json["agents"][0]["mean"]), (&json!(1), &json["agents"][0]["mean_score"]));
    assert!(report.findings[0].to_string().contains("difference in score"));
    assert!(command.ends_with("--measure score"));
    assert_eq!((&*report.sheet.columns[3], report.measure), ("mean score", Some(Measure::Score)));
    assert!(matches!(&report.figure, Figure::Lines { axes, .. } if axes[0] == "score"));
    let stored: Report = serde_json::from_str(&json!(report).to_string()).unwrap();
    assert_eq!((stored.findings, stored.counted), (report.findings, report.counted));
}

#[test]
fn a_long_run_forgets_its_games_and_gives_the_same_figures() {
    let run = |keeps_every_game| {
        let agents = players(&["heuristic", "heuristic:h=0"]);
        let mut job = Compare::new(setup("research", 9000, 2), &agents, Measure::Score);
        job.grid.keeps_every_game = keeps_every_game;
        complete(&mut job.grid);
        (job.grid.arms[1].results.len(), job.grid.arms[1].summary().unwrap(), job.grid.pair(1, 0).unwrap())
    };
    let ((kept, summary, pair), (all, full_summary, full_pair)) = (run(false), run(true));
    assert_eq!((kept, all, summary.games_played, pair.games), (9000 - 2 * 4096, 9000, 9000, 9000));
    assert_eq!((summary.median, pair.verdict), (full_summary.median, full_pair.verdict));
    assert!((summary.mean_ci95[0] - full_summary.mean_ci95[0]).abs() < 1e-9);
    assert!((pair.ci95.unwrap()[1] - full_pair.ci95.unwrap()[1]).abs() < 1e-9);
}

#[test]
fn a_rows_lineups_replay_the_very_bouts_that_it_counts() {
    let agents = players(&["substate:range=2", "linear:lookahead=0", "heuristic:depth=1"]);
    let mut job = Tournament::new(Contest::Battle, setup("research:height=8", 2, 40), &agents).unwrap();
    complete(&mut job);
    let counted = job.report().counted.unwrap();
    for (row, lineups) in counted.rows.iter().enumerate() {
        let mut score = 0;
        for Lineup { seats, own_seat, games } in lineups {
            for nth in 0..*games {
                let players = seats.iter().map(|seat| seat.spec.clone().into()).collect();
                let bout = Bout::new(counted.contest, &counted.setup.start(nth), counted.setup.limit(), players);
                let Task::Bout(bout) = run_task(Task::Bout(Box::new(bout))) else { unreachable!() };
                score += bout.games[*own_seat].score();
            }
        }
        assert_eq!((lineups.len(), &json!(score)), (2, &job.json()["standings"][row]["score"]));
    }
    assert!(Tournament::new(Contest::Open, setup("research", 1, 1), &agents).is_err());
}

#[test]
fn an_outside_bot_is_started_before_a_game_that_might_never_end() {
    let agents = [spec("linear").into(), Player::Bot("command=missing".to_owned())];
    let mut job = Compare::new(setup("guideline", 2, u64::MAX), &agents, Measure::Lines);
    assert!(matches!(job.grid.next_task(), Some((_, Task::Games(games))) if games.player == agents[1]));
}

/// Its bots give up at their fourth piece. It counts how many it has started.
#[derive(Default)]
struct HostOfQuitters(std::cell::Cell<u32>);

struct Quitter;

impl Agent for Quitter {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        if view.pieces < 3 { Ok(Choice::own(view.moves()[0])) } else { Err(Error::Forfeit("enough".to_owned())) }
    }
}

impl Host for HostOfQuitters {
    fn model(&self, _: crate::agents::ModelId) -> Result<crate::agents::Model> {
        unreachable!()
    }

    fn bot(&self, _: &str) -> Result<Box<dyn Agent>> {
        self.0.set(self.0.get() + 1);
        Ok(Box::new(Quitter))
    }

    fn now(&self) -> f64 {
        1.0
    }
}

#[test]
fn a_forfeit_is_a_lost_game_and_an_agent_lives_through_a_tasks_slices() {
    let agents = [Player::Bot(String::new()), spec("heuristic").into()];
    let (host, mut live) = (HostOfQuitters::default(), LiveAgents::default());
    let mut complete_in_slices = |job: &mut dyn Schedule| {
        while let Some((id, mut task)) = job.next_task() {
            while !task.is_done() {
                task.advance(&host, &mut live, 0.0).unwrap();
            }
            job.finish_task(id, task);
        }
    };
    let mut run = Compare::new(setup("research", 2, 10), &agents[..1], Measure::Pieces);
    complete_in_slices(&mut run.grid);
    assert!(run.grid.arms[0].results.iter().all(|game| (game.pieces, game.end) == (3, End::Forfeited)));

    let mut battle = Tournament::new(Contest::Battle, setup("research", 2, 10), &agents).unwrap();
    complete_in_slices(&mut battle);
    let last = &battle.json()["standings"][1];
    assert_eq!((&last["index"], &last["losses"], host.0.get()), (&json!(0), &json!(2), 1));
}

#[test]
fn a_comparison_says_which_agent_broke_the_rules() {
    struct Stubborn(Option<Choice>);
    impl Agent for Stubborn {
        fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
            Ok(*self.0.get_or_insert(Choice::own(view.moves()[0])))
        }
    }
    let outcome = Comparison::new(Rules::RESEARCH).max_pieces(Some(5)).run(&mut Quitter, &mut Stubborn(None));
    assert!(matches!(outcome, Err(ComparisonError::IllegalMove { agent: 1, game: 0, .. })), "{outcome:?}");
    let outcome = Comparison::new(Rules::RESEARCH).games(1).run(&mut Quitter, &mut Quitter);
    assert_eq!(outcome, Err(ComparisonError::TooFewGames));
}
