//! The learned tables in an arena's seats: those that the visitor chooses, those that grow, and those that change in
//! storage.

use super::lineup::LineupEntry;
use super::state::Arena;
use crate::agents::{AgentSpec, NamedTable};
use crate::engine::Contest;
use crate::error::Result;
use crate::formats::brain;
use crate::lab::Player;
use crate::session::setups::{RoundSetup, Speed};
use crate::session::stage::SeatId;
use crate::session::storage::{KeptTable, Storage};

/// What the visitor chooses.
impl Arena {
    /// Trains a new table in a seat, in open play and fast enough to see the difference.
    pub(super) fn relearn(&mut self, id: SeatId, storage: &mut Storage) -> Result<()> {
        let Some(entry) = self.entry(id) else { return Ok(()) };
        self.learning.start_training(id, entry.agent.spec().clone())?;
        self.remember("the training", false);
        let open_play =
            if self.setup.contest.info().has_winner { self.setup.with_contest(Contest::Open) } else { self.setup };
        self.forecast.take_if(|forecast| forecast.seat() == id);
        let setup = RoundSetup { speed: self.setup.speed.max(Speed::BRISK), ..open_play };
        self.become_like(setup, self.lineup.clone(), storage);
        self.round.stage.set_paused(false);
        Ok(())
    }

    pub(super) fn import_table(&mut self, id: SeatId, bytes: &[u8], storage: &mut Storage) -> Result<()> {
        let Some(entry) = self.entry(id) else { return Ok(()) };
        let table = brain::read(bytes)?;
        // A table that the seat refuses is not kept.
        entry.agent.spec().suited_to(table.kind())?;
        let named = storage.add_table(None, table);
        self.give_table(id, Some(named), storage)
    }

    pub(super) fn give_table(&mut self, id: SeatId, table: Option<NamedTable>, storage: &mut Storage) -> Result<()> {
        let Some(entry) = self.entry(id) else { return Ok(()) };
        let spec = match &table {
            Some(named) => entry.agent.spec().suited_to(named.table.kind())?,
            None => entry.agent.spec().clone(),
        };
        self.change_player("the change of table", id, Player::Agent(spec, table), storage);
        Ok(())
    }
}

/// What seats learn.
impl Arena {
    pub(super) fn has_table_news(&self) -> bool {
        self.stage().has_learned() || self.learning.has_news()
    }

    /// Gives seats what they have learned, and saves it when it is time.
    pub(super) fn take_in_tables(&mut self, storage: &mut Storage) {
        for (id, table) in self.round.stage.take_learned() {
            // The training's next stage replaces it, and a copy of every stage would fill the storage.
            if self.learning.is_training_in(id) {
                continue;
            }
            let Some(entry) =
                self.lineup.entry(id).filter(|entry| entry.agent.spec().learned_kind() == Some(table.kind()))
            else {
                continue;
            };
            let named = self.learning.name_learned(id, entry.agent.player().own_table(), table, storage);
            self.keep_learned(id, named);
        }
        for (id, named) in self.learning.take_trained_tables(storage) {
            self.seat_trained(id, named, storage);
        }
        if self.learning.is_save_due() {
            self.save_tables(storage);
        }
    }

    pub(super) fn save_tables(&mut self, storage: &mut Storage) {
        for (id, old_name, named) in self.learning.save(storage) {
            let own = self.entry(id).and_then(|entry| entry.agent.player().own_table());
            if own.is_some_and(|own| own.name == old_name) {
                self.keep_learned(id, named);
            }
        }
    }

    /// The seats' players, with a copy of every table that may still change. An experiment's result names its tables,
    /// and its games can be watched again only while those stay the same.
    pub(super) fn players_with_fixed_tables(&self, storage: &mut Storage) -> Vec<Player> {
        let mut players = self.lineup.players();
        for (entry, player) in self.entries().iter().zip(&mut players) {
            let Player::Agent(_, Some(own)) = player else { continue };
            if self.learning.is_training_in(entry.id) {
                own.name =
                    storage.save_table(None, KeptTable { table: own.table.clone(), is_working_copy: false }).name;
            } else if storage.is_working_copy(&own.name) {
                *own = storage.add_table(None, own.table.clone());
            }
        }
        players
    }

