use super::quantity::Sample;
use super::*;
use crate::agents::spec_text::opening_seats;
use crate::engine::{Contest, Measure, Merit, Objective, Random, Stream};
use crate::lab::testing::{complete, exponential, players, run_task, spec};
use crate::lab::{Player, Schedule, Task};

const SCORE: Quantity = Quantity::Mean(Objective::Most(Measure::Score));

fn player(text: &str) -> Player {
    spec(text).into()
}

fn trial(contest: Contest, rules: &str, limit: u64, seats: &[&str]) -> Trial {
    Trial { contest, rules: rules.parse().unwrap(), limit, seed: 7, seats: players(seats), seat: 0 }
}

/// A value of 100 also counts as a win.
fn samples(values: impl IntoIterator<Item = f64>) -> Vec<Sample> {
    let sample = |value: f64| Sample {
        merit: Merit { value: value as u64, is_bound: false },
        win: value / 100.0,
        wins: Vec::new(),
        seconds: 0.0,
    };
    values.into_iter().map(sample).collect()
}

/// The budget is spent after so many pairs.
fn read(quantity: Quantity, current: &[Sample], baseline: &[Sample], budget: f64) -> Reading {
    let mut reading = Reading::new(quantity);
    for (current, baseline) in current.iter().zip(baseline) {
        if reading.progress < 1.0 {
            reading.add(current, baseline, (reading.samples + 1) as f64 / budget);
        }
    }
    reading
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
        (SCORE, |random| 1e4 + 1e3 * random.normal()),
        (SCORE, |random| 1e3 * exponential(random)),
        (Quantity::Wins, |random| 100.0 * random.below(2) as f64),
        (SCORE, |random| if random.fraction() < 0.05 { 0.0 } else { 2e4 + 1e3 * random.normal() }),
        (Quantity::Lifetime, |random| 1e6 * exponential(random)),
    ];
    let mut random = Random::new(Stream::Lab, 3, 0);
    for (quantity, draw) in kinds {
        let mut called = 0;
        for _ in 0..400 {
            let [current, baseline] = [(); 2].map(|()| samples((0..400).map(|_| draw(&mut random))));
            let mut reading = Reading::new(quantity);
            let is_called = current.iter().zip(&baseline).any(|(current, baseline)| {
                reading.add(current, baseline, 0.0);
                reading.verdict != Verdict::Running
            });
            called += usize::from(is_called);
        }
        assert!(called <= 20, "{quantity}: {called} of 400");
    }
}

#[test]
fn a_reading_says_what_it_knows() {
    let wobble = |gain: f64, pairs: usize| samples((0..pairs).map(|nth| 1e3 + gain + [900.0, -900.0][nth % 2]));
    let baseline = samples([1e3; 400]);

    let early = read(SCORE, &wobble(780.0, 4), &baseline, 40.0);
    assert_eq!((early.verdict, early.progress), (Verdict::Running, 0.1));
    assert_eq!(early.sentence("before"), "So far 780 more points a race than before, which may be luck.");

    let better = read(SCORE, &wobble(780.0, 40), &baseline, 40.0);
    assert_eq!((better.verdict, better.progress), (Verdict::Better, 1.0));
    assert_eq!(better.sentence("Cover-up 0"), "About 780 more points a race than Cover-up 0 (between 301 and 1,260).");

    let close = read(SCORE, &wobble(0.0, 400), &baseline, 40.0);
    assert_eq!((close.verdict, close.samples), (Verdict::Close, 40));
    assert_eq!(
        close.sentence("before"),
        "Too close to call: anywhere from 479 fewer to 479 more points a race than before."
    );

    let shorter = read(Quantity::Lifetime, &samples([250.0; 8]), &baseline, 40.0);
    assert_eq!(shorter.sentence("before"), "About 4 times shorter a life than before (between 4 and 4).");

    let wins = |in_100: usize| samples((0..400).map(|nth| if nth * 37 % 100 < in_100 { 100.0 } else { 0.0 }));
    let up = read(Quantity::Wins, &wins(41), &wins(22), 400.0);
    assert_eq!(up.sentence("Greed 30"), "Wins 41% of rounds, up from 22% with Greed 30.");
}

