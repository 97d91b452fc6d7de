//! The current setting of a seat against a baseline.

use super::quantity::{Quantity, Sample};
use super::reading::{Reading, Verdict};
use super::rounds::Rounds;
use super::trial::{Trial, first_game};
use crate::lab::job::Schedule;
use crate::lab::player::Player;
use crate::lab::stats::moments::Moments;
use crate::lab::tasks::Task;

/// The seconds of work, of all players together, after which a forecast stops.
const BUDGET_SECONDS: f64 = 12.0;
/// Fewer rounds name no favourite, since a few equal results have no spread to judge by.
const MIN_ROUNDS_FOR_A_FAVOURITE: u64 = 12;

const CURRENT: usize = 0;
const BASELINE: usize = 1;

pub struct Forecast {
    rounds: Rounds,
    reading: Reading,
    /// The seat's own figure, which is a second reading where the first is about wins.
    figure: Reading,
    /// For each seat, its share of the win in each round of the current setting.
    wins: Vec<Vec<f64>>,
    seconds: f64,
}

impl Forecast {
    pub fn new(trial: Trial, baseline: &Player, current: &Player) -> Self {
        let (quantity, figure) = (trial.quantity(), trial.figure());
        Self {
            rounds: Rounds::new(trial, quantity, first_game::FORECAST, &[current.clone(), baseline.clone()]),
            reading: Reading::new(quantity),
            figure: Reading::new(figure),
            wins: Vec::new(),
            seconds: 0.0,
        }
    }

    /// Goes on with another setting, and keeps everyone else's finished games.
    pub fn set_current(&mut self, player: &Player) {
        self.rounds.replace(CURRENT, player);
        self.reading = Reading::new(self.reading.quantity);
        self.figure = Reading::new(self.figure.quantity);
        self.wins.clear();
        self.seconds = 0.0;
    }

    /// Before it starts: takes the games that the baseline and the opponents have played for an earlier forecast.
    pub fn keep_games_of(&mut self, earlier: &Self) {
        self.rounds.keep_games_of(&earlier.rounds, BASELINE);
    }

    pub fn reading(&self) -> Reading {
        self.reading
    }

    pub fn second_reading(&self) -> Option<Reading> {
        (self.reading.quantity == Quantity::Wins).then_some(self.figure)
    }

    /// The reading that gives the verdict. Where both settings win the very same rounds, such as none, that is the second.
    pub fn deciding_reading(&self) -> Reading {
        let is_figure_clear = matches!(self.figure.verdict, Verdict::Better | Verdict::Worse);
        if self.reading.is_all_ties() && is_figure_clear { self.figure } else { self.reading }
    }

    /// The position of the seat that clearly wins more rounds than any other, with the current setting.
    pub fn favourite(&self) -> Option<usize> {
        let is_clearly_ahead = |seat: usize, other: usize| {
            let leads: Vec<f64> = self.wins[seat].iter().zip(&self.wins[other]).map(|(a, b)| a - b).collect();
            Moments::of(&leads).anytime_interval().is_some_and(|[low, _]| low > 0.0)
        };
        let seats = 0..self.rounds.trial().seats.len().min(self.wins.len());
        if seats.len() < 2 || self.reading.samples < MIN_ROUNDS_FOR_A_FAVOURITE {
            return None;
        }
        seats.clone().find(|&seat| seats.clone().all(|other| other == seat || is_clearly_ahead(seat, other)))
    }

    fn next_pair(&self) -> Option<[Sample; 2]> {
        let nth = self.reading.samples as usize;
        Some([self.rounds.sample(CURRENT, nth)?, self.rounds.sample(BASELINE, nth)?])
    }

    fn take_in(&mut self, [current, baseline]: &[Sample; 2]) {
        self.seconds += current.seconds + baseline.seconds;
        self.reading.add(current, baseline, self.seconds / BUDGET_SECONDS);
        self.figure.add(current, baseline, 0.0);
        if self.reading.progress == 1.0 && self.figure.verdict == Verdict::Running {
            self.figure.verdict = Verdict::Close;
        }
        self.wins.resize(current.wins.len(), Vec::new());
        for (wins, &win) in self.wins.iter_mut().zip(&current.wins) {
            wins.push(win);
        }
    }
}

impl Schedule for Forecast {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        if self.progress() == 1.0 {
            return None;
        }
        let issued = |setting: usize| self.rounds.settings[setting].issued;
        self.rounds.issue(if issued(BASELINE) < issued(CURRENT) { BASELINE } else { CURRENT })
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        self.rounds.finish(id, &task);
        while self.progress() < 1.0
            && let Some(pair) = self.next_pair()
        {
            self.take_in(&pair);
        }
    }

    fn progress(&self) -> f64 {
        self.reading.progress
    }

    fn wants(&self, id: u64) -> bool {
        self.progress() < 1.0 && self.rounds.awaits(id)
    }
}
