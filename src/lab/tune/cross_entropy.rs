//! The noisy cross-entropy method, with a full covariance matrix that is updated as in CMA-ES.

use crate::engine::Random;

/// The share of each generation that shapes the next.
const ELITE: f64 = 0.2;
/// The share of its first variance that each weight regains every generation, lest the search freeze early.
const NOISE: f64 = 0.002;
/// The mean of the best fifth of a normal distribution, in standard deviations.
const ELITE_STEP: f64 = 1.4;

/// How a generation moves the mean.
#[derive(Clone, Copy, Debug)]
pub(super) enum MeanUpdate {
    /// To the mean of the elite.
    ToElite,
    /// Towards the better half and away from the worse, each by its rank. It goes as far on average, and since every
    /// member has a say, it wanders less when the ranking is mostly luck.
    ByAllRanks,
}

pub(super) struct Tuner {
    pub mean: Vec<f64>,
    mean_update: MeanUpdate,
    first_variance: Vec<f64>,
    covariance: Vec<Vec<f64>>,
    random: Random,
}

impl Tuner {
    pub fn new(mean: Vec<f64>, deviations: &[f64], mean_update: MeanUpdate, random: Random) -> Self {
        let first_variance: Vec<f64> = deviations.iter().map(|deviation| deviation * deviation).collect();
        let mut covariance = vec![vec![0.0; mean.len()]; mean.len()];
        for (index, &variance) in first_variance.iter().enumerate() {
            covariance[index][index] = variance;
        }
        Self { mean, mean_update, first_variance, covariance, random }
    }

    /// Draws vectors in opposite pairs about the mean, which halves the drift from sampling.
    pub fn sample(&mut self, count: usize) -> Vec<Vec<f64>> {
        let factor = cholesky(&self.covariance);
        let mut samples = Vec::new();
        while samples.len() < count {
            let noise: Vec<f64> = self.mean.iter().map(|_| self.random.normal()).collect();
            for sign in [1.0, -1.0] {
                samples.push(self.mean.iter().zip(&factor).map(|(mean, row)| mean + sign * dot(row, &noise)).collect());
            }
        }
        samples.truncate(count);
        samples
    }

    /// Learns from a generation, which is ordered best first.
    pub fn update(&mut self, ranked: &[Vec<f64>]) {
        let elite = &ranked[..((ranked.len() as f64 * ELITE) as usize).max(2)];
        self.update_covariance(elite);
        for (index, mean) in self.mean.iter_mut().enumerate() {
            match self.mean_update {
                MeanUpdate::ToElite => {
                    *mean = elite.iter().map(|member| member[index]).sum::<f64>() / elite.len() as f64
                }
                MeanUpdate::ByAllRanks => {
                    let mut pull = 0.0;
                    for (rank, member) in ranked.iter().enumerate() {
                        pull += rank_weight(rank, ranked.len()) * (member[index] - *mean);
                    }
                    *mean += ELITE_STEP * pull / ranked.len() as f64;
                }
            }
        }
    }

    /// Moves the covariance towards the elite's scatter about the old mean: more slowly, the more there is to learn.
    fn update_covariance(&mut self, elite: &[Vec<f64>]) {
        let size = self.mean.len();
        let kept = elite.len() as f64;
        let rate = (0.05 + 2.0 * kept / ((size + 2) * (size + 2)) as f64).min(0.5);
        for i in 0..size {
            for j in 0..size {
                let scatter = elite.iter().map(|x| (x[i] - self.mean[i]) * (x[j] - self.mean[j])).sum::<f64>() / kept;
                self.covariance[i][j] += rate * (scatter - self.covariance[i][j]);
            }
            self.covariance[i][i] += NOISE * self.first_variance[i];
        }
    }
}

/// Falls evenly from the best to the worst, with mean 0 and variance 1.
fn rank_weight(rank: usize, count: usize) -> f64 {
    (0.5 - (rank as f64 + 0.5) / count as f64) * 12.0_f64.sqrt()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The rows of the lower triangular matrix whose product with its transpose is `matrix`.
fn cholesky(matrix: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let mut factor: Vec<Vec<f64>> = Vec::new();
    for (i, entries) in matrix.iter().enumerate() {
        let mut row = Vec::new();
        for (j, earlier) in factor.iter().enumerate() {
            row.push((entries[j] - dot(&row, earlier)) / earlier[j]);
        }
        row.push((entries[i] - dot(&row, &row)).max(1e-18).sqrt());
        factor.push(row);
    }
    factor
}
