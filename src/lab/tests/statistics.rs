use crate::engine::{End, Objective, Random, Stream};
use crate::lab::paired::{PairTotals, Paired, Verdict};
use crate::lab::stats::histogram::{Histogram, Observation};
use crate::lab::stats::lead::is_clear_lead;
use crate::lab::stats::moments::Moments;
use crate::lab::tasks::games::GameResult;
use crate::lab::testing::{exponential, play, setup};
use crate::lab::{Lead, Measure, lead, yokota};

fn result(lines: u64, end: End) -> GameResult {
    GameResult { game: 0, lines, pieces: 0, score: 0, tetrises: 0, attack: 0, fallback_moves: 0, end, rows_left: None }
}

fn paired(first: &[GameResult], second: &[GameResult]) -> Paired {
    let mut totals = PairTotals::default();
    totals.extend(first, second, Objective::Most(Measure::Lines));
    totals.paired(Objective::Most(Measure::Lines)).unwrap()
}

/// The share of 4,000 intervals that hold 1.
fn coverage(mut interval: impl FnMut() -> [f64; 2]) -> f64 {
    let covered = (0..4000).map(|_| interval()).filter(|&[low, high]| low < 1.0 && 1.0 < high);
    covered.count() as f64 / 4000.0
}

#[test]
fn intervals_cover_the_true_mean_about_95_times_in_100() {
    let mut random = Random::new(Stream::Lab, 1, 0);
    for (games, least) in [(1, 0.935), (5, 0.90), (30, 0.93), (300, 0.935)] {
        let share = coverage(|| {
            let lengths: Vec<f64> = (0..games).map(|_| exponential(&mut random)).collect();
            Moments::of(&lengths).skewed_interval()
        });
        assert!((least..0.965).contains(&share), "{games} games: {share}");
    }
    let share = coverage(|| {
        let gaps: Vec<f64> = (0..50).map(|_| 2.0 * exponential(&mut random) - exponential(&mut random)).collect();
        Moments::of(&gaps).student_interval().unwrap()
    });
    assert!((0.93..0.965).contains(&share), "{share}");
}

#[test]
fn moments_taken_in_parts_are_those_of_the_whole() {
    let mut random = Random::new(Stream::Lab, 4, 0);
    let values: Vec<f64> = (0..100).map(|nth| f64::from(nth) + exponential(&mut random)).collect();
    let mut parts = Moments::default();
    for part in [&values[..0], &values[..1], &values[1..70], &values[..0], &values[70..]] {
        parts.extend(part);
    }
    let [whole, parts] = [Moments::of(&values), parts].map(|moments| moments.student_interval().unwrap());
    assert!((whole[0] - parts[0]).abs() < 1e-9);
    assert!((whole[1] - parts[1]).abs() < 1e-9);
}

#[test]
fn looking_after_every_game_rarely_tells_equal_agents_apart() {
    let mut random = Random::new(Stream::Lab, 2, 0);
    let mut called_in_600 = |ratio: f64, interval: fn(&Moments) -> Option<[f64; 2]>| {
        let mut is_ever_called = || {
            let mut gaps = Moments::default();
            for _ in 0..600 {
                gaps.extend(&[ratio * exponential(&mut random) - exponential(&mut random)]);
                if interval(&gaps).is_some_and(|[low, high]| low > 0.0 || high < 0.0) {
                    return true;
                }
            }
            false
        };
        (0..600).filter(|_| is_ever_called()).count()
    };
    assert!(called_in_600(1.0, Moments::anytime_interval) <= 30);
    assert!(called_in_600(1.0, Moments::student_interval) > 200, "the fixed interval should fail this test");
    assert!(called_in_600(1.5, Moments::anytime_interval) > 570);
}

#[test]
fn one_agent_on_independent_seeds_is_rarely_told_apart() {
    let games = play("heuristic", setup("research:height=8", 8000, u64::MAX)).0;
    let verdicts = games.chunks(200).map(|pair| paired(&pair[..100], &pair[100..]).verdict);
    assert!(verdicts.filter(|&verdict| verdict != Verdict::TooClose).count() <= 2);
}

#[test]
fn five_games_cannot_rank_close_settings() {
    let games = |setting: usize| yokota::PUBLISHED[setting].1.map(|lines| result(lines.into(), End::ToppedOut));
    let pair = paired(&games(11), &games(12));
    assert_eq!(pair.verdict, Verdict::TooClose);
    assert!(pair.ci95.unwrap()[0] < 0.0);
}

#[test]
fn a_survival_curve_passes_over_capped_games() {
    let mut histogram = Histogram::default();
    for (lines, end) in [(10, End::ToppedOut), (20, End::Capped), (30, End::Forfeited), (40, End::Capped)] {
        histogram.add(Observation { value: lines, is_censored: !end.is_loss() });
    }
    let corners = [(0.0, 1.0), (10.0, 1.0), (10.0, 0.75), (30.0, 0.75), (30.0, 0.375), (40.0, 0.375), (40.0, 0.375)];
    assert_eq!((histogram.survival(), histogram.median()), (corners.into(), 25.0));
}

#[test]
fn a_lead_is_clear_only_beyond_luck() {
    let records = [(7, 0), (8, 0), (0, 8), (14, 6), (19, 1), (60, 40), (600, 400)];
    let clear = records.map(|(wins, losses)| is_clear_lead(wins, losses));
    assert_eq!(clear, [false, true, false, false, true, false, true]);

    let mut rounds = vec![vec![3, 1, 2]; 8];
    assert_eq!(lead(&rounds), Some(Lead { seat: 1, runner_up: 2, wins: 8, losses: 0, is_clear: true }));
    rounds.push(vec![1, 2, 3]);
    assert_eq!(lead(&rounds), Some(Lead { seat: 1, runner_up: 0, wins: 8, losses: 1, is_clear: false }));
    assert_eq!([lead(&[]), lead(&[vec![1]]), lead(&[vec![1, 1, 3]])], [None; 3]);
}

#[test]
fn a_tally_of_equal_seats_that_is_watched_all_along_rarely_shows_a_clear_lead() {
    let mut random = Random::new(Stream::Lab, 5, 0);
    for seats in [2, 4] {
        let mut is_ever_clear = || {
            let mut rounds = Vec::new();
            for _ in 0..60 {
                rounds.push((0..seats).map(|_| random.below(1000)).collect());
                if lead(&rounds).is_some_and(|lead| lead.is_clear) {
                    return true;
                }
            }
            false
        };
        assert!((0..300).filter(|_| is_ever_clear()).count() <= 15, "{seats} seats");
    }
}
