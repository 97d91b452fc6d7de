//! Several players on the same games.

use litemap::LiteMap;

use super::setup::Setup;
use super::summary::Summary;
use super::tasks::games::{GameResult, Games};
use super::{Player, Schedule, Task};
use crate::engine::Move;

/// A task should take about this many seconds: long against a message, short against a visitor's patience.
const TASK_SECONDS: f64 = 0.03;

pub(crate) struct Arm {
    pub player: Player,
    pub games: u64,
    /// How fast it gets through its games beside the other arms.
    pub pace: f64,
    /// The games finished so far without a gap. Short games finish first, so a later one must wait its turn or it
    /// would bias every partial result.
    pub results: Vec<GameResult>,
    pub moves: Option<Vec<Move>>,
    early: LiteMap<u64, Vec<GameResult>>,
    issued: u64,
    finished: u64,
    pieces: u64,
    seconds: f64,
}

impl Arm {
    pub fn new(player: &Player, games: u64) -> Self {
        let (results, early) = Default::default();
        Self {
            player: player.frozen(),
            games,
            pace: 1.0,
            results,
            moves: None,
            early,
            issued: 0,
            finished: 0,
            pieces: 0,
            seconds: 0.0,
        }
    }

    pub fn mean_lines(&self) -> Option<f64> {
        let lines: u64 = self.results.iter().map(|result| result.lines).sum();
        (!self.results.is_empty()).then(|| lines as f64 / self.results.len() as f64)
    }

    pub fn summary(&self) -> Option<Summary> {
        Summary::of(&self.results, self.pieces as f64 / self.seconds.max(1e-9))
    }
}

pub(crate) struct Grid {
    pub setup: Setup,
    pub arms: Vec<Arm>,
}

impl Grid {
    pub fn new<'a>(setup: Setup, players: impl IntoIterator<Item = &'a Player>) -> Self {
        Self { arms: players.into_iter().map(|player| Arm::new(player, setup.games)).collect(), setup }
    }

    pub fn players(&self) -> Vec<Player> {
        self.arms.iter().map(|arm| arm.player.clone()).collect()
    }
}

impl Schedule for Grid {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let share = |arm: &Arm| (arm.issued + 1) as f64 / (arm.games as f64 * arm.pace);
        let open = self.arms.iter_mut().enumerate().filter(|(_, arm)| arm.issued < arm.games);
        let (index, arm) = open.min_by(|a, b| share(a.1).total_cmp(&share(b.1)))?;
        let fit = TASK_SECONDS * arm.finished as f64 / arm.seconds.max(1e-6);
        let count = (fit as u64).min(2 * arm.finished).clamp(1, 1000).min(arm.games - arm.issued);
        let mut games = Games::new(arm.player.clone(), self.setup.clone(), arm.issued..arm.issued + count);
        games.moves = arm.moves.take();
        arm.issued += count;
        Some((index as u64, Task::Games(Box::new(games))))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        let (Some(arm), Task::Games(games)) = (self.arms.get_mut(id as usize), task) else { return };
        arm.finished += games.results.len() as u64;
        arm.pieces += games.results.iter().map(|result| result.pieces).sum::<u64>();
        arm.seconds += games.seconds;
        arm.moves = games.moves.or(arm.moves.take());
        arm.early.insert(games.results.first().map_or(0, |first| first.game), games.results);
        while let Some(next) = arm.early.remove(&(self.setup.first_game + arm.results.len() as u64)) {
            arm.results.extend(next);
        }
    }

    fn progress(&self) -> f64 {
        let total = |of: fn(&Arm) -> u64| self.arms.iter().map(of).sum::<u64>() as f64;
        total(|arm| arm.finished) / total(|arm| arm.games)
    }
}
