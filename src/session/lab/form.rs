//! The form of an experiment. Its fields stay text until the experiment starts.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::class_list::ClassList;
use super::kind::{FormField, Kind};
use crate::agents::AgentSpec;
use crate::engine::{Contest, Piece, Rules};
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::link::Link;
use crate::formats::roster::ColumnChoice;
use crate::formats::sequence;
use crate::lab::defaults::Request;
use crate::lab::sweep::Axis;
use crate::lab::tune::Plan;
use crate::lab::{Measure, Player};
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

    pub fn rules(&self) -> Option<Rules> {
        self.rules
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

    /// Its address, which others may get. Of a roster that is a table, that holds only the entrants.
    pub fn link(&self) -> Link {
        if self.class.table.is_list {
            return self.link_with(&self.fields);
        }
        let mut fields = self.fields.clone();
        fields.insert(FormField::Roster, self.class.entrants_only());
        fields.remove(&FormField::NameColumn);
        fields.remove(&FormField::AgentColumn);
        self.link_with(&fields)
    }

    /// The link that holds all that was typed, for storage.
    pub(super) fn full_link(&self) -> Link {
        self.link_with(&self.fields)
    }

    fn link_with(&self, fields: &BTreeMap<FormField, String>) -> Link {
        let mut link = Link::new("lab");
        link.add("job", self.kind);
        for (_, spec) in self.agents() {
            link.add("agent", spec);
        }
        if let Some(rules) = self.rules {
            link.add("rules", rules);
        }
        for (&field, value) in fields {
            let is_optional =
                matches!(field, FormField::Measure | FormField::Keys | FormField::NameColumn | FormField::AgentColumn);
            if !is_optional || !value.is_empty() {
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
        if !self.class.table.is_list {
            left_out.push("It holds the entrants' names and agents, and no other column of the roster.");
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
            class: Arc::new(ClassList::read("", ColumnChoice::default())),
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
            if link.get(FormField::X.key()).is_none() {
                form.fit_axes_to_agent();
            }
            form.fill_in_defaults(link)?;
        }
        form.read_class();
        Ok(form)
    }

    /// A link that names its agents gets the cap that the command line would give them. With no rules, it also gets
    /// the command line's rules, measure and effort.
    fn fill_in_defaults(&mut self, link: &Link) -> Result<()> {
        let Some(purpose) = self.kind.purpose_of_games() else { return Ok(()) };
        // A field that is wrong stays as it was written, and is named when the experiment starts.
        let request = Request {
            measure: link.get(FormField::Measure.key()).and_then(|text| text.parse().ok()),
            max_pieces: link.get(FormField::Cap.key()).and_then(|text| text.trim().parse().ok()),
            ..Request::default()
        };
        let mut defaults = vec![(FormField::Cap, String::new())];
        if link.get("rules").is_none() {
            let (setup, measure) = request.settle(purpose, &self.players());
            let (_, plan) = Plan::for_games(&request, &self.first_spec()?);
            self.set_rules(setup.rules);
            defaults = vec![
                (FormField::Measure, measure.to_string()),
                (FormField::Cap, setup.max_pieces.unwrap_or(0).to_string()),
                (FormField::Games, setup.games.to_string()),
                (FormField::Generations, plan.generations.to_string()),
                (FormField::Population, plan.population.to_string()),
                (FormField::Test, plan.test_games.to_string()),
            ];
        }
        for (field, value) in defaults.into_iter().filter(|(field, _)| link.get(field.key()).is_none()) {
            self.set_field(field, value);
        }
        Ok(())
    }

    fn read_class(&mut self) {
        let choice =
            ColumnChoice { name: self.field(FormField::NameColumn), agent: self.field(FormField::AgentColumn) };
        self.class = Arc::new(ClassList::read(self.field(FormField::Roster), choice));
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
        let Some(own) = self.fields.get_mut(&field) else { return };
        *own = value.to_string();
        match field {
            FormField::Roster => self.follow_new_roster(),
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
