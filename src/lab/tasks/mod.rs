//! The pieces of work that experiments are cut into.

pub(super) mod bout;
pub(super) mod games;
pub(super) mod splitting;
pub(super) mod training;
pub(super) mod turn;

use serde::{Deserialize, Serialize};

use self::bout::Bout;
use self::games::Games;
use self::splitting::Splitting;
use self::training::Training;
use super::host::Host;
use super::live_agents::LiveAgents;
use super::player::Player;
use crate::agents::ModelId;
use crate::error::Result;

/// A piece of work that carries its own state, so that it can pause and travel between threads.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    Games(Box<Games>),
    Bout(Box<Bout>),
    Splitting(Box<Splitting>),
    Training(Box<Training>),
}

impl Task {
    /// Works until the task is done or the host's clock passes `until`.
    pub fn advance(&mut self, host: &dyn Host, agents: &mut LiveAgents, until: f64) -> Result<()> {
        match self {
            Self::Games(games) => games.advance(host, agents, until),
            Self::Bout(bout) => bout.advance(host, agents, until),
            Self::Splitting(splitting) => splitting.advance(host, agents, until),
            Self::Training(training) => training.advance(host, until),
        }
    }

    pub fn is_done(&self) -> bool {
        match self {
            Self::Games(games) => games.is_done(),
            Self::Bout(bout) => bout.is_done(),
            Self::Splitting(splitting) => splitting.is_done(),
            Self::Training(training) => training.is_done(),
        }
    }

    pub fn players_mut(&mut self) -> &mut [Player] {
        match self {
            Self::Games(games) => std::slice::from_mut(&mut games.player),
            Self::Bout(bout) => &mut bout.players,
            Self::Splitting(splitting) => std::slice::from_mut(&mut splitting.player),
            Self::Training(_) => &mut [],
        }
    }

    /// The models that the host will be asked for.
    pub fn needed_models(&self) -> Vec<ModelId> {
        match self {
            Self::Games(games) => games.player.needed_models(),
            Self::Bout(bout) => bout.players.iter().flat_map(Player::needed_models).collect(),
            Self::Splitting(splitting) => splitting.player.needed_models(),
            Self::Training(_) => Vec::new(),
        }
    }
}