#[test]
fn a_lifetime_that_is_a_lower_bound_proves_nothing_against_a_greater_one() {
    let bounds = |value| vec![Sample { merit: Merit { value, is_bound: true }, ..samples([0.0]).remove(0) }; 20];
    let verdict = |current: &[Sample], baseline: &[Sample]| read(Quantity::Lifetime, current, baseline, 20.0).verdict;
    assert_eq!(verdict(&bounds(5), &samples([9.0; 20])), Verdict::Close);
    assert_eq!(verdict(&bounds(5), &bounds(9)), Verdict::Close);
    assert_eq!(verdict(&bounds(9), &samples([5.0; 20])), Verdict::Better);
}

#[test]
fn every_contest_soon_finds_that_height_matters() {
    let contests = [
        (Contest::Race, 1, "score"),
        (Contest::Race, 2, "wins"),
        (Contest::Survival, 1, "pieces"),
        (Contest::Survival, 2, "wins"),
        (Contest::Battle, 1, "wins"),
        (Contest::Battle, 2, "wins"),
        (Contest::Open, 2, "lifetime"),
    ];
    for (contest, seats, quantity) in contests {
        let trial = trial(contest, "research:height=12", 60, &["heuristic", "heuristic:c=0"][..seats]);
        let mut forecast = Forecast::new(trial, &player("heuristic"), &player("heuristic:h=0"));
        let tasks = play_to_a_verdict(&mut forecast);
        let reading = forecast.reading();
        assert_eq!((reading.verdict, reading.quantity.to_string()), (Verdict::Worse, quantity.to_owned()));
        assert!(tasks <= 150, "{contest}: {tasks} tasks, {reading:?}");
        assert_eq!(forecast.second_reading().is_some(), quantity == "wins");
    }
}

#[test]
fn it_names_the_favourite_once_one_is_clear() {
    let seats: Vec<Player> = opening_seats().into_iter().map(Player::from).collect();
    let trial = Trial { seats: seats.clone(), seat: 1, ..trial(Contest::Race, "guideline", 150, &[]) };
    let mut forecast = Forecast::new(trial, &seats[1], &player("pagerank:range=3,lookahead=0"));
    assert_eq!(forecast.favourite(), None);
    while forecast.reading().samples < 40 {
        let (id, task) = forecast.next_task().unwrap();
        forecast.finish_task(id, run_task(task));
    }
    assert_eq!((forecast.reading().verdict, forecast.favourite()), (Verdict::Better, Some(1)));
    assert_eq!(forecast.second_reading().unwrap().verdict, Verdict::Better);
}

#[test]
fn where_neither_setting_ever_wins_the_points_give_the_verdict() {
    let trial = trial(Contest::Race, "guideline", 60, &["heuristic:depth=1", "linear:preset=versus,lookahead=2"]);
    let mut forecast = Forecast::new(trial, &player("heuristic:h=0,depth=1"), &player("linear:landing=20,holes=25"));
    complete(&mut forecast);
    assert_eq!(forecast.reading().verdict, Verdict::Close);
    assert_eq!((forecast.deciding_reading().verdict, forecast.deciding_reading().quantity), (Verdict::Worse, SCORE));
}

#[test]
fn a_race_is_played_under_the_rules_and_limit_on_screen() {
    let trial = trial(Contest::Race, "guideline:hold=off", 12, &["heuristic"]);
    let mut forecast = Forecast::new(trial, &player("heuristic"), &player("heuristic:v=1"));
    let mut first_game = || match run_task(forecast.next_task().unwrap().1) {
        Task::Games(games) => games.results[0],
        _ => panic!("a race needs no opponent"),
    };
    let (current, baseline) = (first_game(), first_game());
    assert_eq!((current.pieces, baseline.pieces, current.game), (12, 12, baseline.game));
}

/// Plays a forecast of two settings up to so many rounds, and lists the players of its tasks.
fn play_rounds(forecast: &mut Forecast, rounds: u64) -> Vec<Player> {
    let mut played = Vec::new();
    while forecast.reading().samples < rounds {
        let (id, task) = forecast.next_task().unwrap();
        let Task::Games(games) = &task else { panic!("a race is played in games") };
        played.push(games.player.clone());
        forecast.finish_task(id, run_task(task));
    }
    played
}

