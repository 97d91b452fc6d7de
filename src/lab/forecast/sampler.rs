//! One setting's samples of a quantity. The `nth` sample of every setting is played on the same pieces.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::trial::{Method, Quantity};
use crate::engine::Game;
use crate::lab::in_order::InOrder;
use crate::lab::player::Player;
use crate::lab::setup::Setup;
use crate::lab::tasks::Task;
use crate::lab::tasks::bout::Bout;
use crate::lab::tasks::games::{GameResult, Games, games_for_a_task};
use crate::lab::tasks::splitting::Splitting;

/// No setting is sampled more often than this.
pub(super) const MOST_SAMPLES: usize = 2000;
/// The first lifetimes are rough and quick. Each has more paths than the one before, up to a limit.
const FIRST_PATHS: usize = 12;
const MORE_PATHS: usize = 4;
const MOST_PATHS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    /// For a lifetime, its natural logarithm.
    pub value: f64,
    /// The true value is this or more.
    pub is_lower_bound: bool,
    /// The work that it took.
    pub seconds: f64,
}

pub(super) struct Sampler {
    method: Method,
    player: Player,
    /// In order, without a gap.
    pub samples: Vec<Sample>,
    order: InOrder<Sample>,
    /// The moves of its finished tasks, and the seconds that those took.
    moves: u64,
    seconds_of_moves: f64,
    /// How many samples have been begun.
    pub issued: usize,
    /// For the id of each task that is out, the number of its first sample.
    out: BTreeMap<u64, u64>,
}

impl Sampler {
    pub fn new(method: &Method, player: &Player) -> Self {
        let player = player.frozen();
        Self {
            method: method.clone(),
            player,
            samples: Vec::new(),
            order: InOrder::new(),
            moves: 0,
            seconds_of_moves: 0.0,
            issued: 0,
            out: BTreeMap::new(),
        }
    }

    pub fn seconds(&self) -> f64 {
        self.samples.iter().map(|sample| sample.seconds).sum()
    }

    /// How long a move has taken so far, on average.
    pub fn seconds_a_move(&self) -> f64 {
        self.seconds_of_moves / self.moves.max(1) as f64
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

    /// Begins the next sample, or the next few if they are quick.
    pub fn issue(&mut self, id: u64) -> Task {
        let Method { quantity, trial, first_game } = &self.method;
        let setup = Setup {
            aim: trial.contest.info().aim,
            seed: trial.seed,
            first_game: *first_game,
            max_pieces: Some(trial.limit),
            ..Setup::new(trial.rules, MOST_SAMPLES as u64)
        };
        let player = self.player.clone();
        let nth = self.issued as u64;
        let mut count = 1;
        let task = match quantity {
            Quantity::Score | Quantity::Pieces | Quantity::PiecesToDig | Quantity::ShortBoardLines => {
                // Small beside what is there, so that a verdict waits for few games that it does not need.
                let finished = self.samples.len() as u64;
                count = games_for_a_task(finished, self.seconds()).min(1 + finished / 2);
                Task::Games(Box::new(Games::new(player, setup, nth..nth + count)))
            }
            Quantity::Wins => {
                let mut players = trial.seats.clone();
                players[trial.seat] = player;
                let mut bout = Bout::new(trial.contest, &setup.start(nth), trial.limit, players);
                bout.watched_seat = Some(trial.seat);
                Task::Bout(Box::new(bout))
            }
            Quantity::Lifetime => {
                let paths = MOST_PATHS.min(FIRST_PATHS + MORE_PATHS * self.issued);
                Task::Splitting(Box::new(Splitting::new(player, trial.rules, trial.seed, first_game + nth, paths)))
            }
        };
        self.out.insert(id, nth);
        self.issued += count as usize;
        task
    }

    /// Takes the samples of a task that it awaits.
    pub fn finish(&mut self, id: u64, task: &Task) {
        if let Some(first) = self.out.remove(&id) {
            let samples = self.samples_of(task);
            self.moves += moves_in(task);
            self.seconds_of_moves += samples.iter().map(|sample| sample.seconds).sum::<f64>();
            self.samples.extend(self.order.add(first, samples));
        }
    }

    fn value_of(&self, result: &GameResult) -> f64 {
        let value = match (self.method.quantity, result.rows_left) {
            (Quantity::Score, _) => result.score,
            (Quantity::PiecesToDig, Some(rows_left @ 1..)) => self.method.trial.limit + u64::from(rows_left),
            (Quantity::Pieces | Quantity::PiecesToDig, _) => result.pieces,
            (Quantity::ShortBoardLines | Quantity::Wins | Quantity::Lifetime, _) => result.lines,
        };
        value as f64
    }

    fn samples_of(&self, task: &Task) -> Vec<Sample> {
        match task {
            Task::Games(games) => {
                let quantity = self.method.quantity;
                let seconds = games.seconds / games.results.len() as f64;
                let mut samples = Vec::new();
                for result in &games.results {
                    // A contest's limit is one of its rules, but the short board's only saves time.
                    let is_lower_bound = quantity == Quantity::ShortBoardLines && result.is_censored();
                    samples.push(Sample { value: self.value_of(result), is_lower_bound, seconds });
                }
                samples
            }
            Task::Bout(bout) => {
                let value = wins_in_100(&bout.places(), self.method.trial.seat);
                vec![Sample { value, is_lower_bound: false, seconds: bout.seconds }]
            }
            Task::Splitting(splitting) => {
                let repeat = splitting.repeat;
                let value = libm::log(repeat.lifetime());
                vec![Sample { value, is_lower_bound: repeat.is_lower_bound(), seconds: splitting.seconds }]
            }
            Task::Training(_) => Vec::new(),
        }
    }
}

/// In a battle, one move of every seat counts as one.
fn moves_in(task: &Task) -> u64 {
    match task {
        Task::Games(games) => games.results.iter().map(|result| result.pieces).sum(),
        Task::Bout(bout) => bout.games.iter().map(Game::pieces).max().unwrap_or(0),
        Task::Splitting(splitting) => splitting.repeat.pieces,
        Task::Training(_) => 0,
    }
}

fn wins_in_100(places: &[usize], seat: usize) -> f64 {
    let mut wins = 0.0;
    for other in (0..places.len()).filter(|&other| other != seat) {
        wins += match places[seat].cmp(&places[other]) {
            Ordering::Less => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 0.0,
        };
    }
    100.0 * wins / (places.len() - 1) as f64
}
