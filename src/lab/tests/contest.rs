//! The opening round is a real contest, and the sliders decide it. Seed 1001 was used for no tuning.

use crate::agents::spec_text::{opening_seats, preset};
use crate::agents::{AgentSpec, heuristic};
use crate::engine::End;
use crate::lab::Setup;
use crate::lab::summary::Summary;
use crate::lab::tasks::games::GameResult;
use crate::lab::testing::{play, setup, spec};

fn races(spec: &AgentSpec, games: u64) -> (Vec<GameResult>, Summary) {
    play(&spec.to_string(), Setup { seed: 1001, ..setup("guideline", games, 150) })
}

fn mean_score(spec: &AgentSpec, games: u64) -> f64 {
    races(spec, games).0.iter().map(|game| game.score as f64).sum::<f64>() / games as f64
}

/// How many races each wins outright.
fn wins(specs: &[AgentSpec], games: u64) -> Vec<usize> {
    let results: Vec<_> = specs.iter().map(|spec| races(spec, games)).collect();
    assert!(results.iter().all(|(_, summary)| summary.fallback_share <= 0.02));
    let score = |seat: usize, game: usize| results[seat].0[game].score;
    let is_won = |seat, game| (0..specs.len()).all(|other| other == seat || score(seat, game) > score(other, game));
    (0..specs.len()).map(|seat| (0..games as usize).filter(|&game| is_won(seat, game)).count()).collect()
}

#[test]
fn each_design_wins_at_least_15_in_100_opening_rounds() {
    let wins = wins(&opening_seats(), 500);
    assert!(wins.iter().all(|&wins| wins >= 75), "{wins:?}");
}

#[test]
fn every_slider_on_the_first_screen_moves_its_seats_mean_by_a_tenth() {
    for seat in opening_seats() {
        let sliders: Vec<_> = seat.params().iter().filter(|param| param.main).collect();
        assert!(sliders.len() >= 3, "{seat}");
        let own = mean_score(&seat, 30);
        for slider in sliders {
            let (min, max, _) = slider.domain.range();
            let moves_it = |value| (mean_score(&seat.with(&slider.key, value).unwrap(), 30) / own - 1.0).abs() >= 0.1;
            assert!(moves_it(min) || moves_it(max), "{seat}: {}", slider.key);
        }
    }
}

#[test]
fn greed_alone_kills_and_with_the_right_penalties_rivals_pagerank() {
    let (alone, _) = races(&spec("heuristic:greed=100"), 20);
    assert!(alone.iter().all(|game| game.end == End::ToppedOut));
    let wins = wins(&[preset(&heuristic::DESIGN, heuristic::RIVAL), spec("pagerank")], 100);
    assert!(wins[0] >= 45, "{wins:?}");
}

#[test]
fn greed_pays_by_degrees() {
    let rival = preset(&heuristic::DESIGN, heuristic::RIVAL);
    let means =
        [0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 30.0].map(|greed| mean_score(&rival.with("greed", greed).unwrap(), 20));
    let whole_gain = means[6] - means[0];
    assert!(whole_gain > 15_000.0, "{means:?}");
    assert!(means.windows(2).all(|pair| pair[1] - pair[0] < 0.4 * whole_gain), "{means:?}");
}

#[test]
fn pagerank_digs_by_its_ranks() {
    let survive = |text| {
        let (games, summary) = play(text, Setup { seed: 1001, ..setup("guideline:rising=on", 24, 10_000) });
        assert_eq!(summary.fallback_share, 0.0);
        games.iter().map(|game| game.pieces as f64).sum::<f64>() / games.len() as f64
    };
    let (with_ranks, without) = (survive("pagerank"), survive("pagerank:rank=0"));
    assert!(with_ranks >= 500.0, "{with_ranks} against {without}");
    assert!(without <= 0.8 * with_ranks, "{with_ranks} against {without}");
}
