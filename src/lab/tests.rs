use serde_json::{Value, json};

use super::compare::Compare;
use super::setup::Setup;
use super::stats::{Measure, Paired, Verdict, anytime_interval, skewed_mean, survival, symmetric_mean};
use super::sweep::{Axis, Sweep};
use super::tasks::games::GameResult;
use super::testing::{complete, complete_in_disorder, play, players, setup, spec};
use super::tournament::Tournament;
use super::training::Train;
use super::tune::{Plan, Tune};
use super::*;
use crate::engine::Contest;
use crate::engine::{End, Random, Rules, Stream};

fn exponential(random: &mut Random, count: usize) -> Vec<f64> {
    (0..count).map(|_| -libm::log(1.0 - random.fraction())).collect()
}

fn results(games: &[(u64, End)]) -> Vec<GameResult> {
    games
        .iter()
        .map(|&(lines, end)| GameResult {
            game: 0,
            lines,
            pieces: 0,
            score: 0,
            tetrises: 0,
            attack: 0,
            fallback_moves: 0,
            end,
        })
        .collect()
}

/// A job's JSON without its timings.
fn findings(job: &dyn Job) -> Value {
    fn strip(value: &mut Value) {
        value.as_object_mut().map(|fields| fields.remove("pieces_per_second"));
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
fn intervals_cover_the_true_mean_about_95_times_in_100() {
    let mut random = Random::new(Stream::Lab, 1, 0);
    for (games, least) in [(1, 0.935), (5, 0.90), (30, 0.93), (300, 0.935)] {
        let covered = (0..4000).filter(
            |_| matches!(skewed_mean(&exponential(&mut random, games)).1, [low, high] if low < 1.0 && 1.0 < high),
        );
        let share = covered.count() as f64 / 4000.0;
        assert!((least..0.965).contains(&share), "{games} games: {share}");
    }
    let mut difference = || {
        exponential(&mut random, 50)
            .iter()
            .zip(exponential(&mut random, 50))
            .map(|(a, b)| 2.0 * a - b)
            .collect::<Vec<_>>()
    };
    let covered = (0..4000)
        .filter(|_| matches!(symmetric_mean(&difference()).1, Some([low, high]) if low < 1.0 && 1.0 < high))
        .count();
    assert!((3720..3860).contains(&covered), "{covered}");
}

#[test]
fn looking_after_every_game_rarely_tells_equal_agents_apart() {
    let mut random = Random::new(Stream::Lab, 2, 0);
    let mut trials = |ratio: f64, interval: fn(&[f64]) -> Option<[f64; 2]>| {
        let mut called = || {
            let gaps: Vec<f64> = exponential(&mut random, 600)
                .iter()
                .zip(exponential(&mut random, 600))
                .map(|(a, b)| ratio * a - b)
                .collect();
            (2..=gaps.len()).any(|seen| interval(&gaps[..seen]).is_some_and(|[low, high]| low > 0.0 || high < 0.0))
        };
        (0..600).filter(|_| called()).count()
    };
    assert!(trials(1.0, anytime_interval) <= 30);
    assert!(trials(1.0, |gaps| symmetric_mean(gaps).1) > 200, "the fixed interval should fail this test");
    assert!(trials(1.5, anytime_interval) > 570);
}

#[test]
fn one_agent_on_independent_seeds_is_rarely_told_apart() {
    let games = play("heuristic", setup("research:height=8", 8000, u64::MAX)).0;
    let verdicts =
        games.chunks(200).map(|pair| Paired::of(&pair[..100], &pair[100..], Measure::Lines).unwrap().verdict);
    assert!(verdicts.filter(|&verdict| verdict != Verdict::TooClose).count() <= 2);
}

#[test]
fn five_games_cannot_rank_close_settings() {
    let lines = |setting: usize| results(&yokota::PUBLISHED[setting].1.map(|lines| (lines.into(), End::ToppedOut)));
    let pair = Paired::of(&lines(11), &lines(12), Measure::Lines).unwrap();
    assert!(pair.verdict == Verdict::TooClose && pair.ci95.unwrap()[0] < 0.0);
}

#[test]
fn identical_agents_tie_exactly() {
    let mut job = Compare::new(setup("research:height=8", 50, 10_000), &players(&["heuristic", "h11:c10:v0"]));
    complete_in_disorder(&mut job.grid);
    let json = job.json();
    assert_eq!(
        [&json["difference"], &json["ci95"], &json["winner"], &json["verdict"]],
        [&json!(0.0), &json!([0.0, 0.0]), &json!(null), &json!("identical")]
    );
}

#[test]
fn capped_games_are_censored() {
    let mut job = Compare::new(setup("guideline", 12, 100), &players(&["heuristic", "linear"]));
    complete(&mut job.grid);
    assert_eq!((&job.json()["verdict"], &job.json()["winner"]), (&json!("capped"), &json!(null)));
    assert!(job.report().findings[0].contains("short board"));

    let curve = survival(&results(&[(10, End::ToppedOut), (20, End::Capped), (30, End::ToppedOut), (40, End::Capped)]));
    assert_eq!(
        curve,
        [(0.0, 1.0), (10.0, 1.0), (10.0, 0.75), (30.0, 0.75), (30.0, 0.375), (40.0, 0.375), (40.0, 0.375)]
    );
}

#[test]
fn a_run_can_be_split_by_first_game() {
    let whole = play("substate", setup("research:height=8", 10, 10_000)).0;
    assert_eq!(play("substate", Setup { first_game: 6, ..setup("research:height=8", 4, 10_000) }).0, whole[6..]);
}

#[test]
fn slicing_and_order_change_no_result() {
    let all = ["heuristic", "pagerank:range=2", "substate:learner=td,learn=on", "linear:preset=versus"];
    let jobs: [&dyn Fn() -> Box<dyn Job>; 4] = [
        &|| Box::new(Compare::new(setup("guideline:height=8", 6, 100), &players(&all))),
        &|| Box::new(Tournament::new(Contest::Battle, setup("guideline", 2, 80), &players(&all)).unwrap()),
        &|| Box::new(Train::new(spec("substate:learner=td,range=2"), Rules::RESEARCH, 1, 30_000).unwrap()),
        &|| {
            let plan = Plan { generations: 3, population: 6, test_games: 8, ..Plan::default() };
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
    let mut job = Sweep::new(setup("research:height=10", 30, 10_000), spec("heuristic").into(), axes.into()).unwrap();
    complete(job.schedule());
    let Figure::Heat { values, .. } = job.report().figure else { panic!("two parameters make a heat map") };
    assert!(values[..3].iter().all(|flat| values[3..].iter().all(|tall| flat < tall)));
    assert!(job.command().contains("--param h=0,11 --param c=0,5,10"));
}

#[test]
fn tuning_helps_and_is_measured_on_unseen_games() {
    let plan = Plan { generations: 8, population: 20, test_games: 200, ..Plan::default() };
    let mut job =
        Tune::new(setup("research:height=7", 10, 10_000), spec("linear:preset=dellacherie,holes=3,wells=0.5"), plan)
            .unwrap();
    let Some((id, mut task)) = job.next_task() else { panic!("it has work") };
    task.advance(&testing::TestHost::default(), &mut LiveAgents::default(), f64::INFINITY).unwrap();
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
            setup("guideline", 8, contest.info().usual_pieces),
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
fn a_lead_is_clear_only_beyond_luck() {
    let records = [(7, 0), (8, 0), (0, 8), (14, 6), (19, 1), (60, 40), (600, 400)];
    let clear = records.map(|(wins, losses)| super::stats::is_clear_lead(wins, losses));
    assert_eq!(clear, [false, true, false, false, true, false, true]);
}
