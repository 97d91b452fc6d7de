//! The conditional logit: a player is taken to pick each option with a chance in proportion to e to the power of its
//! weighted sum, except for slips, which are equally likely to go anywhere. Newton's method finds the weights.

/// The share of moves that is put down to slips. So a misdrop counts for next to nothing, however bad it is.
const SLIPS: f64 = 0.05;
const MAX_STEPS: usize = 30;
/// It has converged once a step adds less than this to the log-likelihood.
const SMALL_GAIN: f64 = 0.05;
/// An option that is less likely than this adds nothing to the curvature that would be worth its time.
const NEGLIGIBLE_CHANCE: f64 = 1e-4;
const MAX_HALVINGS: usize = 12;

pub(super) struct Decision {
    /// Each option's terms.
    pub options: Vec<Vec<f64>>,
    pub chosen: usize,
}

impl Decision {
    /// The chance that each option is meant.
    fn chances(&self, weights: &[f64]) -> Vec<f64> {
        let scores: Vec<f64> = self.options.iter().map(|terms| dot(terms, weights)).collect();
        let best = scores.iter().copied().fold(f64::MIN, f64::max);
        let odds: Vec<f64> = scores.iter().map(|score| libm::exp(score - best)).collect();
        let total: f64 = odds.iter().sum();
        odds.iter().map(|odds| odds / total).collect()
    }

    /// The chance that the chosen option is played on purpose, and the chance that it is played at all.
    fn likelihoods(&self, chances: &[f64]) -> (f64, f64) {
        let on_purpose = (1.0 - SLIPS) * chances[self.chosen];
        (on_purpose, on_purpose + SLIPS / self.options.len() as f64)
    }
}

/// The likeliest weights, starting from these. Each is held towards 0 by a normal prior with its `spread`.
pub(super) fn fit(decisions: &[Decision], spreads: &[f64], mut weights: Vec<f64>) -> Vec<f64> {
    let mut reached = log_likelihood(decisions, spreads, &weights);
    for _ in 0..MAX_STEPS {
        let mut step = newton_step(decisions, spreads, &weights);
        let before = reached;
        // Far from the top, a whole step may overshoot.
        for _ in 0..MAX_HALVINGS {
            let tried: Vec<f64> = weights.iter().zip(&step).map(|(weight, change)| weight + change).collect();
            let likelihood = log_likelihood(decisions, spreads, &tried);
            if likelihood > reached {
                (weights, reached) = (tried, likelihood);
                break;
            }
            step.iter_mut().for_each(|change| *change /= 2.0);
        }
        if reached - before < SMALL_GAIN {
            break;
        }
    }
    weights
}

fn log_likelihood(decisions: &[Decision], spreads: &[f64], weights: &[f64]) -> f64 {
    let mut sum = 0.0;
    for (weight, spread) in weights.iter().zip(spreads) {
        sum -= weight * weight / (2.0 * spread * spread);
    }
    for decision in decisions {
        let (_, played) = decision.likelihoods(&decision.chances(weights));
        sum += libm::log(played);
    }
    sum
}

fn newton_step(decisions: &[Decision], spreads: &[f64], weights: &[f64]) -> Vec<f64> {
    let count = weights.len();
    let mut slope = vec![0.0; count];
    let mut curvature = vec![vec![0.0; count]; count];
    for (term, spread) in spreads.iter().enumerate() {
        slope[term] = -weights[term] / (spread * spread);
        curvature[term][term] = 1.0 / (spread * spread);
    }
    for decision in decisions {
        let chances = decision.chances(weights);
        let (on_purpose, played) = decision.likelihoods(&chances);
        let trust = on_purpose / played;
        let likely = || decision.options.iter().zip(&chances).filter(|(_, chance)| **chance > NEGLIGIBLE_CHANCE);

        let mut expected = vec![0.0; count];
        for (terms, &chance) in decision.options.iter().zip(&chances) {
            add_multiple(&mut expected, chance, terms);
        }
        let surprise =
            |terms: &[f64]| -> Vec<f64> { terms.iter().zip(&expected).map(|(own, mean)| own - mean).collect() };
        add_multiple(&mut slope, trust, &surprise(&decision.options[decision.chosen]));
        for (terms, chance) in likely() {
            let surprise = surprise(terms);
            for (row, difference) in curvature.iter_mut().zip(&surprise) {
                add_multiple(row, trust * chance * difference, &surprise);
            }
        }
    }
    solve(curvature, slope)
}

/// Gauss-Jordan elimination. The prior makes the matrix positive definite, so no pivot is 0.
fn solve(mut matrix: Vec<Vec<f64>>, mut right: Vec<f64>) -> Vec<f64> {
    for pivot in 0..right.len() {
        let pivot_row = matrix[pivot].clone();
        for row in (0..right.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            add_multiple(&mut matrix[row], -factor, &pivot_row);
            right[row] -= factor * right[pivot];
        }
    }
    (0..right.len()).map(|row| right[row] / matrix[row][row]).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn add_multiple(sums: &mut [f64], factor: f64, values: &[f64]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Random, Stream};

    /// Choices among random options by the logit itself, of which one in `slip_every` is the first option, whatever it is.
    fn choices_by(weights: &[f64], slip_every: usize) -> Vec<Decision> {
        let mut random = Random::new(Stream::Lab, 1, 0);
        let mut decisions = Vec::new();
        for number in 1..=3000 {
            let options = (0..8).map(|_| weights.iter().map(|_| random.normal()).collect()).collect();
            let mut decision = Decision { options, chosen: 0 };
            let mut roll = random.fraction();
            let is_passed = |chance: &&f64| {
                roll -= **chance;
                roll > 0.0
            };
            if number % slip_every != 0 {
                decision.chosen = decision.chances(weights).iter().take_while(is_passed).count();
            }
            decisions.push(decision);
        }
        decisions
    }

    #[test]
    fn the_weights_that_made_the_choices_are_found_again_in_spite_of_slips() {
        let weights = [3.0, -1.5, 0.0];
        let found = fit(&choices_by(&weights, 20), &[10.0; 3], vec![0.0; 3]);
        for (found, weight) in found.iter().zip(weights) {
            assert!((found - weight).abs() < 0.2, "{found} for {weight}");
        }
    }

    #[test]
    fn with_nothing_to_go_by_every_weight_returns_to_zero() {
        assert_eq!(fit(&[], &[1.0, 2.0], vec![4.0, -8.0]), [0.0, 0.0]);
    }
}
