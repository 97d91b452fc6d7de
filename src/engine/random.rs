//! Seeded randomness that is the same on every platform.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Each use of chance has its own stream, so that none disturbs another.
#[derive(Clone, Copy)]
pub enum Stream {
    Pieces = 1,
    Garbage = 2,
    Agent = 3,
    Lab = 4,
    Splitting = 9,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream for item `index`, such as a game, under `seed`.
    pub fn new(stream: Stream, seed: u64, index: u64) -> Self {
        let scramble = |value: u64| SplitMix64::seed_from_u64(value).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scramble(scramble(scramble(stream as u64) ^ seed) ^ index)))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..count`, to within 2^-32.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        // 32 random bits are a fraction of 2^32, which is scaled to the count with no division.
        (((self.0.next_u64() >> 32) * count as u64) >> 32) as usize
    }

    /// Uniform in [0, 1).
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Standard normal, by the Box-Muller transform.
    pub fn normal(&mut self) -> f64 {
        let radius = (-2.0 * libm::log(1.0 - self.fraction())).sqrt();
        let angle = std::f64::consts::TAU * self.fraction();
        radius * libm::cos(angle)
    }
}
