//! Several entrants, each against one rival on the same games.

use super::in_order::InOrder;
use super::job::Schedule;
use super::player::Player;
use super::setup::Setup;
use super::stats::wins::shares_of_the_win;
use super::tasks::Task;
use super::tasks::bout::Bout;
use crate::engine::Contest;

/// The battles are numbered entrant by entrant within each game.
pub(super) struct Battles {
    contest: Contest,
    setup: Setup,
    /// The entrants, and last the rival.
    players: Vec<Player>,
    issued: u64,
    order: InOrder<f64>,
    /// The entrant's share of the win, in each battle so far.
    wins: Vec<f64>,
}

impl Battles {
    pub fn new(contest: Contest, setup: Setup, players: Vec<Player>) -> Self {
        Self { contest, setup, players, issued: 0, order: InOrder::new(), wins: Vec::new() }
    }

    pub fn entrants(&self) -> usize {
        self.players.len() - 1
    }

    fn count(&self) -> u64 {
        self.setup.games * self.entrants() as u64
    }

    pub fn wins_of(&self, entrant: usize) -> impl Iterator<Item = f64> {
        self.wins.iter().copied().skip(entrant).step_by(self.entrants())
    }
}

impl Schedule for Battles {
    fn next_task(&mut self) -> Option<(u64, Task)> {
        let (id, entrants) = (self.issued, self.entrants() as u64);
        if id == self.count() {
            return None;
        }
        self.issued += 1;
        let players = vec![self.players[(id % entrants) as usize].clone(), self.players[self.entrants()].clone()];
        let bout = Bout::new(self.contest, &self.setup.start(id / entrants), self.setup.limit(), players);
        Some((id, Task::Bout(Box::new(bout))))
    }

    fn finish_task(&mut self, id: u64, task: Task) {
        let Task::Bout(bout) = task else { return };
        self.wins.extend(self.order.add(id, vec![shares_of_the_win(&bout.places())[0]]));
    }

    fn progress(&self) -> f64 {
        self.wins.len() as f64 / self.count() as f64
    }
}
