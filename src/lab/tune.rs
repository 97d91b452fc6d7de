//! Tuning an agent's weights, then measuring the result on games that the tuner never saw.

use serde_json::{Value, json};

use super::compare::{arm_json, arms_sheet, in_words, pair_json};
use super::grid::{Arm, Grid};
use super::job::arguments;
use super::setup::{FIRST_TUNING_GAME, Setup};
use super::stats::{Measure, Paired};
use super::tuner::Tuner;
use super::{Figure, Job, Player, Point, Report, Schedule, Series, Task};
use crate::agents::{AgentSpec, Domain};
use crate::engine::{Random, Stream};
use crate::error::{Result, bad_input};
use crate::formats::sheet::Entry;
use crate::formats::text::brief;
use crate::order::sort_by;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub generations: u64,
    pub population: u64,
    pub test_games: u64,
    /// The first standard deviation, relative to the size of the starting weights.
    pub spread: f64,
    pub measure: Measure,
    /// The weights to tune: `all`, a list of keys, or empty for the main ones and all that are not zero.
    pub keys: String,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            generations: 15,
            population: 40,
            test_games: 500,
            spread: 0.5,
            measure: Measure::Lines,
            keys: String::new(),
        }
    }
}

pub(crate) struct Tune {
    setup: Setup,
    plan: Plan,
    start: AgentSpec,
    indices: Vec<usize>,
    tuner: Tuner,
    /// For each finished generation: the mean fitness of all and of the best, and the new mean vector.
    history: Vec<(f64, f64, Vec<f64>)>,
    /// A generation, or at last the tuned and the starting weights on the test games.
    grid: Grid,
}

impl Tune {
    pub fn new(setup: Setup, start: AgentSpec, plan: Plan) -> Result<Self> {
        let is_weight = |&index: &usize| matches!(start.params()[index].domain, Domain::Weight { .. });
        let mut indices: Vec<usize> = match plan.keys.trim() {
            "" => start
                .params()
                .iter()
                .enumerate()
                .filter(|(i, param)| param.main || start.values()[*i] != 0.0)
                .map(|(i, _)| i)
                .filter(is_weight)
                .collect(),
            "all" => (0..start.values().len()).filter(is_weight).collect(),
            keys => keys.split(',').map(|key| start.index_of(key)).collect::<Result<_>>()?,
        };
        sort_by(&mut indices, Ord::cmp);
        indices.dedup();
        if indices.is_empty() || !indices.iter().all(is_weight) {
            return Err(bad_input!("only the weights of the heuristic and linear agents can be tuned"));
        }
        if !setup.sequences.is_empty() {
            return Err(bad_input!("tuning needs fresh games in every generation, so it takes no sequence"));
        }
        // Weights differ in scale as their sliders do.
        let mean: Vec<f64> = indices.iter().map(|&index| start.values()[index]).collect();
        let reaches: Vec<f64> = indices.iter().map(|&index| start.params()[index].domain.range().1).collect();
        let size =
            (mean.iter().zip(&reaches).map(|(x, reach)| x / reach * x / reach).sum::<f64>() / mean.len() as f64).sqrt();
        let deviations: Vec<f64> =
            reaches.iter().map(|reach| plan.spread * reach * if size > 0.0 { size } else { 0.4 }).collect();
        let tuner = Tuner::new(mean, &deviations, Random::new(Stream::Lab, setup.seed, 0));
        let mut tune =
            Self { grid: Grid::new(setup.clone(), []), setup, plan, start, indices, tuner, history: Vec::new() };
        tune.next_round();
        Ok(tune)
    }

    fn is_testing(&self) -> bool {
        self.history.len() as u64 == self.plan.generations
    }

    fn spec(&self, weights: &[f64]) -> AgentSpec {
        let mut spec = self.start.clone();
        for (&index, weight) in self.indices.iter().zip(weights) {
            // A weight whose slider starts at 0 is squared, so its sign means nothing.
            let weight = if spec.params()[index].domain.range().0 == 0.0 { weight.abs() } else { *weight };
            // A weight that has wandered out of bounds keeps its starting value.
            spec.set(index, (weight * 1e3).round() / 1e3).ok();
        }
        spec
    }

    /// The average of the last quarter of the generations' means, which is steadier than the last alone.
    fn tuned(&self) -> AgentSpec {
        let recent = &self.history[self.history.len() * 3 / 4..];
        let average = |i: usize| recent.iter().map(|(_, _, mean)| mean[i]).sum::<f64>() / recent.len() as f64;
        if recent.is_empty() {
            self.start.clone()
        } else {
            self.spec(&(0..self.indices.len()).map(average).collect::<Vec<_>>())
        }
    }

