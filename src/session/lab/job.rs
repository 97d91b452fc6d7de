//! How a form is read into the job that it describes. A field that is wrong is named here.

use std::ops::RangeInclusive;

use super::form::Form;
use super::kind::{FormField, Kind};
use crate::error::{Result, bad_input};
use crate::formats::roster::Roster;
use crate::formats::text;
use crate::lab::compare::Compare;
use crate::lab::defaults::Request;
use crate::lab::lifetime::{Effort, Lifetime};
use crate::lab::speed::Speed;
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::tournament::Tournament;
use crate::lab::training::Train;
use crate::lab::tune::{Tune, TuneOptions};
use crate::lab::yokota::Yokota;
use crate::lab::{Job, Player, Setup};

/// The page draws every result several times a second, so it takes fewer games than the command line.
const MAX_GAMES: u64 = 100_000;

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
            seed: self.seed()?,
            sequences: self.sequences().to_vec(),
            ..Request::default()
        };
        Ok(match (self.kind(), self.rules()) {
            (Kind::Match | Kind::Class, _) => request.settle_contest(self.contest()?, games),
            (_, Some(rules)) => request.over(Setup::new(rules, games)),
            (_, None) => request.over(Yokota::setup(games)),
        })
    }

    fn axes(&self) -> Result<Vec<Axis>> {
        let spec = self.first_spec()?;
        let written = [FormField::X, FormField::Y].map(|field| self.field(field).trim());
        written.into_iter().filter(|axis| !axis.is_empty()).map(|axis| Axis::parse(&spec, axis)).collect()
    }

    fn plan(&self) -> Result<TuneOptions> {
        Ok(TuneOptions {
            generations: self.whole(FormField::Generations, 1..=1000)?,
            population: self.whole(FormField::Population, 4..=1000)?,
            test_games: self.whole(FormField::Test, 1..=MAX_GAMES)?,
            measure: self.measure()?,
            keys: self.field(FormField::Keys).to_owned(),
            ..TuneOptions::default()
        })
    }

    /// The entrants of a class, and the lines that name none.
    pub(super) fn roster(&self) -> Result<Roster> {
        self.class().roster.clone()
    }

    fn class_tournament(&self) -> Result<Tournament> {
        let Roster { entrants, bad_lines, .. } = self.roster()?;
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
        let rules = self.rules().unwrap_or_default();
        Ok(match self.kind() {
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
            Kind::Yokota => Box::new(Yokota::new(self.setup()?)?),
            Kind::Bench => Box::new(Speed::new(self.whole(FormField::Games, 1..=1000)?)?),
        })
    }
}
