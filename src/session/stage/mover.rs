//! Who made a move. A record keeps that as text, which is read here and nowhere else.

use crate::agents::AgentSpec;
use crate::engine::Record;

/// The name of a person in a replay and in a seat's `data-agent`.
pub(super) const HUMAN: &str = "human";

pub enum Mover {
    Person,
    Agent(AgentSpec),
    /// An outside bot, or an agent that this release does not have.
    Other(String),
}

impl Mover {
    /// Who has the move after so many pieces, if anyone has played yet.
    pub fn at(record: &Record, pieces: u64) -> Option<Self> {
        Some(record.player_at(pieces)).filter(|written| !written.is_empty()).map(Self::read)
    }

    /// Those that made its moves, in order.
    pub fn all(record: &Record) -> impl Iterator<Item = Self> {
        let played = record.players.iter().filter(|(from, _)| *from < record.game().pieces());
        played.map(|(_, written)| Self::read(written))
    }

    /// Like a search of [`Mover::all`], without reading every agent's spec.
    pub fn includes_person(record: &Record) -> bool {
        record.players.iter().any(|(_, written)| written == HUMAN)
    }

    fn read(written: &str) -> Self {
        if written == HUMAN {
            return Self::Person;
        }
        written.parse().map_or_else(|_| Self::Other(written.to_owned()), Self::Agent)
    }

    pub fn into_agent(self) -> Option<AgentSpec> {
        match self {
            Self::Agent(spec) => Some(spec),
            Self::Person | Self::Other(_) => None,
        }
    }
}
