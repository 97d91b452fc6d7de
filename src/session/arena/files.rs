//! The files of networks and learned tables that a visitor brings to the arena.

use super::state::Arena;
use crate::agents::{AgentSpec, LoadedModel, OwnModel, roles};
use crate::error::{Result, bad_input};
use crate::lab::Player;
use crate::session::authoring::spec_of;
use crate::session::context::Context;
use crate::session::setups::MAX_SEATS;
use crate::session::stage::SeatId;

impl Arena {
    /// Gives a seat the model in a file. One that the seat refuses is not kept.
    pub(super) fn import_model(&mut self, id: SeatId, name: &str, bytes: &[u8], cx: &mut Context<'_>) -> Result<()> {
        let Some(entry) = self.entry(id) else { return Ok(()) };
        let model = read(name, bytes)?;
        let spec = entry.agent.spec().playing(&model)?;
        let change = if model.table().is_some() { "the change of table" } else { "the change of network" };
        let was_awaited = self.awaits(&model);
        self.change_player(change, id, keep(spec, name, model, cx)?, cx);
        if was_awaited {
            self.restart(cx);
        }
        Ok(())
    }

    /// Adds a seat for each file, and starts a round. If any file is refused, nothing changes.
    pub(super) fn seat_models(&mut self, files: &[(String, Vec<u8>)], cx: &mut Context<'_>) -> Result<()> {
        let mut models = Vec::new();
        for (name, bytes) in files {
            let model = read(name, bytes)?;
            let agent = if model.table().is_some() { roles::learner() } else { roles::network() };
            models.push((agent.playing(&model)?, name, model));
        }
        let new_seats = models.iter().filter(|(_, _, model)| !self.awaits(model)).count();
        if self.entries().len() + new_seats > MAX_SEATS {
            return Err(bad_input!("the arena has at most {MAX_SEATS} seats; remove one first"));
        }

        let mut lineup = self.lineup.clone();
        let mut last_seat = None;
        for (spec, name, model) in models {
            let has_seat = self.awaits(&model);
            let player = keep(spec, name, model, cx)?;
            if !has_seat {
                last_seat = lineup.add(player);
            }
        }
        match last_seat {
            Some(id) => {
                self.change("the new seat", self.setup, lineup, cx);
                self.focus = id;
            }
            None => self.restart(cx),
        }
        Ok(())
    }

    /// Whether it is a network that a seat names already, as when that seat came with a link.
    fn awaits(&self, model: &LoadedModel) -> bool {
        model.table().is_none() && self.entries().iter().any(|entry| entry.agent.spec().suits(model))
    }
}

fn read(name: &str, bytes: &[u8]) -> Result<LoadedModel> {
    LoadedModel::read(bytes).map_err(|error| error.at(name))
}

/// Makes a model an item, and returns its player. A spec names its network, but a player must be given its table.
fn keep(spec: AgentSpec, file_name: &str, model: LoadedModel, cx: &mut Context<'_>) -> Result<Player> {
    let item = cx.add_model(file_name, model.clone());
    Ok(match model {
        LoadedModel::Learned(_) => Player::Agent(spec, Some(OwnModel { name: item.id, model })),
        LoadedModel::Network(_) => spec.with_name(spec_of(&item)?.name()).into(),
    })
}
