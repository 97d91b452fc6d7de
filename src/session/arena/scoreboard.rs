//! The rounds that the same seats have played under the same rules, and whether anyone's lead is more than luck.

use std::collections::BTreeSet;

use super::lineup::Badge;
use super::standings::Standings;
use crate::lab::{Lead, lead};
use crate::session::setups::RoundSetup;
use crate::session::wording::counted;

#[derive(Default)]
pub struct Scoreboard {
    badges: Vec<Badge>,
    /// Each round's places, in the order of the badges.
    places: Vec<Vec<usize>>,
    /// The seed and game of each round. Playing one again is no new evidence.
    counted: BTreeSet<(u64, u64)>,
    lead: Option<Lead>,
}

impl Scoreboard {
    /// Counts a finished round, unless a setting changed in the middle of it.
    pub(super) fn add(&mut self, round: &RoundSetup, result: &Standings) {
        let is_contest = result.seats.len() > 1 && result.contest.info().has_winner;
        let is_fair = result.seats.iter().all(|seat| !seat.changed_hands);
        if is_contest && is_fair && self.counted.insert((round.seed, round.game)) {
            self.badges = result.seats.iter().map(|seat| seat.badge.clone()).collect();
            self.places.push(result.seats.iter().map(|seat| seat.place).collect());
            self.lead = lead(&self.places);
        }
    }

    pub fn rounds(&self) -> usize {
        self.places.len()
    }

    pub fn sentence(&self) -> Option<String> {
        if self.places.is_empty() {
            return None;
        }
        let rounds = counted(self.rounds() as u64, "round");
        let Some(lead) = &self.lead else { return Some(format!("After {rounds}, nobody is ahead.")) };
        let (first, second) = (&self.badges[lead.seat].name, &self.badges[lead.runner_up].name);
        let judgement = if lead.is_clear { "more than luck" } else { "could still be luck" };
        Some(format!("After {rounds}, {first} {}–{} {second}: {judgement}.", lead.wins, lead.losses))
    }
}
