//! Who sits in the arena. A seat keeps its id and its colour for as long as it is there.

use crate::agents::{AgentSpec, roles};
use crate::lab::Player;
use crate::session::agent_edit::EditableAgent;
use crate::session::differences::describe_among;
use crate::session::setups::MAX_SEATS;
use crate::session::stage::SeatId;

/// The seat of a visitor who plays against the agents.
pub const GUEST: SeatId = SeatId(0);

/// How a seat is known on its board, in the standings, on the chart and in the result.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub id: SeatId,
    pub name: String,
    /// Which of the seats' colours and shapes it has.
    pub colour: usize,
    /// The visitor plays it, so a sentence about it is in the second person.
    pub is_visitor: bool,
}

impl Badge {
    /// The badge of a board that the visitor plays.
    pub fn visitor(id: SeatId, colour: usize) -> Self {
        Self { id, name: "You".to_owned(), colour, is_visitor: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineupEntry {
    pub id: SeatId,
    colour: usize,
    pub agent: EditableAgent,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lineup {
    entries: Vec<LineupEntry>,
    last_id: u32,
}

impl Lineup {
    pub fn new(players: Vec<Player>) -> Self {
        let mut lineup = Self { entries: Vec::new(), last_id: GUEST.0 };
        for player in players {
            lineup.add(player);
        }
        lineup
    }

    pub fn entries(&self) -> &[LineupEntry] {
        &self.entries
    }

    pub fn entry(&self, id: SeatId) -> Option<&LineupEntry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn agent_mut(&mut self, id: SeatId) -> Option<&mut EditableAgent> {
        self.entries.iter_mut().find(|entry| entry.id == id).map(|entry| &mut entry.agent)
    }

    pub fn ids(&self) -> Vec<SeatId> {
        self.entries.iter().map(|entry| entry.id).collect()
    }

    pub fn players(&self) -> Vec<Player> {
        self.entries.iter().map(|entry| entry.agent.player().clone()).collect()
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() >= MAX_SEATS
    }

    /// Seats of one name are told apart by a letter.
    pub fn badge(&self, entry: &LineupEntry) -> Badge {
        let title = entry.agent.spec().title();
        let alike = self.entries.iter().filter(|other| other.agent.spec().title() == title).count();
        let letter = char::from(b'A' + entry.colour as u8);
        let name = if alike > 1 { format!("{title} {letter}") } else { title.to_owned() };
        Badge { id: entry.id, name, colour: entry.colour, is_visitor: false }
    }

    /// A few words under a seat's name. Seats of one design say how they differ.
    pub fn caption(&self, entry: &LineupEntry) -> String {
        let spec = entry.agent.spec();
        let mut earlier = self.entries.iter().take_while(|other| other.id != entry.id);
        if let Some(twin) = earlier.find(|other| other.agent.player() == entry.agent.player()) {
            return format!("Same as {}", self.badge(twin).name);
        }
        let specs = self.entries.iter().map(|other| other.agent.spec());
        let alike: Vec<&AgentSpec> = specs.filter(|other| other.is(spec.design)).collect();
        describe_among(spec, &alike).unwrap_or_else(|| spec.design.nickname.to_owned())
    }

    pub fn badges(&self) -> Vec<Badge> {
        self.entries.iter().map(|entry| self.badge(entry)).collect()
    }

    /// An agent of a kind that has no seat yet, if there is one.
    pub fn newcomer(&self) -> AgentSpec {
        let seated: Vec<&AgentSpec> = self.entries.iter().map(|entry| entry.agent.spec()).collect();
        roles::newcomer(&seated)
    }

    pub fn add(&mut self, player: Player) -> Option<SeatId> {
        let colour = (0..MAX_SEATS).find(|&colour| self.entries.iter().all(|entry| entry.colour != colour))?;
        let agent = EditableAgent::of(player)?;
        self.last_id += 1;
        self.entries.push(LineupEntry { id: SeatId(self.last_id), colour, agent });
        Some(SeatId(self.last_id))
    }

    /// The last seat stays.
    pub fn remove(&mut self, id: SeatId) {
        if self.entries.len() > 1 {
            self.entries.retain(|entry| entry.id != id);
        }
    }

    /// The same seats with these players, as far as there are as many.
    pub fn with_players(&self, players: Vec<Player>) -> Self {
        let mut lineup = self.clone();
        lineup.entries.truncate(players.len());
        for (index, player) in players.into_iter().enumerate() {
            if let Some(entry) = lineup.entries.get_mut(index) {
                entry.agent.set_player(player);
            } else {
                lineup.add(player);
            }
        }
        lineup
    }

    /// Takes an earlier lineup's seats, and goes on giving ids that no seat has had.
    pub fn go_back_to(&mut self, earlier: Self) {
        self.entries = earlier.entries;
        self.last_id = self.last_id.max(earlier.last_id);
    }
}
