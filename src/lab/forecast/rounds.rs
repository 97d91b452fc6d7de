//! Rounds of the contest for several settings of one seat. Outside a battle no game depends on another, so the
//! opponents play each round only once, whatever the number of settings.

use super::quantity::{Quantity, Sample};
use super::sampler::Sampler;
use super::trial::{MAX_SAMPLES, Trial};
use crate::engine::Merit;
use crate::lab::player::Player;
use crate::lab::stats::wins::shares_of_the_win;
use crate::lab::tasks::Task;

pub(super) struct Rounds {
    trial: Trial,
    first_game: u64,
    pub settings: Vec<Sampler>,
    /// Those who play games of their own, in the order of their seats.
    opponents: Vec<Sampler>,
    /// Ids are never used twice, so a late task of an earlier setting is recognised and ignored.
    next_id: u64,
}

impl Rounds {
    /// Opponents are played only if `quantity` needs them.
    pub fn new(trial: Trial, quantity: Quantity, first_game: u64, settings: &[Player]) -> Self {
        let mut opponents = Vec::new();
        if quantity == Quantity::Wins && !trial.is_battle() {
            opponents = trial.seats.iter().map(Sampler::new).collect();
            opponents.remove(trial.seat);
        }
        Self { trial, first_game, settings: settings.iter().map(Sampler::new).collect(), opponents, next_id: 0 }
    }

    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    /// Puts another player in the place of a setting. No task that is out is wanted afterwards.
    pub fn replace(&mut self, setting: usize, player: &Player) {
        self.settings[setting] = Sampler::new(player);
        self.settings.iter_mut().chain(&mut self.opponents).for_each(Sampler::recall_tasks);
    }

    /// Lets a setting and the opponents keep the games that they have played in earlier rounds of the same contest.
    /// Outside a battle a game follows from its player and its pieces alone, so they would only play the same again.
    pub fn keep_games_of(&mut self, earlier: &Self, setting: usize) {
        let games = |rounds: &Self| (rounds.trial.contest, rounds.trial.setup(rounds.first_game));
        if self.trial.is_battle() || games(self) != games(earlier) {
            return;
        }
        for sampler in self.opponents.iter_mut().chain([&mut self.settings[setting]]) {
            sampler.take_samples_from(earlier.settings.iter().chain(&earlier.opponents));
        }
    }

    /// A task for this setting, or for an opponent who is behind it.
    pub fn issue(&mut self, setting: usize) -> Option<(u64, Task)> {
        let own = &mut self.settings[setting];
        let behind = self.opponents.iter_mut().filter(|opponent| opponent.issued < own.issued);
        let sampler = behind.min_by_key(|opponent| opponent.issued).unwrap_or(own);
        if sampler.issued >= MAX_SAMPLES {
            return None;
        }
        self.next_id += 1;
        Some((self.next_id, sampler.issue(self.next_id, &self.trial, self.first_game)))
    }

    pub fn awaits(&self, id: u64) -> bool {
        self.settings.iter().chain(&self.opponents).any(|sampler| sampler.awaits(id))
    }

    pub fn finish(&mut self, id: u64, task: &Task) {
        for sampler in self.settings.iter_mut().chain(&mut self.opponents) {
            sampler.finish(id, task, &self.trial);
        }
    }

    /// A setting's `nth` round, once everyone has played it. Its seconds include the opponents'.
    pub fn sample(&self, setting: usize, nth: usize) -> Option<Sample> {
        let mut sample = self.settings[setting].samples.get(nth)?.clone();
        if self.opponents.is_empty() {
            return Some(sample);
        }
        let mut merits: Vec<Merit> = Vec::new();
        for opponent in &self.opponents {
            let theirs = opponent.samples.get(nth)?;
            merits.push(theirs.merit);
            sample.seconds += theirs.seconds / self.settings.len() as f64;
        }
        merits.insert(self.trial.seat, sample.merit);
        sample.wins = shares_of_the_win(&self.trial.objective().places(&merits));
        sample.win = sample.wins[self.trial.seat];
        Some(sample)
    }
}
