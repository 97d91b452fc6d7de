//! The visitor's named agents, each with its earlier versions. Nothing that is saved here replaces another agent.

use super::documents::Preset;
use super::model::Storage;
use crate::agents::AgentSpec;
use crate::error::Result;

/// Beyond this the oldest are dropped, so that one agent cannot fill the browser's storage.
const MOST_EARLIER_VERSIONS: usize = 49;

impl Storage {
    /// An agent that already has this name becomes its next version. Any other is saved under the name, or under a
    /// numbered one if that is taken. Returns the name used.
    pub fn save_preset(&mut self, wanted: &str, spec: &AgentSpec) -> Result<String> {
        let name = AgentSpec::checked_name(wanted)?;
        let agent = spec.with_name(None);
        let same_agent = if spec.name() == Some(name) { self.stored_preset(name) } else { None };
        let Some(mut kept) = same_agent else {
            return self.add_preset(Preset { name: name.to_owned(), agent, earlier: Vec::new() });
        };
        if kept.agent != agent {
            kept.earlier.push(std::mem::replace(&mut kept.agent, agent));
        }
        if kept.earlier.len() > MOST_EARLIER_VERSIONS {
            kept.earlier.remove(0);
        }
        Ok(self.put_preset(name, kept))
    }

    /// Adds an agent with its versions, unless they are all kept under that name already. Returns the name used.
    pub fn add_preset(&mut self, preset: Preset) -> Result<String> {
        let wanted = AgentSpec::checked_name(&preset.name)?.to_owned();
        for name in numbered(&wanted) {
            let may_take_name = match self.stored_preset(&name) {
                Some(kept) if holds_all_of(&kept, &preset) => return Ok(name),
                // It may be the same agent, further on.
                Some(kept) => holds_all_of(&preset, &kept),
                None => self.presets.is_free(&self.store, &name),
            };
            if may_take_name {
                return Ok(self.put_preset(&name, preset));
            }
        }
        unreachable!("there is always another number")
    }

    /// Keeps a second agent like this one, to take in another direction.
    pub fn copy_preset(&mut self, name: &str) {
        let Some(kept) = self.stored_preset(name) else { return };
        if let Some(free) = numbered(name).find(|name| self.presets.is_free(&self.store, name)) {
            self.put_preset(&free, kept);
        }
    }

    /// Returns what was removed.
    pub fn remove_preset(&mut self, name: &str) -> Option<Preset> {
        let kept = self.stored_preset(name);
        self.presets.remove(&self.store, name);
        kept
    }

    /// As it is stored now, in case word of another tab's change is still on its way.
    fn stored_preset(&mut self, name: &str) -> Option<Preset> {
        self.presets.refresh_item(&mut self.store, name);
        self.presets.get(name).cloned()
    }

    fn put_preset(&mut self, name: &str, preset: Preset) -> String {
        self.presets.put(&mut self.store, name.to_owned(), Preset { name: name.to_owned(), ..preset }).name
    }
}

fn holds_all_of(kept: &Preset, other: &Preset) -> bool {
    other.versions().all(|version| kept.versions().any(|own| own == version))
}

/// `Ada`, `Ada (2)`, `Ada (3)` and so on.
fn numbered(name: &str) -> impl Iterator<Item = String> {
    let stem: String = name.chars().take(AgentSpec::LONGEST_NAME - " (1000)".len()).collect();
    std::iter::once(name.to_owned()).chain((2..).map(move |number| format!("{stem} ({number})")))
}
