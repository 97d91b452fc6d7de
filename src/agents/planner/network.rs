//! The small neural network that values a state: inputs, then 32 units, then 16, then one number.
//!
//! The first two layers add whole numbers. The last adds in a fixed order and never fuses, so every processor gives
//! the same bits.

use std::sync::OnceLock;

use fearless_simd::{f32x16, i16x32, i32x16, prelude::*, u32x16};

use super::inputs::{INPUTS, Inputs};
use crate::engine::Aim;

pub(super) const FIRST: usize = 32;
pub(super) const SECOND: usize = 16;

/// A stored weight is a whole number of these, in 16 bits.
pub(super) const WEIGHT_STEP: f32 = 1.0 / 256.0;

/// Where an input's weights begin among those of the first layer.
pub(super) type Address = u16;

pub(super) const fn address_of(input: usize) -> Address {
    (input * FIRST) as Address
}

/// What each input adds to the first layer, in steps. There is room for every address, so that none need be checked,
/// and an input's weights fill one line of the processor's cache.
#[repr(align(64))]
struct FirstLayer([i16; Address::MAX as usize + FIRST]);

/// The first layer's units in steps, two to a word.
pub(super) type Units = [u32; FIRST / 2];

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
    first: Box<FirstLayer>,
    /// The second layer in steps. For each pair of units, their two weights for each unit of the next layer.
    second: [[i16; 2 * SECOND]; FIRST / 2],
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
        let mut stored = stored_weights(bytes);
        let mut first = Box::new(FirstLayer([0; _]));
        for (weight, steps) in first.0[..INPUTS * FIRST].iter_mut().zip(&mut stored) {
            *weight = steps;
        }
        let mut upper = Upper::default();
        for (weight, steps) in upper.weights_mut().into_iter().flatten().zip(stored) {
            *weight = f32::from(steps) * WEIGHT_STEP;
        }
        let steps = |pair: usize, index: usize| (upper.second[2 * pair + index % 2][index / 2] / WEIGHT_STEP) as i16;
        let second = std::array::from_fn(|pair| std::array::from_fn(|index| steps(pair, index)));
        Self { first, second, upper }
    }

    /// A valuation with no input on yet.
    #[inline(always)]
    pub fn begin<S: Simd>(&self, simd: S) -> Valuation<'_, S> {
        Valuation { layer: &self.first, sums: i16x32::splat(simd, 0) }
    }

    /// The worth of a state, from its [`Valuation::units`].
    #[inline(always)]
    pub fn worth<S: Simd>(&self, simd: S, units: &Units) -> f32 {
        let mut sums = i32x16::splat(simd, 0);
        for (&pair, weights) in units.iter().zip(&self.second) {
            let pair: i16x32<S> = u32x16::splat(simd, pair).bitcast();
            sums += pair.pairwise_dot_product(i16x32::load_array_ref(simd, weights));
        }
        let sums = sums.to_float::<f32x16<S>>() * (WEIGHT_STEP * WEIGHT_STEP);
        let sums = sums + f32x16::load_array_ref(simd, &self.upper.second_bias);
        let (low, high) = (sums.max(0.0) * f32x16::load_array_ref(simd, &self.upper.output)).split();
        let ((a, b), (c, d)) = (low.split(), high.split());
        let quarters = a + b + c + d;
        (quarters[0] + quarters[1]) + (quarters[2] + quarters[3]) + self.upper.output_bias[0]
    }
}

pub(super) fn stored_weights(bytes: &[u8]) -> impl Iterator<Item = i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}

/// The first layer's sums so far. A search adds the inputs that many states share just once, and copies this.
#[derive(Clone, Copy)]
pub(super) struct Valuation<'a, S: Simd> {
    layer: &'a FirstLayer,
    sums: i16x32<S>,
}

impl<S: Simd> Inputs for Valuation<'_, S> {
    #[inline(always)]
    fn turn_on(&mut self, input: usize) {
        self.turn_on_at(address_of(input));
    }
}

impl<S: Simd> Valuation<'_, S> {
    #[inline(always)]
    pub fn turn_on_at(&mut self, address: Address) {
        self.sums += i16x32::from_slice(self.sums.token(), &self.layer.0[address.into()..][..FIRST]);
    }

    /// With the inputs of another valuation on as well.
    #[inline(always)]
    pub fn and(self, other: &Self) -> Self {
        Self { sums: self.sums + other.sums, ..self }
    }

    #[inline(always)]
    pub fn units(&self) -> Units {
        self.sums.max(0).bitcast::<u32x16<S>>().to_array()
    }
}

impl Upper {
    pub fn weights_mut(&mut self) -> [&mut [f32]; 4] {
        [self.second.as_flattened_mut(), &mut self.second_bias, &mut self.output, &mut self.output_bias]
    }
}
