//! The search through an agent's weights, whatever they are judged by.

use serde_json::{Value, json};

use super::tuner::{Step, Tuner};
use crate::agents::AgentSpec;
use crate::engine::{Random, Stream};
use crate::error::{Result, bad_input};
use crate::formats::text::brief;
use crate::lab::measure::Measure;
use crate::lab::report::{Figure, Point, Series};

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub generations: u64,
    pub population: u64,
    /// The first standard deviation, relative to the size of the starting weights.
    pub spread: f64,
    /// The weights to tune: `all`, a list of keys, or empty for the main ones and all that are not zero.
    pub keys: String,
    /// The last two are for tuning by whole games.
    pub measure: Measure,
    pub test_games: u64,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            generations: 15,
            population: 40,
            spread: 0.5,
            keys: String::new(),
            measure: Measure::Lines,
            test_games: 500,
        }
    }
}

impl Plan {
    /// The command-line options that set the effort of tuning by whole games.
    pub(super) fn options(&self) -> [(&'static str, String); 4] {
        [
            ("generations", self.generations.to_string()),
            ("population", self.population.to_string()),
            ("test-games", self.test_games.to_string()),
            ("spread", self.spread.to_string()),
        ]
    }
}

/// What a finished generation left.
struct Generation {
    mean_fitness: f64,
    best_fitness: f64,
    /// The tuner's mean afterwards.
    weights: Vec<f64>,
}

pub(super) struct Search {
    pub start: AgentSpec,
    pub plan: Plan,
    /// The parameters that are tuned.
    indices: Vec<usize>,
    tuner: Tuner,
    history: Vec<Generation>,
}

impl Search {
    pub fn new(start: AgentSpec, plan: Plan, seed: u64, step: Step) -> Result<Self> {
        let indices = weights_to_tune(&start, &plan.keys)?;
        let mean: Vec<f64> = indices.iter().map(|&index| start.values()[index]).collect();
        // Weights differ in scale as their sliders do, so sizes are taken as shares of each slider's reach.
        let reaches: Vec<f64> = indices.iter().map(|&index| start.params()[index].domain.reach()).collect();
        let squares: f64 = mean.iter().zip(&reaches).map(|(weight, reach)| weight / reach * weight / reach).sum();
        let size = if squares > 0.0 { (squares / mean.len() as f64).sqrt() } else { 0.4 };
        let deviations: Vec<f64> = reaches.iter().map(|reach| plan.spread * reach * size).collect();
        let tuner = Tuner::new(mean, &deviations, step, Random::new(Stream::Lab, seed, 0));
        Ok(Self { start, plan, indices, tuner, history: Vec::new() })
    }

    pub fn generations_done(&self) -> u64 {
        self.history.len() as u64
    }

    pub fn is_done(&self) -> bool {
        self.generations_done() == self.plan.generations
    }

    /// The progress of the whole job, in which the final test counts as one more generation.
    pub fn progress(&self, of_this_round: f64) -> f64 {
        (self.history.len() as f64 + of_this_round) / (self.plan.generations + 1) as f64
    }

    pub fn next_generation(&mut self) -> Vec<AgentSpec> {
        let samples = self.tuner.sample(self.plan.population as usize);
        samples.iter().map(|weights| self.spec(weights)).collect()
    }

    /// Learns from the members of a generation, each with its fitness. The greater its `merit`, the better a fitness is.
    pub fn learn(&mut self, mut members: Vec<(&AgentSpec, f64)>, merit: impl Fn(f64) -> f64) {
        members.sort_by(|&(_, a), &(_, b)| merit(b).total_cmp(&merit(a)));
        let weights_of = |spec: &AgentSpec| self.indices.iter().map(|&index| spec.values()[index]).collect();
        let ranked: Vec<Vec<f64>> = members.iter().map(|(spec, _)| weights_of(spec)).collect();
        self.tuner.update(&ranked);
        self.history.push(Generation {
            mean_fitness: members.iter().map(|(_, fitness)| fitness).sum::<f64>() / members.len() as f64,
            best_fitness: members[0].1,
            weights: self.tuner.mean.clone(),
        });
    }

    /// The average of the last quarter of the generations' means, which is steadier than the last alone.
    pub fn tuned(&self) -> AgentSpec {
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

    /// What there is to say before the final test.
    pub fn status(&self, fitness: &str) -> String {
        match self.history.last() {
            Some(last) => format!(
                "Generation {} averaged {} ({fitness}). Not yet measured on unseen games.",
                self.history.len(),
                brief(last.mean_fitness)
            ),
            None => "Playing the first generation.".to_owned(),
        }
    }

    /// The result in words: its status, how each weight has moved, and then the tuned agent in full.
    pub fn findings(&self, status: String) -> Vec<String> {
        let tuned = self.tuned();
        let mut changes = Vec::new();
        for &index in &self.indices {
            let key = &tuned.params()[index].key;
            changes.push(format!("{key} {} → {}", self.start.values()[index], tuned.values()[index]));
        }
        vec![status, format!("Weights: {}.", changes.join(", ")), format!("Tuned: {tuned}")]
    }

    pub fn figure(&self, fitness: &str) -> Figure {
        let mut average = Series { name: "Average of the generation".to_owned(), points: Vec::new() };
        let mut luckiest = Series { name: "Its luckiest member".to_owned(), points: Vec::new() };
        for (number, generation) in (1..).zip(&self.history) {
            average.points.push(Point::at(f64::from(number), generation.mean_fitness));
            luckiest.points.push(Point::at(f64::from(number), generation.best_fitness));
        }
        Figure::lines("generation", fitness, vec![average, luckiest])
    }

    /// The tuned agent and the curve, joined with `more`.
    pub fn json(&self, mut more: Value) -> Value {
        let point = |(number, generation): (u64, &Generation)| json!({ "generation": number, "mean": generation.mean_fitness, "best": generation.best_fitness });
        more["agent"] = self.tuned().to_string().into();
        more["curve"] = (1..).zip(&self.history).map(point).collect();
        more
    }

    pub fn keys_option(&self) -> Option<(&'static str, String)> {
        (!self.plan.keys.is_empty()).then(|| ("keys", self.plan.keys.clone()))
    }
}

fn weights_to_tune(spec: &AgentSpec, keys: &str) -> Result<Vec<usize>> {
    let params = spec.params();
    let weights = (0..params.len()).filter(|&index| params[index].is_weight());
    let mut indices: Vec<usize> = match keys.trim() {
        "" => weights.filter(|&index| params[index].main || spec.values()[index] != 0.0).collect(),
        "all" => weights.collect(),
        keys => keys.split(',').map(|key| spec.index_of(key)).collect::<Result<_>>()?,
    };
    indices.sort_unstable();
    indices.dedup();
    if indices.is_empty() {
        return Err(bad_input!("only weights can be tuned, and the {} agent has none", spec.design.name));
    }
    if let Some(&other) = indices.iter().find(|&&index| !params[index].is_weight()) {
        return Err(bad_input!("only weights can be tuned, and `{}` is not one; try a sweep", params[other].key));
    }
    Ok(indices)
}
