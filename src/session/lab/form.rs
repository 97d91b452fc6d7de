//! The form of an experiment. Its fields stay text until the experiment starts, and a wrong one is named then.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::kind::{FormField, Kind};
use crate::agents::AgentSpec;
use crate::engine::{Contest, Piece, Rules};
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::link::Link;
use crate::formats::roster::{self, Roster};
use crate::formats::{sequence, text};
use crate::lab::challenge::{Attempt, Challenge};
use crate::lab::compare::Compare;
use crate::lab::lifetime::{Effort, Lifetime};
use crate::lab::speed::Speed;
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::tournament::Tournament;
use crate::lab::training::Train;
use crate::lab::tune::{Plan, Tune};
use crate::lab::yokota::Yokota;
use crate::lab::{Job, Measure, Player, Setup};
use crate::session::agent_edit::{AgentEdit, EditableAgent};

/// The page draws every result several times a second, so it takes fewer games than the command line.
const MOST_GAMES: u64 = 100_000;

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
            let goes_without_saying = field == FormField::Measure && self.kind != Kind::Tune && value == "lines";
            if !goes_without_saying {
                link.add(field.key(), value);
            }
        }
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
        if kind == Kind::Challenge {
            form.set_players(vec![form.challenge()?.start().into()]);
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
        if self.kind == Kind::Challenge {
            // A seed is for checking the formula that came with it.
            self.set_field(FormField::Seed, "");
        } else if !agent.spec().is(design) {
            let first = agent.spec().params().iter().find(|param| param.main).map(|param| param.key.to_string());
            self.set_field(FormField::X, first.unwrap_or_default());
            self.set_field(FormField::Y, "");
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

/// A challenge. Its form has a seed only while it checks an attempt that was made before.
impl Form {
    /// The address of a challenge's form, with this agent entered.
    pub fn challenge_link(spec: &AgentSpec) -> Link {
        let mut link = Link::new("lab");
        link.add("job", Kind::Challenge);
        link.add("agent", spec);
        link
    }

    pub fn challenge(&self) -> Result<&'static Challenge> {
        Challenge::find(self.field(FormField::Challenge))
    }

    pub fn wants_fresh_seed(&self) -> bool {
        self.kind == Kind::Challenge && self.field(FormField::Seed).trim().is_empty()
    }

    /// A formula that the visitor has worked on stays. One that they have not gives way to the new challenge's.
    pub(super) fn choose_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        if self.first_spec()? == self.challenge()?.start() {
            self.set_players(vec![challenge.start().into()]);
        }
        self.set_field(FormField::Challenge, challenge.id);
        self.set_field(FormField::Seed, "");
        Ok(())
    }
}

/// Reading it.
impl Form {
    fn whole(&self, field: FormField, range: RangeInclusive<u64>) -> Result<u64> {
        text::whole(field.key(), self.field(field), range)
    }

    pub(super) fn seed(&self) -> Result<u64> {
        self.whole(FormField::Seed, 0..=u64::MAX)
    }

    fn measure(&self) -> Result<Measure> {
        self.field(FormField::Measure).parse()
    }

    fn contest(&self) -> Result<Contest> {
        self.field(FormField::Contest).parse()
    }

    fn first_player(&self) -> Result<Player> {
        self.players().into_iter().next().ok_or_else(|| bad_input!("it needs an agent"))
    }

    fn first_spec(&self) -> Result<AgentSpec> {
        self.first_player()?.spec().cloned()
    }

    /// The games that it describes.
    fn setup(&self) -> Result<Setup> {
        let games = self.whole(FormField::Games, 1..=MOST_GAMES)?;
        let mut setup = self.rules.map_or(Yokota::setup(games), |rules| Setup::new(rules, games));
        setup.seed = self.seed()?;
        if !self.field(FormField::Cap).trim().is_empty() {
            setup.max_pieces = Some(self.whole(FormField::Cap, 0..=u64::MAX)?).filter(|&cap| cap > 0);
        } else if matches!(self.kind, Kind::Match | Kind::Class) {
            setup.max_pieces = Some(self.contest()?.usual_limit(setup.rules));
        }
        Ok(setup.on_sequences(self.sequences.clone()))
    }

    fn axes(&self) -> Result<Vec<Axis>> {
        let spec = self.first_spec()?;
        let written = [FormField::X, FormField::Y].map(|field| self.field(field).trim());
        written.into_iter().filter(|axis| !axis.is_empty()).map(|axis| Axis::parse(&spec, axis)).collect()
    }

    fn plan(&self) -> Result<Plan> {
        Ok(Plan {
            generations: self.whole(FormField::Generations, 1..=1000)?,
            population: self.whole(FormField::Population, 4..=1000)?,
            test_games: self.whole(FormField::Test, 1..=MOST_GAMES)?,
            measure: self.measure()?,
            ..Plan::default()
        })
    }

    /// The entrants of a class, and the lines that name none.
    pub(super) fn roster(&self) -> Result<Roster> {
        roster::parse(self.field(FormField::Roster))
    }

    fn class_tournament(&self) -> Result<Tournament> {
        let Roster { entrants, bad_lines } = self.roster()?;
        if entrants.len() < 2 {
            let cause = bad_lines.first().map_or(String::new(), |line| format!("; {line}"));
            return Err(bad_input!("a class needs at least 2 entrants{cause}"));
        }
        let names: Vec<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        // The roster's names have a column of their own.
        let players: Vec<Player> = entrants.iter().map(|entrant| entrant.agent.with_name(None).into()).collect();
        Ok(Tournament::new(self.contest()?, self.setup()?, &players)?.named(&names))
    }

    pub(super) fn job(&self) -> Result<Box<dyn Job>> {
        let rules = self.rules.unwrap_or_default();
        Ok(match self.kind {
            Kind::Compare => Box::new(Compare::new(self.setup()?, &self.players(), self.measure()?)),
            Kind::Sweep => Box::new(Sweep::new(self.setup()?, self.first_player()?, self.axes()?, self.measure()?)?),
            Kind::Tune => Box::new(Tune::new(self.setup()?, self.first_spec()?, self.plan()?)?),
            Kind::Lifetime => Box::new(Lifetime::new(self.first_player()?, rules, self.seed()?, Effort::default())?),
            Kind::Train => {
                let pieces = self.whole(FormField::Pieces, 1..=1 << 40)?;
                Box::new(Train::new(self.first_spec()?, rules, self.seed()?, pieces)?)
            }
            Kind::Match => Box::new(Tournament::new(self.contest()?, self.setup()?, &self.players())?),
            Kind::Class => Box::new(self.class_tournament()?),
            Kind::Challenge => Box::new(Attempt::new(self.challenge()?, &self.first_spec()?, self.seed()?)?),
            Kind::Yokota => Box::new(Yokota::new(self.setup()?)?),
            Kind::Bench => Box::new(Speed::new(self.whole(FormField::Games, 1..=1000)?)?),
        })
    }
}
