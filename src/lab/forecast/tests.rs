use super::sampler::Sample;
use super::*;
use crate::engine::{Contest, Random, Stream};
use crate::lab::testing::{complete, exponential, players, run_task, spec};
use crate::lab::{Player, Schedule, Task};

fn player(text: &str) -> Player {
    spec(text).into()
}

fn trial(contest: Contest, rules: &str, limit: u64, seats: &[&str]) -> Trial {
    Trial { contest, rules: rules.parse().unwrap(), limit, seed: 7, seats: players(seats), seat: 0 }
}

/// Each takes one second.
fn samples(values: impl IntoIterator<Item = f64>) -> Vec<Sample> {
    values.into_iter().map(|value| Sample { value, is_lower_bound: false, seconds: 1.0 }).collect()
}

/// Runs tasks until there is a verdict, and counts them.
fn play_to_a_verdict(forecast: &mut Forecast) -> usize {
    let mut tasks = 0;
    while forecast.reading().verdict == Verdict::Running {
        let (id, task) = forecast.next_task().unwrap();
        forecast.finish_task(id, run_task(task));
        tasks += 1;
    }
    tasks
}

#[test]
fn at_most_one_in_twenty_changes_that_make_no_difference_get_a_verdict() {
    type Draw = fn(&mut Random) -> f64;
    let kinds: [(Quantity, Draw); 5] = [
        (Quantity::Score, Random::normal),
        (Quantity::ShortBoardLines, exponential),
        (Quantity::Wins, |random| 100.0 * random.below(2) as f64),
        (Quantity::Score, |random| if random.fraction() < 0.05 { -20.0 } else { random.normal() }),
        (Quantity::Lifetime, |random| 2.0 * libm::log(exponential(random))),
    ];
    let mut random = Random::new(Stream::Lab, 3, 0);
    for (quantity, draw) in kinds {
        let mut called = 0;
        for _ in 0..400 {
            let [current, baseline] = [(); 2].map(|()| samples((0..400).map(|_| draw(&mut random))));
            // A verdict at any look is kept, unless the mean changes sides, so these looks see nearly all.
            let at = |pairs: usize| Reading::of(quantity, &current[..pairs], &baseline[..pairs], f64::INFINITY).verdict;
            called += usize::from([8, 12, 20, 50, 400].into_iter().any(|pairs| at(pairs) != Verdict::Running));
        }
        assert!(called <= 20, "{quantity}: {called} of 400");
    }
}

#[test]
fn a_reading_says_what_it_knows() {
    let wobble =
        |mean: f64, pairs: usize| samples((0..pairs).map(|nth| mean + if nth % 2 == 0 { 900.0 } else { -900.0 }));
    let read = |quantity, current: &[Sample], budget| Reading::of(quantity, current, &samples(vec![0.0; 400]), budget);

    let early = read(Quantity::Score, &wobble(780.0, 4), 80.0);
    assert_eq!((early.verdict, early.progress, early.interval), (Verdict::Running, 0.1, None));
    assert_eq!(early.sentence("before"), "So far 780 more points a race than before, which may be luck.");

    let better = read(Quantity::Score, &wobble(780.0, 40), 80.0);
    assert_eq!((better.verdict, better.progress), (Verdict::Better, 1.0));
    assert_eq!(better.sentence("Cover-up 0"), "About 780 more points a race than Cover-up 0 (between 301 and 1,260).");

    let close = read(Quantity::Score, &wobble(0.0, 400), 80.0);
    assert_eq!((close.verdict, close.samples), (Verdict::Close, 40));
    assert_eq!(
        close.sentence("before"),
        "Too close to call: anywhere from 479 fewer to 479 more points a race than before."
    );

    let shorter = read(Quantity::Lifetime, &samples([libm::log(0.25); 8]), 80.0);
    assert_eq!(shorter.sentence("before"), "About 4 times shorter a life than before (between 4 and 4).");
}

#[test]
fn a_lower_bound_proves_nothing_against_a_greater_value() {
    let bounds = |value| vec![Sample { value, is_lower_bound: true, seconds: 1.0 }; 20];
    let verdict = |current: &[Sample], baseline: &[Sample]| {
        Reading::of(Quantity::ShortBoardLines, current, baseline, 40.0).verdict
    };
    assert_eq!(verdict(&bounds(5.0), &samples([9.0; 20])), Verdict::Close);
    assert_eq!(verdict(&bounds(5.0), &bounds(9.0)), Verdict::Close);
    assert_eq!(verdict(&bounds(9.0), &samples([5.0; 20])), Verdict::Better);
}

