//! Agents that are judged on like terms: a generation, or the tuned and the starting weights in the final test.

use super::options::Criterion;
use super::search::Fitness;
use crate::agents::AgentSpec;
use crate::engine::Contest;
use crate::lab::battles::Battles;
use crate::lab::grid::Grid;
use crate::lab::job::Schedule;
use crate::lab::lifetime::{Effort, Lifetime};
use crate::lab::player::Player;
use crate::lab::setup::{FIRST_TUNING_GAME, Setup};
use crate::lab::stats::Moments;
use crate::lab::tasks::Task;
use crate::lab::tasks::splitting::{Repeat, Splitting};

pub(super) enum Round {
    Games(Grid),
    Battles(Battles),
    Repeats(Repeats),
    /// Their tasks have even and odd ids.
    Lifetimes(Box<[Lifetime; 2]>),
}

impl Round {
    /// The generation with this number, on pieces that no other has played.
    pub fn generation(criterion: &Criterion, setup: &Setup, number: u64, members: &[AgentSpec]) -> Self {
        let players: Vec<Player> = members.iter().cloned().map(Player::from).collect();
        match criterion {
            Criterion::Mean(measure) => Self::Games(Grid::new(setup.of_generation(number), &players, *measure)),
            Criterion::Wins(opponent) => Self::battles(setup.of_generation(number), players, opponent),
            &Criterion::Lifetime { paths } => {
                let first = FIRST_TUNING_GAME + number * players.len() as u64;
                let mut waiting = Vec::new();
                for (id, player) in (0..).zip(players) {
                    let splitting = Splitting::new(player, setup.rules, setup.seed, first + id, paths);
                    waiting.push((id, Task::Splitting(Box::new(splitting))));
                }
                Self::Repeats(Repeats { waiting, results: vec![None; members.len()] })
            }
        }
    }

    pub fn test(criterion: &Criterion, setup: Setup, finalists: [Player; 2]) -> Self {
        match criterion {
            Criterion::Mean(measure) => Self::Games(Grid::new(setup, &finalists, *measure)),
            Criterion::Wins(opponent) => Self::battles(setup, finalists.into(), opponent),
            Criterion::Lifetime { .. } => Self::Lifetimes(Box::new(finalists.map(|player| {
                Lifetime::new(player, setup.rules, setup.seed, Effort::default()).expect("the tuning checked the rules")
            }))),
        }
    }

    fn battles(setup: Setup, mut players: Vec<Player>, opponent: &Player) -> Self {
        players.push(opponent.frozen());
        Self::Battles(Battles::new(Contest::Battle, setup, players))
    }

    /// How each member of a finished generation did.
    pub fn fitnesses(&self) -> Vec<Fitness> {
        match self {
            Self::Games(grid) => {
                let means = grid.arms.iter().filter_map(|arm| Some(arm.summary()?.mean));
                let figures = grid.ranking_figures().into_iter().flatten();
                means.zip(figures).map(|(value, rank_by)| Fitness { value, rank_by }).collect()
            }
            Self::Battles(battles) => {
                let share = |member| Moments::of(&Vec::from_iter(battles.wins_of(member))).mean;
                (0..battles.entrants()).map(share).map(|value| Fitness { value, rank_by: value }).collect()
            }
            Self::Repeats(repeats) => repeats.results.iter().flatten().map(fitness_of).collect(),
            Self::Lifetimes(_) => unreachable!("only the final test estimates whole lifetimes"),
        }
    }
}

impl Schedule for Round {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        match self {
            Self::Games(grid) => grid.next_task(),
            Self::Battles(battles) => battles.next_task(),
            Self::Repeats(repeats) => repeats.waiting.pop(),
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
            Self::Battles(battles) => battles.finish_task(id, task),
            Self::Repeats(repeats) => {
                if let Task::Splitting(splitting) = task {
                    repeats.results[id as usize] = Some(splitting.repeat);
                }
            }
            Self::Lifetimes(pair) => pair[(id % 2) as usize].finish_task(id / 2, task),
        }
    }

    fn progress(&self) -> f64 {
        match self {
            Self::Games(grid) => grid.progress(),
            Self::Battles(battles) => battles.progress(),
            Self::Repeats(Repeats { results, .. }) => results.iter().flatten().count() as f64 / results.len() as f64,
            Self::Lifetimes(pair) => (pair[0].progress() + pair[1].progress()) / 2.0,
        }
    }
}

/// One repeat of splitting for each member of a generation.
pub(super) struct Repeats {
    waiting: Vec<(u64, Task)>,
    results: Vec<Option<Repeat>>,
}

fn fitness_of(repeat: &Repeat) -> Fitness {
    let value = libm::log10(repeat.lifetime());
    // A bound ranks nothing, so members with no top-out tie, ahead of the others.
    Fitness { value, rank_by: if repeat.is_lower_bound() { f64::INFINITY } else { value } }
}
