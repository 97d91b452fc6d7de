//! An arena as an item.

use serde::{Deserialize, Serialize};

use crate::lab::Player;
use crate::session::setups::{ArenaSetup, RoundSetup};
use crate::session::storage::{Id, Kind, Label, Storage, Value, agent_titles, fingerprint};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedArena {
    pub setup: ArenaSetup,
    /// The table of each seat that has one of the visitor's.
    pub tables: Vec<Option<Id>>,
}

impl SavedArena {
    /// A table that is gone, or that does not suit its seat, gives way to the one that the seat's settings give.
    pub(super) fn players(&self, storage: &Storage) -> Vec<Player> {
        let mut players = Vec::new();
        for (seat, spec) in self.setup.seats.iter().enumerate() {
            let table = self.tables.get(seat).and_then(|id| storage.model(id.as_ref()?));
            players.push(Player::Agent(spec.clone(), table.filter(|own| spec.suits(&own.model))));
        }
        players
    }
}

impl Value for SavedArena {
    fn label(&self) -> Label {
        let challenge = self.setup.challenge.as_ref().map(|setup| setup.challenge.title);
        let heading = challenge.unwrap_or(self.setup.round.contest.info().title);
        Label {
            kind: Kind::Arena,
            title: format!("{heading}: {}", agent_titles(&self.setup.seats)),
            detail: self.setup.seats.iter().map(|spec| spec.label()).collect::<Vec<_>>().join(" · "),
            tag: tag(&self.setup),
        }
    }
}

/// Rounds move on to new seeds by themselves, so an arena is known by all else.
pub(super) fn tag(setup: &ArenaSetup) -> String {
    let seedless = ArenaSetup { round: RoundSetup { seed: 0, game: 0, ..setup.round }, ..setup.clone() };
    fingerprint(&seedless.link().to_string())
}
