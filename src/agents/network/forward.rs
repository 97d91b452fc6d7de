//! A network's outputs for all moves of a piece, with one move in each lane of a vector.
//!
//! A unit starts from its bias and adds its weighted inputs in their order, and no product is fused with a sum. So
//! every processor gives the same bits, whatever the width of its vectors.

use fearless_simd::{Level, dispatch, prelude::*};

use super::file::Layer;
use super::inputs::Inputs;

/// Units that are summed side by side, so that an addition need not wait for the one before.
const GROUP: usize = 8;

/// Some units of a layer. The last group of a layer is filled up with units that have no weight.
struct Group {
    biases: [f32; GROUP],
    /// For each input, its weight in each unit.
    weights: Vec<[f32; GROUP]>,
}

pub(super) struct Forward {
    level: Level,
    layers: Vec<Vec<Group>>,
    /// What a layer reads and what it writes: one vector for each unit.
    below: Vec<f32>,
    above: Vec<f32>,
    outputs: Vec<f32>,
}

impl Forward {
    pub fn new(layers: &[Layer]) -> Self {
        let layers = layers.iter().map(groups).collect();
        Self { level: Level::new(), layers, below: Vec::new(), above: Vec::new(), outputs: Vec::new() }
    }

    #[cfg(test)]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Those of the last run. One that is not a number is minus infinity here, and so ranks last on every processor.
    pub fn outputs(&self) -> &[f32] {
        &self.outputs
    }

    pub fn run(&mut self, inputs: &Inputs, moves: usize) {
        self.outputs.clear();
        dispatch!(self.level, simd => {
            while self.outputs.len() < moves {
                self.run_next_vector(simd, inputs);
            }
        });
        self.outputs.truncate(moves);
        for output in &mut self.outputs {
            // Adding zero turns -0 into 0, which it equals.
            *output = if output.is_nan() { f32::NEG_INFINITY } else { *output + 0.0 };
        }
    }

    /// Adds the outputs of as many moves as a vector holds.
    #[inline(always)]
    fn run_next_vector<S: Simd>(&mut self, simd: S, inputs: &Inputs) {
        let lanes = S::f32s::LEN;
        let zero = S::f32s::splat(simd, 0.0);
        let first = self.outputs.len();
        make_room(&mut self.below, inputs.len() * lanes);
        for (vector, list) in self.below.chunks_exact_mut(lanes).zip(inputs.padded_lists()) {
            vector.copy_from_slice(&list[first..first + lanes]);
        }
        for (index, groups) in self.layers.iter().enumerate() {
            let is_last = index + 1 == self.layers.len();
            make_room(&mut self.above, groups.len() * GROUP * lanes);
            for (group, written) in groups.iter().zip(self.above.chunks_exact_mut(GROUP * lanes)) {
                for (sum, vector) in group.sums(simd, &self.below).into_iter().zip(written.chunks_exact_mut(lanes)) {
                    let unit = if is_last { sum } else { sum.simd_gt(zero).select(sum, zero) };
                    unit.store_slice(vector);
                }
            }
            std::mem::swap(&mut self.below, &mut self.above);
        }
        self.outputs.extend_from_slice(&self.below[..lanes]);
    }
}

impl Group {
    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, below: &[f32]) -> [S::f32s; GROUP] {
        let mut sums = [S::f32s::splat(simd, 0.0); GROUP];
        for (sum, &bias) in sums.iter_mut().zip(&self.biases) {
            *sum = S::f32s::splat(simd, bias);
        }
        for (weights, vector) in self.weights.iter().zip(below.chunks_exact(S::f32s::LEN)) {
            let input = S::f32s::from_slice(simd, vector);
            for (sum, &weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        sums
    }
}

fn groups(layer: &Layer) -> Vec<Group> {
    let empty = || Group { biases: [0.0; GROUP], weights: vec![[0.0; GROUP]; layer.inputs] };
    let mut groups: Vec<Group> = std::iter::repeat_with(empty).take(layer.outputs.div_ceil(GROUP)).collect();
    for (unit, row) in layer.weights.chunks_exact(layer.inputs).enumerate() {
        let group = &mut groups[unit / GROUP];
        group.biases[unit % GROUP] = layer.biases[unit];
        for (weights, &weight) in group.weights.iter_mut().zip(row) {
            weights[unit % GROUP] = weight;
        }
    }
    groups
}

#[inline(always)]
fn make_room(buffer: &mut Vec<f32>, length: usize) {
    if buffer.len() < length {
        buffer.resize(length, 0.0);
    }
}