    fn keep_learned(&mut self, id: SeatId, named: NamedTable) {
        let Some(agent) = self.lineup.agent_mut(id) else { return };
        agent.set_player(Player::Agent(agent.spec().clone(), Some(named)));
        self.round.stage.keep_learned(id, agent.player().clone());
    }

    /// Lets a seat play the latest stage of its training, on a fresh board if it has lost the last.
    fn seat_trained(&mut self, id: SeatId, named: NamedTable, storage: &mut Storage) {
        let is_first_stage = named.table.pieces() == 0;
        let Some(agent) = self.lineup.agent_mut(id) else { return };
        agent.set_player(Player::Agent(agent.spec().clone(), Some(named)));
        let player = agent.player().clone();
        let Some(seat) = self.stage().seat(id) else { return };
        if !is_first_stage && !seat.is_over() {
            self.round.stage.set_player(id, player, true);
        } else if self.round.result().is_some() || seat.is_human() || seat.has_human_moves() {
            // A result stands as it is, and a person's moves are kept with their round.
            self.restart(storage);
        } else {
            self.round.restart_seat(id, player);
            self.round.rename(&self.lineup);
        }
    }
}

/// What storage holds.
impl Arena {
    /// The name of each seat's own table; empty for the built-in one.
    pub(super) fn table_names(&self) -> Vec<String> {
        let name =
            |entry: &LineupEntry| entry.agent.player().own_table().map(|own| own.name.clone()).unwrap_or_default();
        self.entries().iter().map(name).collect()
    }

    /// Where two tabs both keep learning in a seat, each goes on with its own copy. If each took up the other's, both
    /// would have to make a new one at every save.
    pub(super) fn keep_working_copies(&self, stored_players: &mut [Player], storage: &Storage) {
        for (entry, player) in self.entries().iter().zip(stored_players) {
            let (Some(own), Player::Agent(spec, Some(stored))) = (entry.agent.player().own_table(), player) else {
                continue;
            };
            let is_other_tabs = spec.is_learning() && storage.is_working_copy(&stored.name);
            let is_growing_here = self.learning.is_growing(entry.id, &own.name);
            if is_other_tabs && is_growing_here && own.table.kind() == stored.table.kind() {
                stored.clone_from(own);
            }
        }
    }

    /// Gives each seat its table as storage holds it now: grown, deleted, or back again under one of the `stored_names`.
    pub(super) fn follow_tables(&mut self, stored_names: &[String], storage: &mut Storage) {
        let mut players = self.lineup.players();
        let mut has_changed = false;
        for (index, (entry, player)) in self.entries().iter().zip(&mut players).enumerate() {
            let Player::Agent(spec, own) = player else { continue };
            let name = own.as_ref().map(|own| &own.name).or(stored_names.get(index));
            let kept = name.and_then(|name| kept_table(name, spec, storage));
            let is_current = match (&*own, &kept) {
                (Some(own), Some(kept)) => {
                    own.table.pieces() == kept.table.pieces() || self.learning.is_ahead_of_storage(entry.id)
                }
                (None, None) => true,
                _ => false,
            };
            if !is_current {
                *own = kept;
                has_changed = true;
            }
        }
        if has_changed {
            self.become_like(self.setup, self.lineup.with_players(players), storage);
        }
    }
}

/// The table of this name, unless it is gone or does not suit the agent.
pub(super) fn kept_table(name: &str, spec: &AgentSpec, storage: &Storage) -> Option<NamedTable> {
    storage.table(name).filter(|kept| Some(kept.table.kind()) == spec.learned_kind())
}
