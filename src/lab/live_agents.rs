//! Agents that stay built between the slices of a task, or between a seat's moves.

use super::host::Host;
use super::player::Player;
use crate::agents::Agent;
use crate::error::Result;

/// More seats than the page can show, and enough for a few tasks that take turns on one worker.
const MAX_KEPT: usize = 16;

pub struct LiveAgent {
    /// Tells apart the agents of equal players that play at the same time.
    copy: usize,
    pub player: Player,
    pub agent: Box<dyn Agent>,
}

/// A cache of agents. One may serve many tasks, and losing it changes no game: it only saves building an agent again,
/// and lets one keep its search tree. An outside bot lives for as long as the cache that holds it.
#[derive(Default)]
pub struct LiveAgents {
    /// The most recently used come last.
    kept: Vec<LiveAgent>,
}

impl LiveAgents {
    /// Takes out a player's agent, or builds one.
    pub fn take(&mut self, copy: usize, player: &Player, host: &dyn Host) -> Result<LiveAgent> {
        match self.kept.iter().position(|live| live.copy == copy && live.player == *player) {
            Some(index) => Ok(self.kept.remove(index)),
            None => Ok(LiveAgent { copy, player: player.clone(), agent: player.build(host)? }),
        }
    }

    pub fn put_back(&mut self, live: LiveAgent) {
        self.kept.push(live);
        self.drop_least_used(MAX_KEPT);
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.kept.len()
    }

    /// An agent for each seat's player, none of which may be learning.
    pub(super) fn seat(&mut self, players: &[Player], host: &dyn Host) -> Result<Vec<&mut dyn Agent>> {
        for (seat, player) in players.iter().enumerate() {
            let copy = players[..seat].iter().filter(|&earlier| earlier == player).count();
            let live = self.take(copy, player, host)?;
            self.kept.push(live);
        }
        self.drop_least_used(MAX_KEPT.max(players.len()));
        let first = self.kept.len() - players.len();
        Ok(self.kept[first..].iter_mut().map(|live| &mut *live.agent).collect())
    }

    /// Keeps so many built-in agents, and every outside bot: one of those may have learned something.
    fn drop_least_used(&mut self, keep: usize) {
        let is_built_in = |live: &LiveAgent| live.player.spec().is_ok();
        let surplus = self.kept.iter().filter(|live| is_built_in(live)).count().saturating_sub(keep);
        self.kept.extract_if(.., |live| is_built_in(live)).take(surplus).for_each(drop);
    }

    /// The agent of a task that has one player.
    pub(super) fn only(&mut self, player: &Player, host: &dyn Host) -> Result<&mut dyn Agent> {
        Ok(self.seat(std::slice::from_ref(player), host)?.remove(0))
    }
}
