//! The current setting of a seat against a baseline.

use super::reading::{Reading, Verdict};
use super::sampler::{MOST_SAMPLES, Sampler};
use super::trial::{Method, Trial, first_game};
use crate::lab::job::Schedule;
use crate::lab::player::Player;
use crate::lab::tasks::Task;

/// The seconds of work, of both settings together, after which a reading stops.
const CONTEST_BUDGET: f64 = 12.0;
const SHORT_BOARD_BUDGET: f64 = 3.0;
/// The short board waits for a verdict in the contest, or for this much of its progress.
const HEAD_START: f64 = 0.15;
/// An agent that thinks for longer would spend minutes on the short board's games, so it is spared them.
const SLOW_MOVE_SECONDS: f64 = 0.004;

/// Both settings under one method.
struct Pairing {
    method: Method,
    budget: f64,
    current: Sampler,
    baseline: Sampler,
    reading: Reading,
}

impl Pairing {
    fn new(method: Method, budget: f64, baseline: &Player, current: &Player) -> Self {
        Self {
            current: Sampler::new(&method, current),
            baseline: Sampler::new(&method, baseline),
            reading: Reading::of(method.quantity, &[], &[], budget),
            method,
            budget,
        }
    }

    fn read(&mut self) {
        self.reading = Reading::of(self.method.quantity, &self.current.samples, &self.baseline.samples, self.budget);
    }

    fn set_current(&mut self, player: &Player) {
        self.current = Sampler::new(&self.method, player);
        self.baseline.recall_tasks();
        self.read();
    }

    fn is_done(&self) -> bool {
        self.reading.progress == 1.0
    }

    fn awaits(&self, id: u64) -> bool {
        !self.is_done() && (self.current.awaits(id) || self.baseline.awaits(id))
    }

    /// A task of the setting that is behind.
    fn issue(&mut self, id: u64) -> Option<Task> {
        if self.is_done() {
            return None;
        }
        let behind = if self.baseline.issued < self.current.issued { &mut self.baseline } else { &mut self.current };
        (behind.issued < MOST_SAMPLES).then(|| behind.issue(id))
    }

    fn finish(&mut self, id: u64, task: &Task) {
        if self.current.awaits(id) || self.baseline.awaits(id) {
            self.current.finish(id, task);
            self.baseline.finish(id, task);
            self.read();
        }
    }
}

/// Two readings: the contest on screen, and lines on a short board, which show a setting that scores more but dies
/// sooner.
pub(crate) struct Forecast {
    contest: Pairing,
    short_board: Pairing,
    /// Ids are never used twice, so a late task of an earlier setting is recognised and ignored.
    next_id: u64,
}

impl Forecast {
    pub fn new(trial: Trial, baseline: &Player, current: &Player) -> Self {
        Self::on_games(first_game::FORECAST, trial, baseline, current)
    }

    /// Judges the best value of a curve against the seat's setting, on games that had no part in choosing it.
    pub fn confirmation(trial: Trial, setting: &Player, best: &Player) -> Self {
        Self::on_games(first_game::CONFIRMATION, trial, setting, best)
    }

    fn on_games(first_game: u64, trial: Trial, baseline: &Player, current: &Player) -> Self {
        Self {
            contest: Pairing::new(trial.method(first_game, baseline), CONTEST_BUDGET, baseline, current),
            short_board: Pairing::new(trial.short_board_method(first_game), SHORT_BOARD_BUDGET, baseline, current),
            next_id: 0,
        }
    }

    /// Goes on with another setting, and keeps the baseline's finished games. No task that is out is wanted afterwards.
    pub fn set_current(&mut self, player: &Player) {
        self.contest.set_current(player);
        self.short_board.set_current(player);
    }

    pub fn reading(&self) -> Reading {
        self.contest.reading
    }

    pub fn short_board(&self) -> Reading {
        self.short_board.reading
    }

    /// Whether a setting thinks so slowly that all the work goes into the contest, and none into the short board.
    pub fn skips_short_board(&self) -> bool {
        let Pairing { current, baseline, .. } = &self.contest;
        !self.short_board.is_done() && current.seconds_a_move().max(baseline.seconds_a_move()) > SLOW_MOVE_SECONDS
    }

    fn is_short_boards_turn(&self) -> bool {
        let contest = self.reading();
        let may_begin = contest.verdict != Verdict::Running || contest.progress > HEAD_START;
        may_begin && self.short_board().progress < contest.progress
    }
}

impl Schedule for Forecast {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let id = self.next_id;
        let task = if self.skips_short_board() {
            self.contest.issue(id)
        } else if self.is_short_boards_turn() {
            self.short_board.issue(id).or_else(|| self.contest.issue(id))
        } else {
            self.contest.issue(id).or_else(|| self.short_board.issue(id))
        };
        self.next_id += 1;
        Some((id, task?))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        self.contest.finish(id, &task);
        self.short_board.finish(id, &task);
    }

    fn progress(&self) -> f64 {
        if self.skips_short_board() {
            return self.reading().progress;
        }
        let done = CONTEST_BUDGET * self.reading().progress + SHORT_BOARD_BUDGET * self.short_board().progress;
        done / (CONTEST_BUDGET + SHORT_BOARD_BUDGET)
    }

    fn wants(&self, id: u64) -> bool {
        self.contest.awaits(id) || !self.skips_short_board() && self.short_board.awaits(id)
    }
}