#[test]
fn the_next_change_plays_only_the_new_setting_and_reads_the_same() {
    let race = trial(Contest::Race, "research:height=12", 40, &["heuristic", "linear"]);
    let [first, second, third] = ["heuristic", "heuristic:v=8", "heuristic:h=0"].map(player);
    let mut earlier = Forecast::new(race.clone(), &first, &second);
    complete(&mut earlier);

    let mut fresh = Forecast::new(race.clone(), &second, &third);
    let mut heir = Forecast::new(race.clone(), &second, &third);
    heir.keep_games_of(&earlier);
    assert!(play_rounds(&mut heir, 10).iter().all(|player| *player == third));
    complete(&mut heir);
    complete(&mut fresh);
    assert_eq!(heir.second_reading(), fresh.second_reading());

    let mut on_other_pieces = Forecast::new(Trial { seed: 8, ..race }, &second, &third);
    on_other_pieces.keep_games_of(&earlier);
    assert!(play_rounds(&mut on_other_pieces, 1).contains(&second));
}

#[test]
fn a_drag_keeps_the_baselines_games_and_ignores_late_ones_of_an_earlier_setting() {
    let trial = trial(Contest::Race, "research:height=12", 60, &["heuristic"]);
    let mut forecast = Forecast::new(trial, &player("heuristic"), &player("heuristic:h=0"));
    let (late_id, late_task) = forecast.next_task().unwrap();
    let (id, of_baseline) = forecast.next_task().unwrap();
    forecast.finish_task(id, run_task(of_baseline));

    forecast.set_current(&player("heuristic:divisor=10"));
    assert!(!forecast.wants(late_id));
    forecast.finish_task(late_id, run_task(late_task));
    assert_eq!((forecast.reading().samples, forecast.reading().verdict), (0, Verdict::Running));

    let (id, task) = forecast.next_task().unwrap();
    forecast.finish_task(id, run_task(task));
    assert_eq!(forecast.reading().samples, 1);

    complete(&mut forecast);
    assert_eq!(forecast.reading().sentence("Height 11"), "No difference from Height 11 in any of 100 games.");
}

fn finished_curve(trial: Trial, key: &str) -> Curve {
    let start = trial.seats[0].clone();
    let mut curve = Curve::new(trial, &start, start.spec().unwrap().index_of(key).unwrap());
    assert_eq!(curve.clearly_better_than(0.0), None);
    complete(&mut curve);
    curve
}

#[test]
fn a_curve_offers_a_value_only_on_evidence() {
    let curve = finished_curve(trial(Contest::Survival, "research:height=8", 100, &["heuristic:h=0"]), "h");
    let points = curve.points();
    assert_eq!((points.len(), points[0].value, points[8].value), (9, 0.0, 30.0));
    assert!(points.iter().all(|point| point.band[0] < point.height));
    assert!(points.iter().all(|point| point.height < point.band[1]));
    let offered = curve.clearly_better_than(0.0).unwrap();
    assert!(offered > 0.0);
    assert_eq!(curve.clearly_better_than(offered), None);
}

#[test]
fn in_a_dig_race_the_top_of_a_curve_is_the_fewest_pieces() {
    let points = finished_curve(trial(Contest::Dig, "research:dig=10", 100, &["heuristic:depth=1"]), "h").points();
    let top = points.iter().max_by(|a, b| a.height.total_cmp(&b.height)).unwrap();
    assert!(points.iter().all(|point| point.mean >= top.mean));
}

#[test]
fn a_curve_asks_for_no_other_table_that_is_slow_to_build() {
    for (text, key, tables) in
        [("pagerank:range=2", "range", 2), ("substate", "holes", 1), ("substate:training=9", "holes", 10)]
    {
        let mut curve = Curve::new(
            trial(Contest::Race, "guideline", 10, &[text]),
            &player(text),
            spec(text).index_of(key).unwrap(),
        );
        let mut asked: Vec<String> =
            (0..20).map(|_| format!("{:?}", curve.next_task().unwrap().1.needed_models())).collect();
        asked.sort();
        asked.dedup();
        assert_eq!(asked.len(), tables, "{text}");
    }
}