    fn next_round(&mut self) {
        self.grid = if self.is_testing() {
            Grid::new(
                Setup { games: self.plan.test_games, ..self.setup.clone() },
                &[self.tuned().into(), self.start.clone().into()],
            )
        } else {
            let samples = self.tuner.sample(self.plan.population as usize);
            let players: Vec<Player> = samples.iter().map(|weights| self.spec(weights).into()).collect();
            let first_game = FIRST_TUNING_GAME + self.history.len() as u64 * self.setup.games;
            Grid::new(Setup { first_game, ..self.setup.clone() }, &players)
        };
    }

    /// The mean result. Lines are counted a top-out, so that a capped game is not taken for a lost one.
    fn fitness(&self, arm: &Arm) -> f64 {
        let ended =
            arm.results.iter().filter(|result| self.plan.measure != Measure::Lines || !result.is_censored()).count();
        arm.results.iter().map(|result| self.plan.measure.of(result)).sum::<f64>() / (ended as f64).max(0.5)
    }

    fn finish_generation(&mut self) {
        let weights = |arm: &Arm| {
            arm.player.spec().map_or(Vec::new(), |spec| self.indices.iter().map(|&i| spec.values()[i]).collect())
        };
        let mut scored: Vec<(f64, Vec<f64>)> =
            self.grid.arms.iter().map(|arm| (self.fitness(arm), weights(arm))).collect();
        sort_by(&mut scored, |a, b| b.0.total_cmp(&a.0));
        self.tuner.update(&scored.iter().map(|(_, weights)| &weights[..]).collect::<Vec<_>>());
        let average = scored.iter().map(|(fitness, _)| fitness).sum::<f64>() / scored.len() as f64;
        self.history.push((average, scored[0].0, self.tuner.mean.clone()));
        self.next_round();
    }

    fn test(&self) -> Option<Paired> {
        self.is_testing()
            .then(|| Paired::of(&self.grid.arms[0].results, &self.grid.arms[1].results, self.plan.measure))?
    }
}

impl Schedule for Tune {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        self.grid.next_task()
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        self.grid.finish_task(id, task);
        if !self.is_testing() && self.grid.progress() == 1.0 {
            self.finish_generation();
        }
    }

    fn progress(&self) -> f64 {
        (self.history.len() as f64 + self.grid.progress()) / (self.plan.generations + 1) as f64
    }
}

impl Job for Tune {
    fn schedule(&mut self) -> &mut dyn Schedule {
        self
    }

    fn report(&self) -> Report {
        let players: [Player; 2] = [self.tuned().into(), self.start.clone().into()];
        let untested = players.each_ref().map(|player| Arm::new(player, 0));
        let arms = if self.is_testing() { &self.grid.arms[..] } else { &untested[..] };
        let status = match (self.test(), self.history.last()) {
            (Some(pair), _) => {
                format!("On unseen games, {}", in_words(&pair, "the tuned agent", "the start", self.plan.measure))
            }
            (None, Some((average, ..))) => {
                format!(
                    "Generation {} averaged {}. Not yet measured on unseen games.",
                    self.history.len(),
                    brief(*average)
                )
            }
            (None, None) => "Playing the first generation.".to_owned(),
        };
        let series = |name: &str, of: fn(&(f64, f64, Vec<f64>)) -> f64| Series {
            name: name.to_owned(),
            points: (1..)
                .zip(&self.history)
                .map(|(generation, entry)| Point::at(generation.into(), of(entry)))
                .collect(),
        };
        let curves =
            vec![series("Average of the generation", |entry| entry.0), series("Its luckiest member", |entry| entry.1)];
        Report {
            findings: vec![status, format!("Tuned: {}", players[0])],
            sheet: arms_sheet(arms, &["weights"], |row| vec![Entry::text(["tuned", "start"][row])]),
            players: players.into(),
            figure: Figure::lines("generation", self.plan.measure.name(), curves),
        }
    }

    fn json(&self) -> Value {
        let point = |(generation, (mean, best, _)): (u64, &(f64, f64, Vec<f64>))| json!({ "generation": generation, "mean": mean, "best": best });
        let mut value = pair_json(self.test());
        value["agent"] = self.tuned().to_string().into();
        value["curve"] = (1..).zip(&self.history).map(point).collect();
        value["test"] = self.grid.arms.iter().filter(|_| self.is_testing()).map(arm_json).collect();
        self.setup.json(value)
    }

    fn arguments(&self) -> Vec<String> {
        let Plan { generations, population, test_games, spread, measure, keys } = &self.plan;
        let mut options = vec![("agent", self.start.to_string())];
        options.extend(self.setup.options());
        options.extend(
            [("generations", generations), ("population", population), ("test-games", test_games)]
                .map(|(k, v)| (k, v.to_string())),
        );
        options.extend([("spread", spread.to_string()), ("measure", measure.name().to_owned())]);
        options.extend((!keys.is_empty()).then(|| ("keys", keys.clone())));
        arguments("tune", options)
    }
}
