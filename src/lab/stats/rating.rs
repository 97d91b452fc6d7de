//! Bradley-Terry ratings on the Elo scale, with intervals from a Bayesian bootstrap over seeds.

use crate::engine::{Random, Stream};

const RESAMPLES: usize = 200;
const FITTING_ROUNDS: usize = 40;
/// Later seeds are added to the first ones in turn, and resampled with them.
const MAX_BATCHES: u64 = 1024;

/// `wins[a][b]` is what player a won against b; a draw is half a win for each.
type Wins = Vec<Vec<f64>>;

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub value: f64,
    pub ci95: [f64; 2],
}

/// Who won against whom on each seed.
pub struct Results {
    players: usize,
    batches: Vec<Wins>,
}

impl Results {
    pub fn new(players: usize) -> Self {
        Self { players, batches: Vec::new() }
    }

    /// Notes that on the `nth` seed `player` won this much against `rival`.
    pub fn add(&mut self, nth: u64, player: usize, rival: usize, won: f64) {
        let batch = (nth % MAX_BATCHES) as usize;
        while self.batches.len() <= batch {
            self.batches.push(vec![vec![0.0; self.players]; self.players]);
        }
        self.batches[batch][player][rival] += won;
    }

    /// Each player's rating. They average 1500. Every pair starts with one imagined draw, so that a clean sweep has a
    /// finite rating and an honest interval.
    pub fn ratings(&self) -> Vec<Rating> {
        let mut random = Random::new(Stream::Lab, 0, 1);
        let resampled: Vec<Vec<f64>> = (0..RESAMPLES).map(|_| fit(&self.resample(&mut random))).collect();

        let mut wins = vec![vec![0.5; self.players]; self.players];
        for batch in &self.batches {
            add_weighted(&mut wins, batch, 1.0);
        }
        let mut ratings = Vec::new();
        for (player, value) in fit(&wins).into_iter().enumerate() {
            let mut values: Vec<f64> = resampled.iter().map(|sample| sample[player]).collect();
            values.sort_by(f64::total_cmp);
            let tail = RESAMPLES / 40;
            ratings.push(Rating { value, ci95: [values[tail], values[RESAMPLES - 1 - tail]] });
        }
        ratings
    }

    /// Gives each batch an exponential weight, and each imagined half win a gamma weight of mean one half.
    fn resample(&self, random: &mut Random) -> Wins {
        let mut wins = vec![vec![0.0; self.players]; self.players];
        for imagined in wins.iter_mut().flatten() {
            *imagined = libm::pow(random.normal(), 2.0) / 2.0 + 1e-3;
        }
        for batch in &self.batches {
            add_weighted(&mut wins, batch, -libm::log(1.0 - random.fraction()));
        }
        wins
    }
}

fn add_weighted(wins: &mut Wins, batch: &Wins, weight: f64) {
    for (total, won) in wins.iter_mut().flatten().zip(batch.iter().flatten()) {
        *total += weight * won;
    }
}

/// Maximum likelihood by Newman's fixed-point iteration.
fn fit(wins: &Wins) -> Vec<f64> {
    let players = wins.len();
    let mut strength = vec![1.0; players];
    for _ in 0..FITTING_ROUNDS {
        for a in 0..players {
            let mut won = 0.0;
            let mut lost = 0.0;
            for b in (0..players).filter(|&b| b != a) {
                won += wins[a][b] * strength[b] / (strength[a] + strength[b]);
                lost += wins[b][a] / (strength[a] + strength[b]);
            }
            strength[a] = won / lost;
        }
    }
    let elo: Vec<f64> = strength.into_iter().map(|strength| 400.0 * libm::log10(strength)).collect();
    let mean = elo.iter().sum::<f64>() / players as f64;
    elo.into_iter().map(|rating| 1500.0 + rating - mean).collect()
}
