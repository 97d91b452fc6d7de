//! Who made a move. A record keeps that as text.

use crate::agents::AgentSpec;
use crate::engine::Record;

pub enum Mover {
    Person,
    HintedPerson,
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

    fn read(written: &str) -> Self {
        match written {
            Record::PERSON => Self::Person,
            Record::HINTED => Self::HintedPerson,
            _ => written.parse().map_or_else(|_| Self::Other(written.to_owned()), Self::Agent),
        }
    }

    pub fn into_agent(self) -> Option<AgentSpec> {
        match self {
            Self::Agent(spec) => Some(spec),
            Self::Person | Self::HintedPerson | Self::Other(_) => None,
        }
    }
}
