//! The form of an experiment. Its fields stay text until the experiment starts.

mod link;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::class_list::ClassList;
use super::kind::{FormField, Kind};
use crate::agents::AgentSpec;
use crate::engine::{Contest, Rules};
use crate::error::{Result, bad_input};
use crate::formats::roster::ColumnChoice;
use crate::formats::sequence;
use crate::lab::challenge::{Assignment, Marking};
use crate::lab::sweep::Axis;
use crate::lab::{Measure, Player, Sequence};
use crate::session::agent_edit::{AgentEdit, EditableAgent};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Form {
    kind: Kind,
    /// By id, which is also their order.
    agents: BTreeMap<u32, EditableAgent>,
    last_id: u32,
    rules: Option<Rules>,
    fields: BTreeMap<FormField, String>,
    sequences: Vec<Sequence>,
    /// What the roster's fields come to. Reading them takes too long to do for every frame.
    class: Arc<ClassList>,
}

/// What views may see.
impl Form {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn agents(&self) -> impl ExactSizeIterator<Item = (u32, &AgentSpec)> {
        self.agents.iter().map(|(&id, agent)| (id, agent.spec()))
    }

    /// `None` where the experiment or an assignment fixes them.
    pub fn rules(&self) -> Option<Rules> {
        self.rules.filter(|_| !self.has_assignment())
    }

    /// Those of its kind, but for the ones that an assignment decides.
    pub fn shown_fields(&self) -> impl Iterator<Item = FormField> {
        let is_decided =
            |field: &FormField| self.has_assignment() && matches!(field, FormField::Contest | FormField::Cap);
        self.kind.fields().iter().map(|&(field, _)| field).filter(move |field| !is_decided(field))
    }

    pub fn has_assignment(&self) -> bool {
        !self.field(FormField::Assignment).trim().is_empty()
    }

    pub fn assignment(&self) -> Result<Assignment> {
        Assignment::parse(self.field(FormField::Assignment))
    }

    /// As it was typed.
    pub fn field(&self, field: FormField) -> &str {
        self.fields.get(&field).map_or("", String::as_str)
    }

    /// The one that was chosen, or else the one that goes with the rules.
    pub fn measure(&self) -> Result<Measure> {
        match (self.field(FormField::Measure).trim(), self.kind.purpose_of_games()) {
            ("", Some(purpose)) => Ok(purpose.default_measure(self.rules.unwrap_or_default())),
            (chosen, _) => chosen.parse(),
        }
    }

    pub fn class(&self) -> &ClassList {
        &self.class
    }

    pub fn sequences(&self) -> &[Sequence] {
        &self.sequences
    }

    pub fn can_add_agent(&self) -> bool {
        self.agents.len() < self.kind.max_agents()
    }

    pub fn can_remove_agent(&self) -> bool {
        self.agents.len() > 2
    }

    pub(super) fn players(&self) -> Vec<Player> {
        self.agents.values().map(|agent| agent.player().clone()).collect()
    }

    pub(super) fn first_player(&self) -> Result<Player> {
        self.players().into_iter().next().ok_or_else(|| bad_input!("it needs an agent"))
    }

    pub(super) fn first_spec(&self) -> Result<AgentSpec> {
        self.first_player()?.spec().cloned()
    }

    pub(super) fn contest(&self) -> Result<Contest> {
        self.field(FormField::Contest).parse()
    }
}

/// Filling it in.
impl Form {
    pub(super) fn new(kind: Kind) -> Self {
        let mut form = Self {
            kind,
            agents: BTreeMap::new(),
            last_id: 0,
            rules: kind.default_rules(),
            fields: kind.fields().iter().map(|&(field, value)| (field, value.to_owned())).collect(),
            sequences: Vec::new(),
            class: Arc::new(ClassList::read("", ColumnChoice::default())),
        };
        form.set_players(kind.default_agents().into_iter().map(Player::from).collect());
        form
    }

