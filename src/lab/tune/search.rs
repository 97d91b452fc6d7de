//! The search through an agent's weights, whatever they are judged by.

use super::cross_entropy::{MeanUpdate, Tuner};
use super::options::{Criterion, TuneOptions};
use crate::agents::AgentSpec;
use crate::engine::{Random, Stream};
use crate::error::{Result, bad_input};

/// How a member of a generation did.
#[derive(Clone, Copy)]
pub(super) struct Fitness {
    /// What the curve shows.
    pub value: f64,
    /// More is better.
    pub rank_by: f64,
}

/// What a finished generation left.
pub(super) struct Generation {
    pub mean_fitness: f64,
    pub best_fitness: f64,
    /// The tuner's mean afterwards.
    weights: Vec<f64>,
}

pub(super) struct WeightSearch {
    pub start: AgentSpec,
    /// The parameters that are tuned.
    pub indices: Vec<usize>,
    tuner: Tuner,
    /// The generation that is being judged.
    members: Vec<AgentSpec>,
    pub history: Vec<Generation>,
}

impl WeightSearch {
    pub fn new(start: AgentSpec, plan: &TuneOptions, seed: u64) -> Result<Self> {
        let indices = weights_to_tune(&start, &plan.keys)?;
        let mean: Vec<f64> = indices.iter().map(|&index| start.values()[index]).collect();
        // Weights differ in scale as their sliders do, so sizes are taken as shares of each slider's reach.
        let reaches: Vec<f64> = indices.iter().map(|&index| start.params()[index].domain.reach()).collect();
        let squares: f64 = mean.iter().zip(&reaches).map(|(weight, reach)| weight / reach * weight / reach).sum();
        let size = if squares > 0.0 { (squares / mean.len() as f64).sqrt() } else { 0.4 };
        let deviations: Vec<f64> = reaches.iter().map(|reach| plan.spread * reach * size).collect();
        let mean_update = match plan.criterion {
            Criterion::Mean(_) => MeanUpdate::ToElite,
            Criterion::Wins(_) | Criterion::Lifetime { .. } => MeanUpdate::ByAllRanks,
        };
        let tuner = Tuner::new(mean, &deviations, mean_update, Random::new(Stream::Lab, seed, 0));
        Ok(Self { start, indices, tuner, members: Vec::new(), history: Vec::new() })
    }

    pub fn next_generation(&mut self, population: u64) -> &[AgentSpec] {
        let samples = self.tuner.sample(population as usize);
        self.members = samples.iter().map(|weights| self.spec(weights)).collect();
        &self.members
    }

    /// Learns from how each member of the generation did. One whose members all tie teaches nothing.
    pub fn learn(&mut self, fitnesses: Vec<Fitness>) {
        let weights_of = |spec: &AgentSpec| self.indices.iter().map(|&index| spec.values()[index]).collect();
        let mut members: Vec<(Fitness, Vec<f64>)> =
            fitnesses.into_iter().zip(self.members.iter().map(weights_of)).collect();
        members.sort_by(|(a, _), (b, _)| b.rank_by.total_cmp(&a.rank_by));
        let (fitnesses, ranked): (Vec<Fitness>, Vec<Vec<f64>>) = members.into_iter().unzip();
        if fitnesses.iter().any(|fitness| fitness.rank_by != fitnesses[0].rank_by) {
            self.tuner.update(&ranked);
        }
        self.history.push(Generation {
            mean_fitness: fitnesses.iter().map(|fitness| fitness.value).sum::<f64>() / fitnesses.len() as f64,
            best_fitness: fitnesses[0].value,
            weights: self.tuner.mean.clone(),
        });
    }

    /// The average of the last quarter of the generations' means, which is steadier than the last alone. It is only a
    /// candidate until unseen games show it to be better.
    pub fn candidate(&self) -> AgentSpec {
        let recent = &self.history[self.history.len() * 3 / 4..];
        if recent.is_empty() {
            return self.start.clone();
        }
        let average =
            |i: usize| recent.iter().map(|generation| generation.weights[i]).sum::<f64>() / recent.len() as f64;
        self.spec(&(0..self.indices.len()).map(average).collect::<Vec<_>>())
    }

    fn spec(&self, weights: &[f64]) -> AgentSpec {
        let mut spec = self.start.clone();
        for (&index, &weight) in self.indices.iter().zip(weights) {
            let domain = spec.params()[index].domain;
            // A slider that starts at 0 is for a weight that is squared, or that is not meant to be negative.
            let (lowest, _, _) = domain.range();
            let weight = if lowest == 0.0 { weight.abs() } else { weight };
            let precision = if domain.reach() < 1.0 { 1e6 } else { 1e3 };
            // A weight that has wandered out of bounds is refused, and so keeps its starting value.
            spec.set(index, (weight * precision).round() / precision).ok();
        }
        spec
    }
}

fn weights_to_tune(spec: &AgentSpec, keys: &str) -> Result<Vec<usize>> {
    let params = spec.params();
    let weights = (0..params.len()).filter(|&index| params[index].is_weight());
    let mut indices: Vec<usize> = match keys.trim() {
        "" => weights.filter(|&index| params[index].main || spec.values()[index] != 0.0).collect(),
        "all" => weights.collect(),
        keys => keys.split(',').map(|key| spec.index_of(key)).collect::<Result<_, _>>()?,
    };
    indices.sort_unstable();
    indices.dedup();
    if indices.is_empty() {
        return Err(bad_input!(
            "only the weights that score a move can be tuned, and the {} agent has none; a sweep tries its other settings",
            spec.design.name
        ));
    }
    if let Some(&other) = indices.iter().find(|&&index| !params[index].is_weight()) {
        return Err(bad_input!("only weights can be tuned, and `{}` is not one; try a sweep", params[other].key));
    }
    Ok(indices)
}
