//! The search through an agent's weights, whatever they are judged by.

use serde_json::{Value, json};

use super::tuner::{MeanUpdate, Tuner};
use crate::agents::AgentSpec;
use crate::engine::{Contest, Measure, Random, Stream};
use crate::error::{Result, bad_input};
use crate::lab::command::CommandLine;
use crate::lab::defaults::{Pace, Purpose, Request};
use crate::lab::paired::Verdict;
use crate::lab::player::Player;
use crate::lab::report::{Figure, Point, Report, Series};
use crate::lab::setup::Setup;
use crate::text::brief;

#[derive(Clone, Debug)]
pub(crate) struct TuneOptions {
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

impl Default for TuneOptions {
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

impl TuneOptions {
    /// The games of a generation and the effort, for tuning by whole games.
    pub fn for_games(request: &Request, start: &AgentSpec) -> (Setup, Self) {
        let players = [start.clone().into()];
        let (setup, measure) = request.settle(Purpose::Tune, &players);
        let is_picked = request.contest_for(Purpose::Tune).is_some();
        let effort = if is_picked { Self::for_picked_rules(&players) } else { Self::default() };
        (setup, Self { measure, ..effort })
    }

    /// The same for tuning by battles between these players.
    pub fn for_battles(request: &Request, players: &[Player]) -> (Setup, Self) {
        let (pace, effort) = match request.rules {
            Some(_) => (None, Self::default()),
            None => (Some(Pace::of(players)), Self::for_picked_rules(players)),
        };
        (request.settle_contest(Contest::Battle, Purpose::Tune.default_games(pace)), effort)
    }

    /// The rules that are picked have a preview and hold, under which moves take longer.
    fn for_picked_rules(players: &[Player]) -> Self {
        match Pace::of(players) {
            Pace::Quick => Self { generations: 12, population: 30, ..Self::default() },
            Pace::Slow => Self { generations: 3, population: 8, test_games: 12, ..Self::default() },
        }
    }
}

/// A member of a generation, with how it did.
pub(super) struct RankedMember<'a> {
    pub spec: &'a AgentSpec,
    /// What the curve shows.
    pub fitness: f64,
    /// More is better.
    pub rank_by: f64,
}

/// What a finished generation left.
struct Generation {
    mean_fitness: f64,
    best_fitness: f64,
    /// The tuner's mean afterwards.
    weights: Vec<f64>,
}

pub(super) struct WeightSearch {
    pub start: AgentSpec,
    pub plan: TuneOptions,
    /// The parameters that are tuned.
    indices: Vec<usize>,
    tuner: Tuner,
    history: Vec<Generation>,
}

impl WeightSearch {
    pub fn new(start: AgentSpec, plan: TuneOptions, seed: u64, mean_update: MeanUpdate) -> Result<Self> {
        let indices = weights_to_tune(&start, &plan.keys)?;
        let mean: Vec<f64> = indices.iter().map(|&index| start.values()[index]).collect();
        // Weights differ in scale as their sliders do, so sizes are taken as shares of each slider's reach.
        let reaches: Vec<f64> = indices.iter().map(|&index| start.params()[index].domain.reach()).collect();
        let squares: f64 = mean.iter().zip(&reaches).map(|(weight, reach)| weight / reach * weight / reach).sum();
        let size = if squares > 0.0 { (squares / mean.len() as f64).sqrt() } else { 0.4 };
        let deviations: Vec<f64> = reaches.iter().map(|reach| plan.spread * reach * size).collect();
        let tuner = Tuner::new(mean, &deviations, mean_update, Random::new(Stream::Lab, seed, 0));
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

    /// Learns from a generation. One whose members all tie teaches nothing.
    pub fn learn(&mut self, mut members: Vec<RankedMember<'_>>) {
        members.sort_by(|a, b| b.rank_by.total_cmp(&a.rank_by));
        let weights_of = |spec: &AgentSpec| self.indices.iter().map(|&index| spec.values()[index]).collect();
        let ranked: Vec<Vec<f64>> = members.iter().map(|member| weights_of(member.spec)).collect();
        if members.iter().any(|member| member.rank_by != members[0].rank_by) {
            self.tuner.update(&ranked);
        }
        self.history.push(Generation {
            mean_fitness: members.iter().map(|member| member.fitness).sum::<f64>() / members.len() as f64,
            best_fitness: members[0].fitness,
            weights: self.tuner.mean.clone(),
        });
    }

    /// The average of the last quarter of the generations' means, which is steadier than the last alone. It is only a
    /// candidate until unseen games show it to be better.
    fn candidate(&self) -> AgentSpec {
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

    /// The candidate, if the final test has found it better than the start.
    fn tuned(&self, test: Option<Verdict>) -> Option<AgentSpec> {
        (test == Some(Verdict::Better)).then(|| self.candidate())
    }

    /// The findings and the curve. `test` is the verdict of the final test, once that is over.
    pub fn report(&self, status: String, test: Option<Verdict>, fitness: &str) -> Report {
        let tuned = self.tuned(test);
        let mut findings = vec![status];
        if let Some(tuned) = &tuned {
            let mut changes = Vec::new();
            for &index in &self.indices {
                let key = &tuned.params()[index].key;
                changes.push(format!("{key} {} → {}", self.start.values()[index], tuned.values()[index]));
            }
            findings.push(format!("Weights: {}.", changes.join(", ")));
        } else if test.is_some() {
            findings.push("No weights were shown to be better, so keep those that it started with.".to_owned());
        }
        Report { findings, tuned, figure: self.figure(fitness), ..Report::default() }
    }

    fn figure(&self, fitness: &str) -> Figure {
        let mut average = Series { name: "Average of the generation".to_owned(), points: Vec::new() };
        let mut luckiest = Series { name: "Its luckiest member".to_owned(), points: Vec::new() };
        for (number, generation) in (1..).zip(&self.history) {
            average.points.push(Point::at(f64::from(number), generation.mean_fitness));
            luckiest.points.push(Point::at(f64::from(number), generation.best_fitness));
        }
        Figure::lines("generation", fitness, vec![average, luckiest])
    }

    /// The verdict, the agent to go on with and the curve, joined with `more`.
    pub fn json(&self, test: Option<Verdict>, mut more: Value) -> Value {
        let point = |(number, generation): (u64, &Generation)| json!({ "generation": number, "mean": generation.mean_fitness, "best": generation.best_fitness });
        let tuned = self.tuned(test);
        more["verdict"] = json!(test);
        more["improved"] = tuned.is_some().into();
        more["agent"] = tuned.as_ref().unwrap_or(&self.start).to_string().into();
        more["curve"] = (1..).zip(&self.history).map(point).collect();
        more
    }

    /// The start of the command that repeats it.
    pub fn command(&self) -> CommandLine {
        CommandLine::new("tune").option("agent", &self.start)
    }

    /// Adds the options of the search. `test_games` is for a final test on whole games.
    pub fn add_effort(&self, command: CommandLine, test_games: Option<u64>) -> CommandLine {
        command
            .option("generations", self.plan.generations)
            .option("population", self.plan.population)
            .options("test-games", test_games)
            .option("spread", self.plan.spread)
    }

    /// Those that were chosen, if any were.
    pub fn keys(&self) -> Option<&str> {
        Some(self.plan.keys.as_str()).filter(|keys| !keys.is_empty())
    }

    /// The two who meet in the final test.
    pub fn finalists(&self) -> [AgentSpec; 2] {
        [self.candidate(), self.start.clone()]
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
