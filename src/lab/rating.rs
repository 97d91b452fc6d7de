//! Bradley-Terry ratings on the Elo scale, with intervals from a Bayesian bootstrap over seeds.

use crate::engine::{Random, Stream};
use crate::order::sort_by;

const RESAMPLES: usize = 200;

/// `wins[a][b]` is what player a won against b; a draw is half a win for each.
pub(super) type Wins = Vec<Vec<f64>>;

/// Each player's rating with its 95% interval, from the wins on each seed. Ratings average 1500. Every pair starts
/// with one imagined draw, so that a clean sweep has a finite rating and an honest interval.
pub(super) fn ratings(players: usize, seeds: &[Wins]) -> Vec<(f64, [f64; 2])> {
    let mut random = Random::new(Stream::Lab, 0, 1);
    let mut fit_with = |resample: bool| {
        let mut prior = || if resample { libm::pow(random.normal(), 2.0) / 2.0 + 1e-3 } else { 0.5 };
        let mut wins: Wins = (0..players).map(|_| (0..players).map(|_| prior()).collect()).collect();
        for seed in seeds {
            let weight = if resample { -libm::log(1.0 - random.fraction()) } else { 1.0 };
            wins.iter_mut().flatten().zip(seed.iter().flatten()).for_each(|(total, won)| *total += weight * won);
        }
        fit(&wins)
    };
    let samples: Vec<Vec<f64>> = (0..RESAMPLES).map(|_| fit_with(true)).collect();
    let interval = |player: usize| {
        let mut values: Vec<f64> = samples.iter().map(|sample| sample[player]).collect();
        sort_by(&mut values, f64::total_cmp);
        [values[RESAMPLES / 40], values[RESAMPLES - 1 - RESAMPLES / 40]]
    };
    fit_with(false).into_iter().enumerate().map(|(player, rating)| (rating, interval(player))).collect()
}

/// Maximum likelihood by Newman's fixed-point iteration.
fn fit(wins: &Wins) -> Vec<f64> {
    let mut strength = vec![1.0; wins.len()];
    for a in (0..40 * wins.len()).map(|step| step % wins.len()) {
        let others = || (0..wins.len()).filter(move |&b| b != a);
        let won: f64 = others().map(|b| wins[a][b] * strength[b] / (strength[a] + strength[b])).sum();
        let lost: f64 = others().map(|b| wins[b][a] / (strength[a] + strength[b])).sum();
        strength[a] = won / lost;
    }
    let elo: Vec<f64> = strength.into_iter().map(|strength| 400.0 * libm::log10(strength)).collect();
    let mean = elo.iter().sum::<f64>() / elo.len() as f64;
    elo.into_iter().map(|rating| 1500.0 + rating - mean).collect()
}
