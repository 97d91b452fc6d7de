//! Agents that are judged on like terms: a generation, or the tuned and the starting weights in the final test.

use super::options::Criterion;
use super::search::Fitness;
use crate::agents::AgentSpec;
use crate::engine::Contest;
use crate::lab::grid::Grid;
use crate::lab::job::Schedule;
use crate::lab::lifetime::{Effort, Lifetime};
use crate::lab::player::Player;
use crate::lab::setup::{FIRST_TUNING_GAME, Setup};
use crate::lab::stats::wins::shares_of_the_win;
use crate::lab::tasks::Task;
use crate::lab::tasks::bout::Bout;
use crate::lab::tasks::splitting::Splitting;

pub(super) enum Round {
    Games(Grid),
    Batch(Batch),
    /// Their tasks have even and odd ids.
    Lifetimes(Box<[Lifetime; 2]>),
}

impl Round {
    /// The generation with this number, on pieces that no other has played.
    pub fn generation(criterion: &Criterion, setup: &Setup, number: u64, members: &[AgentSpec]) -> Self {
        let players: Vec<Player> = members.iter().cloned().map(Player::from).collect();
        match criterion {
            Criterion::Mean(measure) => Self::Games(Grid::new(setup.of_generation(number), &players, *measure)),
            Criterion::Wins(opponent) => Self::battles(setup.of_generation(number), players, opponent.frozen()),
            &Criterion::Lifetime { paths } => {
                let Setup { rules, seed, .. } = *setup;
                let first = FIRST_TUNING_GAME + number * players.len() as u64;
                Self::Batch(Batch::new(players.len(), 1, move |member, _| {
                    let splitting = Splitting::new(players[member].clone(), rules, seed, first + member as u64, paths);
                    Task::Splitting(Box::new(splitting))
                }))
            }
        }
    }

    pub fn test(criterion: &Criterion, setup: Setup, finalists: [Player; 2]) -> Self {
        match criterion {
            Criterion::Mean(measure) => Self::Games(Grid::new(setup, &finalists, *measure)),
            Criterion::Wins(opponent) => Self::battles(setup, finalists.into(), opponent.frozen()),
            Criterion::Lifetime { .. } => Self::Lifetimes(Box::new(finalists.map(|player| {
                Lifetime::new(player, setup.rules, setup.seed, Effort::default()).expect("the tuning checked the rules")
            }))),
        }
    }

    fn battles(setup: Setup, players: Vec<Player>, opponent: Player) -> Self {
        Self::Batch(Batch::new(players.len(), setup.games as usize, move |member, nth| {
            let pair = vec![players[member].clone(), opponent.clone()];
            Task::Bout(Box::new(Bout::new(Contest::Battle, &setup.start(nth as u64), setup.limit(), pair)))
        }))
    }

    /// How each member of a finished generation did.
    pub fn fitnesses(&self) -> Vec<Fitness> {
        match self {
            Self::Games(grid) => {
                let means = grid.arms.iter().filter_map(|arm| Some(arm.summary()?.mean));
                let figures = grid.ranking_figures().into_iter().flatten();
                means.zip(figures).map(|(value, rank_by)| Fitness { value, rank_by }).collect()
            }
            Self::Batch(batch) => batch.results.iter().map(|results| mean_fitness(results)).collect(),
            Self::Lifetimes(_) => unreachable!("only the final test estimates whole lifetimes"),
        }
    }
}

impl Schedule for Round {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        match self {
            Self::Games(grid) => grid.next_task(),
            Self::Batch(batch) => batch.next_task(),
            Self::Lifetimes(pair) => {
                let behind = usize::from(pair[1].progress() < pair[0].progress());
                let (id, task) = pair[behind].next_task()?;
                Some((2 * id + behind as u64, task))
            }
        }
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        match self {
            Self::Games(grid) => grid.finish_task(id, task),
            Self::Batch(batch) => batch.finish_task(id as usize, &task),
            Self::Lifetimes(pair) => pair[(id % 2) as usize].finish_task(id / 2, task),
        }
    }

    fn progress(&self) -> f64 {
        match self {
            Self::Games(grid) => grid.progress(),
            Self::Batch(batch) => batch.finished as f64 / (batch.results.len() * batch.tasks_each) as f64,
            Self::Lifetimes(pair) => (pair[0].progress() + pair[1].progress()) / 2.0,
        }
    }
}

/// The same number of tasks for each member: battles, or repeats of splitting.
pub(super) struct Batch {
    /// For each member, what each of its tasks came to.
    pub results: Vec<Vec<Fitness>>,
    tasks_each: usize,
    /// Makes a member's `nth` task.
    task: Box<dyn Fn(usize, usize) -> Task + Send>,
    issued: usize,
    finished: usize,
}

impl Batch {
    fn new(members: usize, tasks_each: usize, task: impl Fn(usize, usize) -> Task + Send + 'static) -> Self {
        let results = vec![vec![Fitness::default(); tasks_each]; members];
        Self { results, tasks_each, task: Box::new(task), issued: 0, finished: 0 }
    }

    fn next_task(&mut self) -> Option<(u64, Task)> {
        let id = self.issued;
        if id == self.results.len() * self.tasks_each {
            return None;
        }
        self.issued += 1;
        Some((id as u64, (self.task)(id / self.tasks_each, id % self.tasks_each)))
    }

    fn finish_task(&mut self, id: usize, task: &Task) {
        self.results[id / self.tasks_each][id % self.tasks_each] = match task {
            Task::Bout(bout) => {
                let won = shares_of_the_win(&bout.places())[0];
                Fitness { value: won, rank_by: won }
            }
            Task::Splitting(splitting) => {
                let value = libm::log10(splitting.repeat.lifetime());
                // A bound ranks nothing, so members with no top-out tie, ahead of the others.
                Fitness { value, rank_by: if splitting.repeat.is_lower_bound() { f64::INFINITY } else { value } }
            }
            _ => return,
        };
        self.finished += 1;
    }
}

fn mean_fitness(results: &[Fitness]) -> Fitness {
    let mean = |part: fn(&Fitness) -> f64| results.iter().map(part).sum::<f64>() / results.len() as f64;
    Fitness { value: mean(|fitness| fitness.value), rank_by: mean(|fitness| fitness.rank_by) }
}
