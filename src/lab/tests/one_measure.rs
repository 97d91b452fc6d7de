//! Every experiment ranks two games alike, and as the contest's rules say.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;

use serde_json::json;

use crate::engine::{Contest, End, Random, Rules, Start, Stream};
use crate::lab::compare::Compare;
use crate::lab::defaults::{Purpose, Request};
use crate::lab::forecast::{Forecast, Reading, Trial};
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::tasks::games::GameResult;
use crate::lab::testing::{complete, players, run_task, setup, spec};
use crate::lab::tournament::Tournament;
use crate::lab::tune::{Criterion, Tune, TuneOptions};
use crate::lab::{Job, Measure, Player, Schedule, Setup};

/// An agent, one of its keys, and values from the sound to the suicidal.
const FAMILIES: [(&str, &str, [i32; 4]); 3] = [
    ("heuristic:depth=1", "h", [0, 2, 11, 20]),
    ("linear:preset=dellacherie,lookahead=0", "holes", [-8, -4, 6, 50]),
    ("linear:preset=dellacherie,lookahead=0", "landing", [-3, -1, 2, 50]),
];

/// Two settings of one agent, on one game of a contest.
#[derive(Debug)]
struct Case {
    contest: Contest,
    setup: Setup,
    agent: &'static str,
    key: &'static str,
    values: [i32; 2],
}

fn any_of<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len())]
}

impl Case {
    fn random(random: &mut Random, contests: &[Contest]) -> Self {
        let contest = any_of(random, contests);
        let base = any_of(random, &[Rules::GUIDELINE, Rules::RESEARCH]);
        let rules = Rules { height: any_of(random, &[8, 12, 20]), dig: any_of(random, &[3, 10]), ..base };
        let setup = Setup {
            seed: random.bits(),
            // That is where a forecast begins.
            first_game: 2 * Start::FIRST_TUNING_GAME,
            max_pieces: Some(10 + random.below(150) as u64),
            ..Setup::new(contest.rules(rules), 1)
        };
        let (agent, key, values) = any_of(random, &FAMILIES);
        Self { contest, setup, agent, key, values: [any_of(random, &values), any_of(random, &values)] }
    }

    fn players(&self) -> [Player; 2] {
        self.values.map(|value| spec(self.agent).with(self.key, f64::from(value)).unwrap().into())
    }

    /// A race's measure must be asked for. The other contests follow from their rules.
    fn measure(&self, purpose: Purpose) -> Measure {
        let measure = (self.contest == Contest::Race).then_some(Measure::Score);
        Request { rules: Some(self.setup.rules), measure, ..Request::default() }.settle(purpose, &[]).1
    }

    fn by_match(&self) -> Ordering {
        let mut job = Tournament::new(self.contest, self.setup.clone(), &self.players()).unwrap();
        complete(&mut job);
        let places = &job.json()["games"][0]["places"];
        places[1].as_u64().cmp(&places[0].as_u64())
    }

    fn by_compare(&self) -> (Ordering, [GameResult; 2]) {
        let mut job = Compare::new(self.setup.clone(), &self.players(), self.measure(Purpose::Compare));
        complete(&mut job.grid);
        let order = job.grid.pair(0, 1).unwrap().lead.partial_cmp(&0.0).unwrap();
        (order, [0, 1].map(|arm| job.grid.arms[arm].results[0]))
    }

    /// A sweep names the first of equals, so it is asked in both orders.
    fn by_sweep(&self) -> Ordering {
        let is_second_best = |[first, second]: [i32; 2]| {
            let axis = Axis::parse(&spec(self.agent), &format!("{}={first},{second}", self.key)).unwrap();
            let measure = self.measure(Purpose::Sweep);
            let mut job = Sweep::new(self.setup.clone(), spec(self.agent).into(), vec![axis], measure).unwrap();
            complete(job.schedule());
            job.json()["best"] == 1
        };
        let [first, second] = self.values;
        is_second_best([second, first]).cmp(&is_second_best([first, second]))
    }

    /// A forecast after its first round, in which the first player meets the second and is judged against it.
    fn forecast(&self) -> Forecast {
        let [first, second] = self.players();
        let Setup { rules, seed, .. } = self.setup;
        let seats = vec![first.clone(), second.clone()];
        let trial = Trial { contest: self.contest, rules, limit: self.setup.limit(), seed, seats, seat: 0 };
        let mut forecast = Forecast::new(trial, &second, &first);
        while forecast.reading().samples == 0 {
            let (id, task) = forecast.next_task().unwrap();
            forecast.finish_task(id, run_task(task));
        }
        assert_eq!(forecast.reading().samples, 1);
        forecast
    }

    /// The contests as docs/rules.md states them.
    fn by_the_rules(&self, [first, second]: [GameResult; 2]) -> Ordering {
        let pieces_if_lost = |game: GameResult| if game.end.is_loss() { game.pieces } else { u64::MAX };
        let dig = |game: GameResult| Reverse((game.rows_left, (game.end == End::Cleared).then_some(game.pieces)));
        match self.contest {
            Contest::Race => first.score.cmp(&second.score),
            Contest::Survival => pieces_if_lost(first).cmp(&pieces_if_lost(second)),
            Contest::Dig => dig(first).cmp(&dig(second)),
            Contest::Battle | Contest::Open => unreachable!("no case is of these"),
        }
    }
}

