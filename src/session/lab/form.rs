//! The form of an experiment. Its fields stay text until the experiment starts.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::kind::{FormField, Kind};
use crate::agents::AgentSpec;
use crate::engine::{Contest, Piece, Rules};
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::link::Link;
use crate::formats::sequence;
use crate::lab::Player;
use crate::session::agent_edit::{AgentEdit, EditableAgent};

#[derive(Clone, PartialEq)]
pub(crate) struct Form {
    kind: Kind,
    /// By id, which is also their order.
    agents: BTreeMap<u32, EditableAgent>,
    last_id: u32,
    rules: Option<Rules>,
    fields: BTreeMap<FormField, String>,
    sequences: Vec<(String, Arc<Vec<Piece>>)>,
}

/// What views may see.
impl Form {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn agents(&self) -> impl ExactSizeIterator<Item = (u32, &AgentSpec)> {
        self.agents.iter().map(|(&id, agent)| (id, agent.spec()))
    }

    pub fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// As it was typed.
    pub fn field(&self, field: FormField) -> &str {
        self.fields.get(&field).map_or("", String::as_str)
    }

    pub fn sequence_count(&self) -> usize {
        self.sequences.len()
    }

    pub(super) fn sequences(&self) -> &[(String, Arc<Vec<Piece>>)] {
        &self.sequences
    }

    pub fn can_add_agent(&self) -> bool {
        self.agents.len() < self.kind.most_agents()
    }

    pub fn can_remove_agent(&self) -> bool {
        self.agents.len() > 2
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("lab");
        link.add("job", self.kind);
        for (_, spec) in self.agents() {
            link.add("agent", spec);
        }
        if let Some(rules) = self.rules {
            link.add("rules", rules);
        }
        for (&field, value) in &self.fields {
            let goes_without_saying = match field {
                FormField::Measure => self.kind != Kind::Tune && value == "lines",
                FormField::Keys => value.is_empty(),
                _ => false,
            };
            if !goes_without_saying {
                link.add(field.key(), value);
            }
        }
        link
    }

    /// The address of a new form of this kind, with this agent entered.
    pub fn link_for(kind: Kind, spec: &AgentSpec) -> Link {
        let mut link = Link::new("lab");
        link.add("job", kind);
        link.add("agent", spec);
        link
    }

    pub fn left_out_of_link(&self) -> Vec<&'static str> {
        let mut left_out = Vec::new();
        if !self.sequences.is_empty() {
            left_out.push("It plays seeded games, not your sequence files.");
        }
        if self.players().iter().any(|player| player.own_table().is_some()) {
            left_out.push("It uses the built-in learned table in place of yours.");
        }
        left_out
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
            rules: kind.usual_rules(),
            fields: kind.fields().iter().map(|&(field, value)| (field, value.to_owned())).collect(),
            sequences: Vec::new(),
        };
        form.set_players(kind.usual_agents().into_iter().map(Player::from).collect());
        form
    }

    pub(super) fn from_link(link: &Link) -> Result<Self> {
        let kind = link.get("job").map_or(Ok(Kind::Compare), |job| pick_variant("job", job))?;
        let mut form = Self::new(kind);
        let mut keys = vec!["job", "agent", "rules"];
        keys.extend(form.fields.keys().map(|field| field.key()));
        link.allow(&keys)?;
        for (field, value) in &mut form.fields {
            if let Some(given) = link.get(field.key()) {
                given.clone_into(value);
            }
        }
        if let Some(rules) = link.get("rules") {
            form.set_rules(rules.parse()?);
        }
        form.fit_rules_to_contest();
        let specs: Vec<AgentSpec> = link.all("agent").map(str::parse).collect::<Result<_>>()?;
        if specs.len() > kind.most_agents() {
            return Err(bad_input!("this experiment takes at most {} agents", kind.most_agents()));
        }
        if !specs.is_empty() {
            form.set_players(specs.into_iter().map(Player::from).collect());
        }
        Ok(form)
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
        if let Some(own) = self.fields.get_mut(&field) {
            *own = value.to_string();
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

    /// A sweep of another kind of agent starts from that agent's first main slider.
    pub(super) fn edit_agent(&mut self, id: u32, edit: &AgentEdit) -> Result<()> {
        let Some(agent) = self.agents.get_mut(&id) else { return Ok(()) };
        let design = agent.spec().design;
        agent.edit(edit)?;
        if !agent.spec().is(design) {
            let first = agent.spec().params().iter().find(|param| param.main).map(|param| param.key.to_string());
            self.set_field(FormField::X, first.unwrap_or_default());
            self.set_field(FormField::Y, "");
            self.set_field(FormField::Keys, "");
        }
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
