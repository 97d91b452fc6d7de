//! The lab view: a form that becomes a job. Fields stay text until the job starts, so a wrong one is named then.

use std::sync::Arc;

use litemap::LiteMap;

use super::clients::Runner;
use crate::agents::{AgentSpec, DESIGNS, heuristic, linear, substate};
use crate::engine::Contest;
use crate::engine::{Piece, Rules};
use crate::error::{Result, bad_input, pick};
use crate::formats::link::Link;
use crate::formats::text;
use crate::lab::Measure;
use crate::lab::Setup;
use crate::lab::compare::Compare;
use crate::lab::speed::Speed;
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::tournament::Tournament;
use crate::lab::training::Train;
use crate::lab::tune::{Plan, Tune};
use crate::lab::yokota::Yokota;
use crate::lab::{Job, Player, Report};

pub(crate) const MAX_AGENTS: usize = 6;
/// The page draws every result several times a second, so it takes fewer games than the command line.
const MAX_GAMES: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Compare,
    Sweep,
    Tune,
    Train,
    Match,
    Yokota,
    Bench,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Compare, Self::Sweep, Self::Tune, Self::Train, Self::Match, Self::Yokota, Self::Bench];
    pub const NAMES: [&'static str; 7] = ["compare", "sweep", "tune", "train", "match", "yokota", "bench"];

    /// The fields of its form, with their first values.
    pub fn fields(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Compare => &[("games", "1000"), ("seed", "1"), ("cap", "10000")],
            Self::Sweep => &[("x", "v=0:20:9"), ("y", ""), ("games", "300"), ("seed", "1"), ("cap", "10000")],
            Self::Tune => &[
                ("generations", "25"),
                ("population", "40"),
                ("games", "30"),
                ("test", "10000"),
                ("measure", "lines"),
                ("seed", "1"),
                ("cap", "10000"),
            ],
            Self::Train => &[("pieces", "2000000"), ("seed", "1")],
            Self::Match => &[("contest", "battle"), ("games", "10"), ("seed", "1"), ("cap", "")],
            Self::Yokota => &[("games", "20"), ("seed", "1")],
            Self::Bench => &[("games", "10")],
        }
    }

    pub fn takes_many_agents(self) -> bool {
        matches!(self, Self::Compare | Self::Match)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Form {
    pub kind: Kind,
    pub players: Vec<Player>,
    /// `None` where the experiment fixes the rules.
    pub rules: Option<Rules>,
    pub fields: LiteMap<&'static str, String>,
    pub sequences: Vec<(String, Arc<Vec<Piece>>)>,
}

impl Form {
    pub fn new(kind: Kind) -> Self {
        let short = |height| Some(Rules { height, ..Rules::RESEARCH });
        let heuristic = AgentSpec::new(&heuristic::DESIGN);
        let (specs, rules) = match kind {
            Kind::Compare => (vec![heuristic.clone(), heuristic.with("v", 5.0).unwrap_or(heuristic)], short(10)),
            Kind::Sweep => (vec![heuristic], short(10)),
            Kind::Tune => (AgentSpec::new(&linear::DESIGN).with("preset", 0.0).into_iter().collect(), short(7)),
            Kind::Train => (vec![AgentSpec::new(&substate::DESIGN)], Some(Rules::RESEARCH)),
            Kind::Match => (
                DESIGNS[..3]
                    .iter()
                    .map(|design| AgentSpec::new(design))
                    .chain([crate::agents::roles::opponent()])
                    .collect(),
                Some(Rules::GUIDELINE),
            ),
            Kind::Yokota | Kind::Bench => (Vec::new(), None),
        };
        let mut fields = LiteMap::new();
        kind.fields().iter().for_each(|&(key, value)| _ = fields.insert(key, value.to_owned()));
        Self { kind, players: specs.into_iter().map(Player::from).collect(), rules, fields, sequences: Vec::new() }
    }

    pub fn from_link(link: &Link) -> Result<Self> {
        let mut form = Self::new(Kind::ALL[link.get("job").map_or(Ok(0), |job| pick("job", job, &Kind::NAMES))?]);
        link.allow(&["job", "agent", "rules"].into_iter().chain(form.fields.keys().copied()).collect::<Vec<_>>())?;
        form.fields
            .iter_mut()
            .for_each(|(key, value)| link.get(key).into_iter().for_each(|given| given.clone_into(value)));
        form.rules = form.rules.map(|rules| link.get("rules").map_or(Ok(rules), str::parse)).transpose()?;
        let most = if form.kind.takes_many_agents() { MAX_AGENTS } else { form.players.len() };
        match link.all("agent").count() {
            0 => {}
            count if count > most => return Err(bad_input!("this experiment takes at most {most} agents")),
            _ => {
                form.players =
                    link.all("agent").map(|text| text.parse::<AgentSpec>().map(Player::from)).collect::<Result<_>>()?
            }
        }
        Ok(form)
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("lab");
        link.add("job", Kind::NAMES[self.kind as usize]);
        self.players.iter().filter_map(|player| player.spec().ok()).for_each(|spec| link.add("agent", spec));
        self.rules.into_iter().for_each(|rules| link.add("rules", rules));
        self.fields.iter().for_each(|(key, value)| link.add(key, value));
        link
    }

    /// Changes an agent. A sweep of another kind of agent starts from that agent's first main slider.
    pub fn set_spec(&mut self, index: usize, spec: AgentSpec) {
        if self.kind == Kind::Sweep && self.players[index].spec().is_ok_and(|old| !old.is(spec.design)) {
            let first = spec.params().iter().find(|param| param.main).map_or("", |param| &param.key);
            self.set("x", first);
            self.set("y", "");
        }
        self.players[index] = self.players[index].with_spec(spec);
    }

    pub fn set(&mut self, key: &'static str, value: &str) {
        self.fields.insert(key, value.to_owned());
    }

    pub fn field(&self, key: &str) -> &str {
        self.fields.get(key).map_or("", |value| value.trim())
    }

    fn whole(&self, key: &str, min: u64, max: u64) -> Result<u64> {
        text::whole(key, self.field(key), min..=max)
    }

    /// The games that the form describes.
    pub fn setup(&self) -> Result<Setup> {
        let games = self.whole("games", 1, MAX_GAMES)?;
        let mut setup = self.rules.map_or(Yokota::setup(games), |rules| Setup::new(rules, games));
        setup.seed = self.whole("seed", 0, u64::MAX)?;
        if !self.field("cap").is_empty() {
            setup.max_pieces = Some(self.whole("cap", 0, u64::MAX)?).filter(|&cap| cap > 0);
        } else if self.kind == Kind::Match {
            setup.max_pieces = Some(self.field("contest").parse::<Contest>()?.pieces());
        }
        Ok(setup.on_sequences(self.sequences.clone()))
    }

    fn job(&self) -> Result<Box<dyn Job>> {
        let first = || self.players[0].spec().cloned();
        Ok(match self.kind {
            Kind::Compare => Box::new(Compare::new(self.setup()?, &self.players, Measure::Lines)),
            Kind::Sweep => {
                let written = ["x", "y"].into_iter().map(|key| self.field(key)).filter(|axis| !axis.is_empty());
                let axes = written.map(|axis| Axis::parse(&first()?, axis)).collect::<Result<_>>()?;
                Box::new(Sweep::new(self.setup()?, self.players[0].clone(), axes, Measure::Lines)?)
            }
            Kind::Tune => {
                let plan = Plan {
                    generations: self.whole("generations", 1, 1000)?,
                    population: self.whole("population", 4, 1000)?,
                    test_games: self.whole("test", 1, MAX_GAMES)?,
                    measure: self.field("measure").parse()?,
                    ..Plan::default()
                };
                Box::new(Tune::new(self.setup()?, first()?, plan)?)
            }
            Kind::Train => Box::new(Train::new(
                first()?,
                self.rules.unwrap_or_default(),
                self.whole("seed", 0, u64::MAX)?,
                self.whole("pieces", 1, 1 << 40)?,
            )?),
            Kind::Match => Box::new(Tournament::new(self.field("contest").parse()?, self.setup()?, &self.players)?),
            Kind::Yokota => Box::new(Yokota::new(self.setup()?)?),
            Kind::Bench => Box::new(Speed::new(self.whole("games", 1, 1000)?)?),
        })
    }
}

/// A job with the form that it was started from.
pub(crate) struct Run {
    pub form: Form,
    pub runner: Runner<dyn Job>,
    pub report: Report,
    pub selected: Option<usize>,
    /// How many tasks the report covers.
    reported: u64,
}

/// Each kind of experiment keeps its own form and its last run.
pub(crate) struct Lab {
    pub kind: Kind,
    pub forms: [Form; Kind::ALL.len()],
    pub runs: [Option<Run>; Kind::ALL.len()],
}

impl Default for Lab {
    fn default() -> Self {
        Self { kind: Kind::Compare, forms: Kind::ALL.map(Form::new), runs: Default::default() }
    }
}

impl Lab {
    pub fn form(&self) -> &Form {
        &self.forms[self.kind as usize]
    }

    pub fn form_mut(&mut self) -> &mut Form {
        &mut self.forms[self.kind as usize]
    }

    pub fn run(&self) -> Option<&Run> {
        self.runs[self.kind as usize].as_ref()
    }

    pub fn run_mut(&mut self) -> Option<&mut Run> {
        self.runs[self.kind as usize].as_mut()
    }

    pub fn show(&mut self, form: Form) {
        self.kind = form.kind;
        *self.form_mut() = form;
    }

    pub fn start(&mut self) -> Result<()> {
        let job = self.form().job()?;
        let (form, report) = (self.form().clone(), job.report());
        self.runs[self.kind as usize] =
            Some(Run { form, report, runner: Runner::new(job, |job| job.schedule()), selected: None, reported: 0 });
        Ok(())
    }

    /// Brings the report in view up to date.
    pub fn refresh(&mut self) {
        if let Some(run) = self.run_mut().filter(|run| run.reported != run.runner.finished) {
            (run.report, run.reported) = (run.runner.job.report(), run.runner.finished);
        }
    }
}