/// What a forecast's words on wins say of its one round. The baseline meets itself, and draws.
fn by_wins(reading: Reading) -> Ordering {
    match reading.sentence("B").as_str() {
        "So far it wins 100% of rounds, against 50% with B." => Ordering::Greater,
        "So far it wins 50% of rounds, against 50% with B." => Ordering::Equal,
        "So far it wins 0% of rounds, against 50% with B." => Ordering::Less,
        other => panic!("{other}"),
    }
}

/// What its words on the contest's own figure say.
fn by_figure(reading: Reading) -> Ordering {
    let words = reading.sentence("B");
    let order = words.contains(" more ").cmp(&words.contains(" fewer "));
    if reading.quantity.is_fewer_better() { order.reverse() } else { order }
}

#[test]
fn a_match_and_a_forecast_give_a_battle_the_same_winner() {
    let mut random = Random::new(Stream::Lab, 22, 1);
    let mut orders = BTreeSet::new();
    for _ in 0..200 {
        let case = Case::random(&mut random, &[Contest::Battle]);
        let order = case.by_match();
        assert_eq!(by_wins(case.forecast().reading()), order, "{case:?}");
        orders.insert(order);
    }
    assert_eq!(orders.len(), 3);
}

#[test]
fn no_two_experiments_order_a_pair_of_games_differently() {
    let mut random = Random::new(Stream::Lab, 22, 0);
    let mut kinds_of_pair = BTreeSet::new();
    for _ in 0..2000 {
        let case = Case::random(&mut random, &[Contest::Race, Contest::Survival, Contest::Dig]);
        let (by_compare, games) = case.by_compare();
        let expected = case.by_the_rules(games);
        assert_eq!(by_compare, expected, "compare: {case:?}");
        assert_eq!(case.by_match(), expected, "match: {case:?}");
        assert_eq!(case.by_sweep(), expected, "sweep: {case:?}");
        let forecast = case.forecast();
        assert_eq!(by_wins(forecast.reading()), expected, "the forecast's wins: {case:?}");
        assert_eq!(by_figure(forecast.second_reading().unwrap()), expected, "the forecast's figure: {case:?}");
        kinds_of_pair.insert(format!("{} {:?}", case.contest, games.map(|game| game.end)));
    }
    // Races and survival end in two ways, and digs in three. Every pair of ends has been met.
    assert_eq!(kinds_of_pair.len(), 4 + 4 + 9, "{kinds_of_pair:?}");
}

#[test]
fn an_agent_that_dies_at_once_loses_a_dig_race_and_the_table_shows_who_finished() {
    let agents = players(&["linear:lookahead=0", "linear:lookahead=0,landing=50,holes=50"]);
    let mut job = Compare::new(setup("guideline:dig=18", 20, 10_000), &agents, Measure::Pieces);
    complete(&mut job.grid);
    let (json, report) = (job.json(), job.report());
    assert_eq!(json["winner"], 0);
    assert_eq!(json["verdict_about"], "mean");
    assert_eq!([&json["agents"][0]["finished"], &json["agents"][1]["finished"]], [20, 0]);
    assert_eq!(report.sheet.columns[2], "finished");
    assert!(report.findings[0].to_string().starts_with("A is better than B by mean pieces."), "{:?}", report.findings);
}

#[test]
fn tuning_for_a_dig_race_does_not_learn_to_die() {
    let plan = TuneOptions {
        generations: 4,
        population: 12,
        test_games: 30,
        criterion: Criterion::Mean(Measure::Pieces),
        ..TuneOptions::default()
    };
    let mut job = Tune::new(setup("guideline:dig=5", 6, 300), spec("heuristic:depth=1"), plan).unwrap();
    complete(&mut job);
    let [tuned, start] = [0, 1].map(|row| job.json()["test"][row]["finished"].as_u64().unwrap());
    assert!(start > 0);
    assert!(tuned >= start, "{tuned} against {start}");
}

#[test]
fn the_cap_of_a_dig_race_grows_with_its_rows() {
    let cap = |rules: &str| Setup::new(rules.parse().unwrap(), 1).max_pieces;
    assert_eq!(cap("guideline:dig=18"), Some(10_000));
    assert_eq!(cap("guideline:dig=10000"), Some(100_000));
}

#[test]
fn a_sweep_has_no_best_among_settings_that_never_top_out() {
    let axis = Axis::parse(&spec("linear:lookahead=0"), "holes=-20,-30,50").unwrap();
    let mut job =
        Sweep::new(setup("guideline", 6, 100), spec("linear:lookahead=0").into(), vec![axis], Measure::Lines).unwrap();
    complete(job.schedule());
    assert_eq!(job.json()["best"], json!(null));
    assert!(job.report().findings[0].is_capped(), "{:?}", job.report().findings);
}
