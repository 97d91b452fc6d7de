//! The noisy cross-entropy method, with a full covariance matrix that is updated as in CMA-ES.

use crate::engine::Random;

/// The share of each generation that shapes the next.
const ELITE: f64 = 0.2;
/// The share of its first variance that each weight regains every generation, lest the search freeze early.
const NOISE: f64 = 0.002;

pub(super) struct Tuner {
    pub mean: Vec<f64>,
    first_variance: Vec<f64>,
    covariance: Vec<Vec<f64>>,
    random: Random,
}

impl Tuner {
    pub fn new(mean: Vec<f64>, deviations: &[f64], random: Random) -> Self {
        let first_variance: Vec<f64> = deviations.iter().map(|deviation| deviation * deviation).collect();
        let row = |i: usize| (0..mean.len()).map(|j| if i == j { first_variance[i] } else { 0.0 }).collect();
        Self { covariance: (0..mean.len()).map(row).collect(), mean, first_variance, random }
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

    /// Moves towards the best of `ranked`, which is ordered best first.
    pub fn update(&mut self, ranked: &[&[f64]]) {
        let elite = &ranked[..((ranked.len() as f64 * ELITE) as usize).max(2)];
        let (size, kept) = (self.mean.len(), elite.len() as f64);
        let rate = (0.05 + 2.0 * kept / ((size + 2) * (size + 2)) as f64).min(0.5);
        for i in 0..size {
            for j in 0..size {
                let scatter = elite.iter().map(|x| (x[i] - self.mean[i]) * (x[j] - self.mean[j])).sum::<f64>() / kept;
                self.covariance[i][j] += rate * (scatter - self.covariance[i][j]);
            }
            self.covariance[i][i] += NOISE * self.first_variance[i];
        }
        self.mean = (0..size).map(|i| elite.iter().map(|x| x[i]).sum::<f64>() / kept).collect();
    }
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
