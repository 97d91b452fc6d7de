//! The small neural network that values a state: inputs, then 32 units, then 16, then one number.
//!
//! The first layer adds whole numbers. The others add lane by lane in a fixed order and never fuse, so every processor
//! gives the same bits.

use std::sync::OnceLock;

use fearless_simd::{f32x16, i16x32, prelude::*};

use super::inputs::{INPUTS, Inputs};
use crate::engine::Aim;

pub(super) const FIRST: usize = 32;
pub(super) const SECOND: usize = 16;

/// A stored weight is a whole number of these, in 16 bits.
pub(super) const WEIGHT_STEP: f32 = 1.0 / 256.0;

/// What one input adds to the first layer, in steps. It fills one line of the processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct InputWeights([i16; FIRST]);

/// The layers after the first. A unit passes on its sum, or 0 if that is negative.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Upper {
    pub second: [[f32; SECOND]; FIRST],
    pub second_bias: [f32; SECOND],
    pub output: [f32; SECOND],
    pub output_bias: [f32; 1],
}

pub(super) struct Network {
    /// Some input is always on, so this layer needs no bias.
    first: Vec<InputWeights>,
    upper: Upper,
}

impl Network {
    /// The network that `scripts/train-planner` made for an aim.
    pub fn built_in(aim: Aim) -> &'static Self {
        static NETWORKS: [OnceLock<Network>; 4] = [const { OnceLock::new() }; 4];
        NETWORKS[aim as usize].get_or_init(|| Self::from_bytes(Self::stored(aim)))
    }

    pub fn stored(aim: Aim) -> &'static [u8] {
        match aim {
            Aim::Points => include_bytes!("networks/points.bin"),
            Aim::Battle => include_bytes!("networks/battle.bin"),
            Aim::Survival => include_bytes!("networks/survival.bin"),
            Aim::Dig => include_bytes!("networks/dig.bin"),
        }
    }

    /// Reads the weights of the first layer, input by input, and then those of [`Upper::weights_mut`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self { first: vec![InputWeights([0; FIRST]); INPUTS], upper: Upper::default() };
        let mut stored = stored_weights(bytes);
        for (weight, steps) in network.first.iter_mut().flat_map(|input| &mut input.0).zip(&mut stored) {
            *weight = steps;
        }
        for (weight, steps) in network.upper.weights_mut().into_iter().flatten().zip(stored) {
            *weight = f32::from(steps) * WEIGHT_STEP;
        }
        network
    }

    /// A valuation with no input on yet.
    #[inline(always)]
    pub fn begin<S: Simd>(&self, simd: S) -> Valuation<'_, S> {
        Valuation { network: self, simd, sums: i16x32::splat(simd, 0) }
    }

    /// The worth of a state, from its [`Valuation::units`].
    #[inline(always)]
    pub fn worth(&self, simd: impl Simd, units: &[f32; FIRST]) -> f32 {
        self.upper.output(&self.upper.second_layer(simd, units))
    }
}

pub(super) fn stored_weights(bytes: &[u8]) -> impl Iterator<Item = i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}

/// The first layer's sums so far. A search adds the inputs that many states share just once, and copies this.
#[derive(Clone, Copy)]
pub(super) struct Valuation<'a, S: Simd> {
    network: &'a Network,
    simd: S,
    sums: i16x32<S>,
}

impl<S: Simd> Inputs for Valuation<'_, S> {
    #[inline(always)]
    fn turn_on(&mut self, input: usize) {
        self.sums += i16x32::from_slice(self.simd, &self.network.first[input].0);
    }
}

impl<S: Simd> Valuation<'_, S> {
    /// The first layer's units.
    #[inline(always)]
    pub fn units(&self) -> [f32; FIRST] {
        let mut steps = [0; FIRST];
        self.sums.max(0).store_slice(&mut steps);
        let mut units = [0.0; FIRST];
        for (unit, steps) in units.iter_mut().zip(steps) {
            *unit = f32::from(steps) * WEIGHT_STEP;
        }
        units
    }
}

impl Upper {
    pub fn weights_mut(&mut self) -> [&mut [f32]; 4] {
        [self.second.as_flattened_mut(), &mut self.second_bias, &mut self.output, &mut self.output_bias]
    }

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
