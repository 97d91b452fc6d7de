//! A network's weights at full precision, as learning needs them.

use fearless_simd::{f32x16, prelude::*};

use crate::agents::planner::inputs::INPUTS;
use crate::agents::planner::network::{FIRST, SECOND, Upper, WEIGHT_STEP, stored_weights};
use crate::engine::Random;

pub(super) struct NetworkWeights {
    pub first: Vec<[f32; FIRST]>,
    pub upper: Upper,
}

impl NetworkWeights {
    pub fn zero() -> Self {
        Self { first: vec![[0.0; FIRST]; INPUTS], upper: Upper::default() }
    }

    pub fn random(random: &mut Random) -> Self {
        let mut weights = Self::zero();
        for (part, deviation) in weights.parts_mut().into_iter().zip([0.05, 0.25, 0.0, 0.25, 0.0]) {
            part.fill_with(|| (deviation * random.normal()) as f32);
        }
        weights
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = Self::zero();
        for (weight, steps) in weights.parts_mut().into_iter().flatten().zip(stored_weights(bytes)) {
            *weight = f32::from(steps) * WEIGHT_STEP;
        }
        weights
    }

    /// The network, rounded to the form in which it is stored and played.
    pub fn bytes(&mut self) -> Vec<u8> {
        let weights = self.parts_mut().into_iter().flatten();
        weights.flat_map(|weight| ((*weight / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
    }

    pub fn parts_mut(&mut self) -> [&mut [f32]; 5] {
        let [second, second_bias, output, output_bias] = self.upper.weights_mut();
        [self.first.as_flattened_mut(), second, second_bias, output, output_bias]
    }
}

/// The upper layers at full precision.
impl Upper {
    #[inline(always)]
    pub fn second_layer<S: Simd>(&self, simd: S, units: &[f32; FIRST]) -> [f32; SECOND] {
        // Two running sums, so that an addition need not wait for the one before.
        let mut even = f32x16::from_slice(simd, &self.second_bias);
        let mut odd = f32x16::splat(simd, 0.0);
        for unit in (0..FIRST).step_by(2) {
            even += f32x16::from_slice(simd, &self.second[unit]) * units[unit];
            odd += f32x16::from_slice(simd, &self.second[unit + 1]) * units[unit + 1];
        }
        let sums = even + odd;
        let mut second = [0.0; SECOND];
        sums.simd_gt(0.0).select(sums, f32x16::splat(simd, 0.0)).store_slice(&mut second);
        second
    }

    #[inline(always)]
    pub fn output(&self, second: &[f32; SECOND]) -> f32 {
        let mut quarters = [0.0; 4];
        for unit in 0..SECOND {
            quarters[unit % 4] += second[unit] * self.output[unit];
        }
        (quarters[0] + quarters[1]) + (quarters[2] + quarters[3]) + self.output_bias[0]
    }
}
