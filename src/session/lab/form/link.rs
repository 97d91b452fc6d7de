//! A form as a link, and the form that a link describes.

use std::collections::BTreeMap;

use super::Form;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::link::Link;
use crate::lab::Player;
use crate::lab::defaults::Request;
use crate::lab::tune::TuneOptions;
use crate::session::lab::kind::{FormField, Kind};
use crate::session::setups::stored_as_link;

stored_as_link!(Form, full_link);

impl Form {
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
    fn full_link(&self) -> Link {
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
            let is_optional = matches!(
                field,
                FormField::Assignment
                    | FormField::Measure
                    | FormField::Keys
                    | FormField::NameColumn
                    | FormField::AgentColumn
            );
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
        if self.players().iter().any(|player| player.own_model().is_some()) {
            left_out.push("It uses the built-in learned table in place of yours.");
        }
        left_out
    }

    pub(in crate::session::lab) fn from_link(link: &Link) -> Result<Self> {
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
        if form.has_assignment() {
            let defaults = form.default_games().into_iter().filter(|(field, _)| link.get(field.key()).is_none());
            form.fields.extend(defaults);
        }
        if let Some(rules) = link.get("rules") {
            form.set_rules(rules.parse()?);
        }
        form.fit_rules_to_contest();
        let specs: Vec<AgentSpec> = link.all("agent").map(str::parse).collect::<Result<_>>()?;
        if specs.len() > kind.max_agents() {
            return Err(bad_input!("this experiment takes at most {} agents", kind.max_agents()));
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
            let (_, plan) = TuneOptions::for_games(&request, &self.first_spec()?);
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
}
