//! Changing an agent's settings, wherever in the app that agent sits.

use super::App;
use crate::agents::AgentSpec;
use crate::error::Result;
use crate::legacy::session::arena::renumber;

/// A place that holds an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Seat(usize),
    Opponent,
    Lab(usize),
    Opinion(usize),
}

impl App {
    pub fn agent(&self, owner: Owner) -> Option<&AgentSpec> {
        match owner {
            Owner::Seat(index) => self.arena.setup.seats.get(index),
            Owner::Opponent => Some(&self.play.setup.agent),
            Owner::Lab(index) => self.lab.form().players.get(index)?.spec().ok(),
            Owner::Opinion(index) => self.editor.opinions.get(index)?.player.spec().ok(),
        }
    }

    pub fn set_agent(&mut self, owner: Owner, spec: AgentSpec) {
        self.change_agent(owner, spec, None);
    }

    pub fn set_param(&mut self, owner: Owner, index: usize, value: f64) -> Result<()> {
        let Some(mut spec) = self.agent(owner).filter(|spec| index < spec.values().len()).cloned() else {
            return Ok(());
        };
        spec.set(index, value)?;
        self.change_agent(owner, spec, Some(index));
        Ok(())
    }

    fn change_agent(&mut self, owner: Owner, spec: AgentSpec, param: Option<usize>) {
        if self.agent(owner).is_none_or(|old| *old == spec) {
            return;
        }
        match owner {
            Owner::Seat(index) => {
                // The change may take the seat's table from it.
                self.save_progress(true);
                self.arena.set_spec(index, spec, param);
            }
            Owner::Opponent => self.play.set_agent(spec),
            Owner::Lab(index) => self.lab.form_mut().set_spec(index, spec),
            Owner::Opinion(index) => self.editor.set_spec(index, spec),
        }
    }

    pub fn remove_seat(&mut self, index: usize) {
        self.save_progress(true);
        self.arena.remove_seat(index);
        self.exhibit.take_if(|exhibit| !renumber(&mut exhibit.seat, index));
    }

    pub fn save_preset(&mut self, name: &str, spec: &AgentSpec) -> Result<()> {
        let name = self.library.save_preset(&mut self.vault, name, spec)?;
        self.notify(format!("“{name}” is now among the presets of {}.", spec.design.title), false);
        Ok(())
    }
}
