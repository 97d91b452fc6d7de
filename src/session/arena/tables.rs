//! The visitor's learned tables in an arena's seats. A seat that keeps learning grows a copy of the table that it had.

use super::lineup::LineupEntry;
use super::state::Arena;
use crate::agents::{LoadedModel, OwnModel};
use crate::error::Result;
use crate::lab::Player;
use crate::session::context::Context;
use crate::session::stage::SeatId;
use crate::session::storage::{Id, OpenItem, SavedModel};

/// What the visitor chooses.
impl Arena {
    pub(super) fn give_table(&mut self, id: SeatId, table: Option<OwnModel>, cx: &mut Context<'_>) -> Result<()> {
        let Some(entry) = self.entry(id) else { return Ok(()) };
        let spec = match &table {
            Some(named) => entry.agent.spec().playing(&named.model)?,
            None => entry.agent.spec().clone(),
        };
        self.change_player("the change of table", id, Player::Agent(spec, table), cx);
        Ok(())
    }

    pub(super) fn table_ids(&self) -> Vec<Option<Id>> {
        let id = |entry: &LineupEntry| Some(entry.agent.player().own_model()?.name.clone());
        self.entries().iter().map(id).collect()
    }

    /// The seats' players, with a copy of every table that may still change. An experiment's result names its tables,
    /// and its games can be watched again only while those stay the same.
    pub(super) fn players_with_fixed_tables(&self, cx: &mut Context<'_>) -> Vec<Player> {
        let mut players = self.lineup.players();
        for player in &mut players {
            let Player::Agent(_, Some(own)) = player else { continue };
            let fixed = SavedModel::fixed(own.model.clone());
            if cx.item(&own.name).and_then(|item| item.read().ok()).as_ref() != Some(&fixed) {
                own.name = cx.add(&fixed);
            }
        }
        players
    }
}

/// What seats learn.
impl Arena {
    pub(super) fn has_table_news(&self) -> bool {
        self.stage().has_learned() || self.copies.is_save_due()
    }

    /// Gives seats what they have learned, and saves it when it is time.
    pub(super) fn take_in_tables(&mut self, cx: &mut Context<'_>) {
        for (id, table) in self.round.stage.take_learned() {
            let model = LoadedModel::from(table);
            let suits = |entry: &&LineupEntry| entry.agent.spec().suits(&model);
            let Some(entry) = self.lineup.entry(id).filter(suits) else { continue };
            let name = match entry.agent.player().own_model() {
                Some(own) if self.copies.is_growing(id, own) => own.name.clone(),
                before => {
                    // A working copy from an earlier visit goes on growing, unless another seat or tab has moved it on.
                    let copy = before.map(|own| SavedModel { model: own.model.clone(), is_working_copy: true });
                    let item = before.and_then(|own| cx.item(&own.name)).filter(|item| item.read().ok() == copy);
                    let mut open = OpenItem::of(item);
                    cx.save(&mut open, &SavedModel { model: model.clone(), is_working_copy: true });
                    let name = open.id().unwrap_or_default().to_owned();
                    self.copies.items.insert(id, open);
                    name
                }
            };
            self.copies.unsaved_seconds.get_or_insert(0.0);
            self.keep_learned(id, OwnModel { name, model });
        }
        if self.copies.is_save_due() {
            self.save_tables(cx);
        }
    }

    pub(super) fn save_tables(&mut self, cx: &mut Context<'_>) {
        if self.copies.unsaved_seconds.take().is_none() {
            return;
        }
        for id in self.lineup.ids() {
            let own = self.entry(id).and_then(|entry| entry.agent.player().own_model()).cloned();
            let Some(own) = own.filter(|own| self.copies.is_growing(id, own)) else { continue };
            let open = self.copies.items.entry(id).or_default();
            cx.save(open, &SavedModel { model: own.model.clone(), is_working_copy: true });
            // It has become another item if another tab has changed it.
            if let Some(name) = open.id().filter(|&name| name != own.name).map(str::to_owned) {
                self.keep_learned(id, OwnModel { name, ..own });
            }
        }
    }

    fn keep_learned(&mut self, id: SeatId, named: OwnModel) {
        let Some(agent) = self.lineup.agent_mut(id) else { return };
        agent.set_player(Player::Agent(agent.spec().clone(), Some(named)));
        self.round.stage.keep_learned(id, agent.player().clone());
    }
}
