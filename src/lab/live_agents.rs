//! Agents that stay built between the slices of a task.

use super::host::Host;
use super::player::Player;
use crate::agents::Agent;
use crate::error::Result;

/// Enough for the seats of a few tasks that take turns on one worker.
const MOST_KEPT: usize = 16;

struct LiveAgent {
    seat: usize,
    player: Player,
    agent: Box<dyn Agent>,
}

/// A cache of agents. One may serve many tasks, and losing it changes no game: it only saves building an agent again,
/// and lets one keep its search tree. An outside bot lives for as long as the cache that holds it.
#[derive(Default)]
pub(crate) struct LiveAgents {
    /// The most recently used come last.
    kept: Vec<LiveAgent>,
}

impl LiveAgents {
    /// An agent for each seat's player, none of which may be learning.
    pub(super) fn seat(&mut self, players: &[Player], host: &dyn Host) -> Result<Vec<&mut dyn Agent>> {
        for (seat, player) in players.iter().enumerate() {
            let live = match self.kept.iter().position(|live| live.seat == seat && live.player == *player) {
                Some(index) => self.kept.remove(index),
                None => LiveAgent { seat, player: player.clone(), agent: player.build(host)? },
            };
            self.kept.push(live);
        }
        let surplus = self.kept.len().saturating_sub(MOST_KEPT.max(players.len()));
        self.kept.drain(..surplus);
        let first = self.kept.len() - players.len();
        Ok(self.kept[first..].iter_mut().map(|live| &mut *live.agent).collect())
    }

    /// The agent of a task that has one player.
    pub(super) fn only(&mut self, player: &Player, host: &dyn Host) -> Result<&mut dyn Agent> {
        Ok(self.seat(std::slice::from_ref(player), host)?.remove(0))
    }
}