#[test]
fn every_contest_soon_finds_that_height_matters() {
    let contests = [
        (Contest::Race, "score"),
        (Contest::Survival, "pieces"),
        (Contest::Battle, "wins"),
        (Contest::Open, "lifetime"),
    ];
    for (contest, quantity) in contests {
        let trial = trial(contest, "research:height=12", 60, &["heuristic", "substate:range=2,floor=0"]);
        let mut forecast = Forecast::new(trial, &player("heuristic"), &player("heuristic:h=0"));
        let tasks = play_to_a_verdict(&mut forecast);
        let reading = forecast.reading();
        assert_eq!((reading.verdict, reading.quantity.to_string()), (Verdict::Worse, quantity.to_owned()));
        assert!(reading.samples <= 40 && tasks <= 100, "{contest}: {tasks} tasks, {reading:?}");
    }
}

#[test]
fn a_slow_agent_is_spared_the_short_board() {
    let trial = trial(Contest::Race, "research", 5, &["heuristic"]);
    let mut forecast = Forecast::new(trial, &player("heuristic"), &player("heuristic:h=0"));
    while let Some((id, task)) = forecast.next_task() {
        let Task::Games(mut games) = run_task(task) else { panic!("a race is played as games") };
        games.seconds = 0.02 * games.results.iter().map(|result| result.pieces).sum::<u64>() as f64;
        forecast.finish_task(id, Task::Games(games));
    }
    assert_eq!((forecast.progress(), forecast.skips_short_board(), forecast.short_board().samples), (1.0, true, 0));
}

#[test]
fn in_a_dig_race_the_top_of_a_curve_is_the_fewest_pieces() {
    let start = player("heuristic:depth=1");
    let index = start.spec().unwrap().index_of("h").unwrap();
    let mut curve = Curve::new(trial(Contest::Dig, "research:dig=10", 100, &["heuristic"]), &start, index);
    for _ in 0..10 {
        let (id, task) = curve.next_task().unwrap();
        curve.finish_task(id, run_task(task));
    }
    let points = curve.points();
    let best = points.iter().find(|point| Some(point.value) == curve.best()).unwrap();
    assert!(best.height == 1.0 && points.iter().all(|point| point.mean >= best.mean));
}

#[test]
fn a_race_is_played_under_the_rules_and_limit_on_screen() {
    let trial = trial(Contest::Race, "guideline:hold=off", 12, &["substate"]);
    let mut forecast = Forecast::new(trial, &player("substate"), &player("substate:cull=1"));
    let mut first_game = || match run_task(forecast.next_task().unwrap().1) {
        Task::Games(games) => games.results[0],
        _ => panic!("a race needs no opponent"),
    };
    let (current, baseline) = (first_game(), first_game());
    assert_eq!((current.pieces, baseline.pieces, current.game), (12, 12, baseline.game));
}

#[test]
fn a_drag_keeps_the_baselines_games_and_ignores_late_ones_of_an_earlier_setting() {
    let trial = trial(Contest::Race, "research:height=12", 60, &["heuristic"]);
    let mut forecast = Forecast::new(trial, &player("heuristic"), &player("heuristic:h=0"));
    play_to_a_verdict(&mut forecast);
    let (late_id, late_task) = forecast.next_task().unwrap();

    forecast.set_current(&player("heuristic:divisor=10"));
    assert!(!forecast.wants(late_id));
    forecast.finish_task(late_id, run_task(late_task));
    assert_eq!((forecast.reading().samples, forecast.reading().verdict), (0, Verdict::Running));

    let (id, task) = forecast.next_task().unwrap();
    forecast.finish_task(id, run_task(task));
    assert_eq!((forecast.reading().samples, forecast.reading().difference), (1, Some(0.0)));

    complete(&mut forecast);
    assert_eq!([forecast.reading().verdict, forecast.short_board().verdict], [Verdict::Close; 2]);
    assert_eq!(forecast.reading().sentence("Height 11"), "No difference from Height 11 in any of 100 races.");
}

#[test]
fn a_curve_finds_a_better_value_and_fresh_games_confirm_it() {
    let trial = trial(Contest::Survival, "research:height=8", 100, &["heuristic:h=0"]);
    let start = player("heuristic:h=0");
    let mut curve = Curve::new(trial.clone(), &start, 0);
    for _ in 0..45 {
        let (id, task) = curve.next_task().unwrap();
        curve.finish_task(id, run_task(task));
    }
    let points = curve.points();
    assert_eq!((points.len(), points[0].value, points[0].height, points[8].value), (9, 0.0, 0.0, 30.0));

    let best = player(&format!("heuristic:h={}", curve.best().unwrap()));
    let mut confirmation = Forecast::confirmation(trial, &start, &best);
    play_to_a_verdict(&mut confirmation);
    assert_eq!(confirmation.reading().verdict, Verdict::Better);
}

#[test]
fn a_curve_asks_for_no_other_computed_table() {
    let start = player("pagerank:range=2");
    let index = spec("pagerank").index_of("range").unwrap();
    let mut curve = Curve::new(trial(Contest::Race, "guideline", 10, &["pagerank"]), &start, index);
    assert!((0..5).all(|_| curve.next_task().unwrap().1.computed_tables() == start.computed_tables()));
}
