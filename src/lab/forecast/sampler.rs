//! One player's samples. The `nth` sample of every player is played on the same pieces.

use std::collections::BTreeMap;

use super::quantity::{Quantity, Sample};
use super::trial::Trial;
use crate::engine::Merit;
use crate::lab::in_order::InOrder;
use crate::lab::player::Player;
use crate::lab::stats::wins::shares_of_the_win;
use crate::lab::tasks::Task;
use crate::lab::tasks::bout::Bout;
use crate::lab::tasks::games::{Games, games_for_a_task};
use crate::lab::tasks::splitting::Splitting;

/// The first lifetimes are rough and quick. Each has more paths than the one before, up to a limit.
const FIRST_PATHS: usize = 12;
const MORE_PATHS: usize = 4;
const MAX_PATHS: usize = 200;

pub(super) struct Sampler {
    player: Player,
    /// In order, without a gap. Outside a battle they do not say who won.
    pub samples: Vec<Sample>,
    order: InOrder<Sample>,
    /// The work that its samples took.
    pub seconds: f64,
    /// How many samples have been begun.
    pub issued: usize,
    /// For the id of each task that is out, the number of its first sample.
    out: BTreeMap<u64, u64>,
}

impl Sampler {
    pub fn new(player: &Player) -> Self {
        let player = player.frozen();
        Self { player, samples: Vec::new(), order: InOrder::new(), seconds: 0.0, issued: 0, out: BTreeMap::new() }
    }

    pub fn awaits(&self, id: u64) -> bool {
        self.out.contains_key(&id)
    }

    /// Gives up the tasks that are out. Their samples will be begun again.
    pub fn recall_tasks(&mut self) {
        self.issued = self.samples.len();
        self.order = InOrder::starting_at(self.issued as u64);
        self.out.clear();
    }

    /// Takes the finished samples of whichever of these has the same player. They must be of the same games.
    pub fn take_samples_from<'a>(&mut self, others: impl IntoIterator<Item = &'a Self>) {
        let same = others.into_iter().filter(|other| other.player == self.player);
        if let Some(other) = same.max_by_key(|other| other.samples.len()) {
            self.samples = other.samples.clone();
            self.seconds = other.seconds;
            self.recall_tasks();
        }
    }

    /// Begins the next sample, or the next few if they are quick.
    pub fn issue(&mut self, id: u64, trial: &Trial, first_game: u64) -> Task {
        let setup = trial.setup(first_game);
        let player = self.player.clone();
        let nth = self.issued as u64;
        let mut count = 1;
        let task = if trial.is_battle() {
            let bout = Bout::new(trial.contest, &setup.start(nth), trial.limit, trial.battle_with(&player));
            Task::Bout(Box::new(bout))
        } else if trial.figure() == Quantity::Lifetime {
            let paths = MAX_PATHS.min(FIRST_PATHS + MORE_PATHS * self.issued);
            Task::Splitting(Box::new(Splitting::new(player, setup.rules, trial.seed, first_game + nth, paths)))
        } else {
            // Small beside what is there, so that a verdict waits for few games that it does not need.
            let finished = self.samples.len() as u64;
            count = games_for_a_task(finished, self.seconds).min(1 + finished / 2);
            Task::Games(Box::new(Games::new(player, setup, nth..nth + count)))
        };
        self.out.insert(id, nth);
        self.issued += count as usize;
        task
    }

    /// Takes the samples of a task, if it awaits that one.
    pub fn finish(&mut self, id: u64, task: &Task, trial: &Trial) {
        if let Some(first) = self.out.remove(&id) {
            for sample in self.order.add(first, samples_of(task, trial)) {
                self.seconds += sample.seconds;
                self.samples.push(sample);
            }
        }
    }
}

fn samples_of(task: &Task, trial: &Trial) -> Vec<Sample> {
    let alone = |merit, seconds| Sample { merit, win: 0.0, wins: Vec::new(), seconds };
    match task {
        Task::Games(games) => {
            let seconds = games.seconds / games.results.len() as f64;
            games.results.iter().map(|result| alone(trial.objective().merit(result), seconds)).collect()
        }
        Task::Bout(bout) => {
            let merit = Merit { value: bout.games[trial.seat].attack, is_bound: false };
            let wins = shares_of_the_win(&bout.places());
            vec![Sample { merit, win: wins[trial.seat], wins, seconds: bout.seconds }]
        }
        Task::Splitting(splitting) => {
            let repeat = splitting.repeat;
            let merit = Merit { value: repeat.lifetime().round() as u64, is_bound: repeat.is_lower_bound() };
            vec![alone(merit, splitting.seconds)]
        }
        Task::Training(_) => Vec::new(),
    }
}