    fn read_class(&mut self) {
        let choice =
            ColumnChoice { name: self.field(FormField::NameColumn), agent: self.field(FormField::AgentColumn) };
        self.class = Arc::new(ClassList::read(self.field(FormField::Roster), choice));
    }

    /// Marking takes more games than a tournament, on a seed that the pupils have not practised on.
    fn default_games(&self) -> [(FormField, String); 2] {
        if self.has_assignment() {
            return [(FormField::Games, Marking::DEFAULT_GAMES.to_string()), (FormField::Seed, String::new())];
        }
        let default = Self::new(self.kind);
        [FormField::Games, FormField::Seed].map(|field| (field, default.field(field).to_owned()))
    }

    /// Columns that were chosen in one table mean nothing in another.
    fn follow_new_roster(&mut self) {
        let before = self.class.clone();
        self.read_class();
        if !self.class.has_columns_of(&before) {
            self.set_field(FormField::NameColumn, "");
            self.set_field(FormField::AgentColumn, "");
        }
    }

    /// A sweep varies only what its agent has: by default, its first main slider.
    fn fit_axes_to_agent(&mut self) {
        let Ok(spec) = self.first_spec() else { return };
        let has_key = |axis: &str| Axis::parse(&spec, axis.split('=').next().unwrap_or_default()).is_ok();
        if !has_key(self.field(FormField::X)) {
            self.set_field(FormField::X, Axis::default_key(&spec).unwrap_or_default());
        }
        if !has_key(self.field(FormField::Y)) {
            self.set_field(FormField::Y, "");
        }
    }

    pub(super) fn set_players(&mut self, players: Vec<Player>) {
        self.agents.clear();
        for agent in players.into_iter().filter_map(EditableAgent::of) {
            self.last_id += 1;
            self.agents.insert(self.last_id, agent);
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        if let Some(own) = &mut self.rules {
            *own = rules;
        }
        self.fit_rules_to_contest();
    }

    /// Only a dig race has rows to dig.
    fn fit_rules_to_contest(&mut self) {
        if let Ok(contest) = self.contest() {
            self.rules = self.rules.map(|rules| contest.fit(rules));
        }
    }

    pub(super) fn set_field(&mut self, field: FormField, value: impl ToString) {
        let had_assignment = self.has_assignment();
        let Some(own) = self.fields.get_mut(&field) else { return };
        *own = value.to_string();
        match field {
            FormField::Roster => self.follow_new_roster(),
            FormField::Assignment if self.has_assignment() != had_assignment => {
                let defaults = self.default_games();
                self.fields.extend(defaults);
            }
            FormField::NameColumn | FormField::AgentColumn => self.read_class(),
            _ => {}
        }
        self.fit_rules_to_contest();
    }

    pub(super) fn add_agent(&mut self) {
        if let Some(first) = self.agents.values().next().filter(|_| self.can_add_agent()).cloned() {
            self.last_id += 1;
            self.agents.insert(self.last_id, first);
        }
    }

    pub(super) fn remove_agent(&mut self, id: u32) {
        if self.can_remove_agent() {
            self.agents.remove(&id);
        }
    }

    pub(super) fn edit_agent(&mut self, id: u32, edit: &AgentEdit) -> Result<()> {
        let Some(agent) = self.agents.get_mut(&id) else { return Ok(()) };
        let design = agent.spec().design;
        agent.edit(edit)?;
        if !agent.spec().is(design) {
            for field in [FormField::X, FormField::Y, FormField::Keys] {
                self.set_field(field, "");
            }
        }
        self.fit_axes_to_agent();
        Ok(())
    }

    pub(super) fn use_sequences(&mut self, files: Vec<(String, Vec<u8>)>) -> Result<()> {
        let mut sequences = Vec::new();
        for (name, bytes) in files {
            let pieces = sequence::read(&bytes).map_err(|error| error.at(&name))?;
            sequences.push((name, Arc::new(pieces)));
        }
        self.sequences = sequences;
        Ok(())
    }
}
