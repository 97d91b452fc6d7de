//! Gradient descent on the squared error, with the step sizes of Adam (Kingma and Ba, 2015).

use fearless_simd::{Level, Simd, dispatch};

use super::weights::NetworkWeights;
use crate::agents::planner::network::{FIRST, SECOND};

/// How much of the running means of the gradient and of its square each step keeps.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.999;
/// Keeps the steps of a rare input small. Gradients are summed over the lessons of a step, so they are far larger.
const MIN_SIZE: f32 = 0.1;
/// Every weight shrinks by this share of the rate, so that one which nothing teaches fades.
const DECAY: f32 = 0.01;

/// Each of these has a number for every weight, and so the shape of a network.
pub(super) struct Descent {
    gradient: NetworkWeights,
    mean: NetworkWeights,
    square: NetworkWeights,
    /// The share of `square` that is still its starting value of 0.
    unfilled: f32,
}

impl Descent {
    pub fn new() -> Self {
        Self {
            gradient: NetworkWeights::zero(),
            mean: NetworkWeights::zero(),
            square: NetworkWeights::zero(),
            unfilled: 1.0,
        }
    }

    /// Adds one lesson to the gradient, and returns the network's error on it.
    pub fn note(&mut self, network: &NetworkWeights, inputs: &[usize], worth: f32) -> f32 {
        dispatch!(Level::new(), simd => self.propagate_back(simd, network, inputs, worth))
    }

    #[inline(always)]
    fn propagate_back(&mut self, simd: impl Simd, network: &NetworkWeights, inputs: &[usize], worth: f32) -> f32 {
        let mut units = [0.0; FIRST];
        for &input in inputs {
            add_scaled(&mut units, &network.first[input], 1.0);
        }
        for unit in &mut units {
            *unit = unit.max(0.0);
        }
        let second = network.upper.second_layer(simd, &units);
        let error = network.upper.output(&second) - worth;

        let gradient = &mut self.gradient.upper;
        gradient.output_bias[0] += error;
        add_scaled(&mut gradient.output, &second, error);
        let second_errors: [f32; SECOND] =
            std::array::from_fn(|unit| if second[unit] > 0.0 { error * network.upper.output[unit] } else { 0.0 });
        add_scaled(&mut gradient.second_bias, &second_errors, 1.0);

        let mut first_errors = [0.0; FIRST];
        for unit in (0..FIRST).filter(|&unit| units[unit] > 0.0) {
            add_scaled(&mut gradient.second[unit], &second_errors, units[unit]);
            first_errors[unit] = network.upper.second[unit].iter().zip(second_errors).map(|(a, b)| a * b).sum();
        }
        for &input in inputs {
            add_scaled(&mut self.gradient.first[input], &first_errors, 1.0);
        }
        error
    }

    /// Moves the weights against the gradient that has gathered.
    pub fn step(&mut self, network: &mut NetworkWeights, rate: f32) {
        self.unfilled *= SQUARE_KEPT;
        let correction = 1.0 / (1.0 - self.unfilled);
        let running = self.mean.parts_mut().into_iter().zip(self.square.parts_mut());
        let parts = network.parts_mut().into_iter().zip(self.gradient.parts_mut()).zip(running);
        for ((weights, gradients), (means, squares)) in parts {
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                // Without this, the means of an unused weight would shrink to numbers so small that they are slow.
                let slope = std::mem::take(gradient) + 1e-9;
                *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * slope;
                *square = SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * slope * slope;
                *weight -= rate * (*mean / ((*square * correction).sqrt() + MIN_SIZE) + DECAY * *weight);
            }
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}
