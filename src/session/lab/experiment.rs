//! The experiment that a form describes. A field that is wrong is named here.

use std::ops::RangeInclusive;

use super::form::Form;
use super::kind::{FormField, Kind};
use crate::error::Result;
use crate::lab::challenge::{HandIn, Marking};
use crate::lab::compare::Compare;
use crate::lab::defaults::Request;
use crate::lab::lifetime::{Effort, Lifetime};
use crate::lab::speed::Speed;
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::tournament::Tournament;
use crate::lab::training::Train;
use crate::lab::tune::{Criterion, Tune, TuneOptions};
use crate::lab::yokota::Yokota;
use crate::lab::{Job, Report, Schedule, Setup};
use crate::session::storage::Storage;
use crate::text;

/// The page draws every result several times a second, so it takes fewer games than the command line.
const MAX_GAMES: u64 = 100_000;

pub(super) enum Experiment {
    Compare(Compare),
    Sweep(Sweep),
    Tune(Box<Tune>),
    Lifetime(Lifetime),
    Train(Box<Train>),
    Match(Box<Tournament>),
    Class(Box<Tournament>),
    Marking(Box<Marking>),
    Yokota(Yokota),
    Speed(Speed),
}

impl Experiment {
    pub fn as_job(&self) -> &dyn Job {
        match self {
            Self::Compare(job) => job,
            Self::Sweep(job) => job,
            Self::Tune(job) => &**job,
            Self::Lifetime(job) => job,
            Self::Train(job) => &**job,
            Self::Match(job) | Self::Class(job) => &**job,
            Self::Marking(job) => &**job,
            Self::Yokota(job) => job,
            Self::Speed(job) => job,
        }
    }

    pub fn schedule(&mut self) -> &mut dyn Schedule {
        match self {
            Self::Compare(job) => job.schedule(),
            Self::Sweep(job) => job.schedule(),
            Self::Tune(job) => job.schedule(),
            Self::Lifetime(job) => job.schedule(),
            Self::Train(job) => job.schedule(),
            Self::Match(job) | Self::Class(job) => job.schedule(),
            Self::Marking(job) => job.schedule(),
            Self::Yokota(job) => job.schedule(),
            Self::Speed(job) => job.schedule(),
        }
    }

    pub fn report(&self) -> Report {
        match self {
            // Its line-ups would not fit in the arena, nor a copy of them for every row in storage.
            Self::Class(job) => Report { counted: None, ..job.report() },
            _ => self.as_job().report(),
        }
    }
}

impl Form {
    fn whole(&self, field: FormField, range: RangeInclusive<u64>) -> Result<u64> {
        text::whole(field.key(), self.field(field), range)
    }

    pub(super) fn seed(&self) -> Result<u64> {
        self.whole(FormField::Seed, 0..=u64::MAX)
    }

    /// The games that it describes.
    fn setup(&self) -> Result<Setup> {
        let games = self.whole(FormField::Games, 1..=MAX_GAMES)?;
        let has_cap = !self.field(FormField::Cap).trim().is_empty();
        let request = Request {
            rules: self.rules(),
            max_pieces: has_cap.then(|| self.whole(FormField::Cap, 0..=u64::MAX)).transpose()?,
            games: Some(games),
            seed: Some(self.seed()?),
            sequences: self.sequences().to_vec(),
            ..Request::default()
        };
        Ok(match (self.kind(), self.rules()) {
            (Kind::Match | Kind::Class, _) => request.settle_contest(self.contest()?, games),
            (_, Some(rules)) => request.applied_to(Setup::new(rules, games)),
            (_, None) => request.applied_to(Yokota::setup(games)),
        })
    }

    fn axes(&self) -> Result<Vec<Axis>> {
        let spec = self.first_spec()?;
        let written = [FormField::X, FormField::Y].map(|field| self.field(field).trim());
        written.into_iter().filter(|axis| !axis.is_empty()).map(|axis| Axis::parse(&spec, axis)).collect()
    }

    fn tune_options(&self) -> Result<TuneOptions> {
        Ok(TuneOptions {
            generations: self.whole(FormField::Generations, 1..=1000)?,
            population: self.whole(FormField::Population, 4..=1000)?,
            test_games: self.whole(FormField::Test, 1..=MAX_GAMES)?,
            criterion: Criterion::Mean(self.measure()?),
            keys: self.field(FormField::Keys).to_owned(),
            ..TuneOptions::default()
        })
    }

    fn class_tournament(&self) -> Result<Tournament> {
        let mut roster = self.class().roster.clone()?;
        // The roster's names have a column of their own.
        for entrant in &mut roster.entrants {
            entrant.agent = entrant.agent.with_name(None);
        }
        Tournament::of_roster(self.contest()?, self.setup()?, &roster, Vec::new())
    }

    fn marking(&self, storage: &Storage) -> Result<Marking> {
        let mut hand_ins = HandIn::all_of(&self.class().roster.clone()?);
        for player in hand_ins.iter_mut().flat_map(|hand_in| &mut hand_in.player) {
            player.load_network(|id| storage.network(id));
        }
        let has_seed = !self.field(FormField::Seed).trim().is_empty();
        let seed = has_seed.then(|| self.seed()).transpose()?;
        Marking::new(self.assignment()?, hand_ins, self.whole(FormField::Games, 1..=MAX_GAMES)?, seed)
    }

    pub(super) fn experiment(&self, storage: &Storage) -> Result<Experiment> {
        let rules = self.rules().unwrap_or_default();
        Ok(match self.kind() {
            Kind::Compare => Experiment::Compare(Compare::new(self.setup()?, &self.players(), self.measure()?)),
            Kind::Sweep => {
                Experiment::Sweep(Sweep::new(self.setup()?, self.first_player()?, self.axes()?, self.measure()?)?)
            }
            Kind::Tune => Experiment::Tune(Tune::new(self.setup()?, self.first_spec()?, self.tune_options()?)?.into()),
            Kind::Lifetime => {
                Experiment::Lifetime(Lifetime::new(self.first_player()?, rules, self.seed()?, Effort::default())?)
            }
            Kind::Train => {
                let pieces = self.whole(FormField::Pieces, 1..=1 << 40)?;
                Experiment::Train(Train::new(self.first_spec()?, rules, self.seed()?, pieces)?.into())
            }
            Kind::Match => Experiment::Match(Tournament::new(self.contest()?, self.setup()?, &self.players())?.into()),
            Kind::Class if self.has_assignment() => Experiment::Marking(self.marking(storage)?.into()),
            Kind::Class => Experiment::Class(self.class_tournament()?.into()),
            Kind::Yokota => Experiment::Yokota(Yokota::new(self.setup()?)?),
            Kind::Bench => Experiment::Speed(Speed::new(self.whole(FormField::Games, 1..=1000)?)?),
        })
    }
}
