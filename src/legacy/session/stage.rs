//! Seats that play together: their clock, their contest and their garbage.

use super::controls::{Action, Controls};
use super::pool::{Client, Lane};
use super::seat::Seat;
use crate::agents::ComputedTableId as TableKey;
use crate::engine::Contest;
use crate::engine::{Game, Spin};
use crate::error::Result;
use crate::legacy::protocol::{Outcome, Work};

/// Up to this many pieces a second, each is shown on its way down.
const ANIMATED_PACE: f64 = 10.0;
/// The most moves in one reply, which the page must apply in one task.
const BATCH: f64 = 2000.0;
/// How much faster a seat plays to make up for a late start.
const HURRY: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Move,
    Lock,
    Clear,
    BigClear,
    End,
}

#[derive(Default)]
pub(crate) struct Stage {
    pub seats: Vec<Seat>,
    pub contest: Option<Contest>,
    /// Each seat's limit of pieces.
    pub limit: u64,
    /// The agents' pieces a second; infinite for as fast as they can.
    pub pace: f64,
    /// The rank table that is not ready yet.
    pub building: Option<TableKey>,
    /// Nobody is looking, so it asks for no moves.
    pub hidden: bool,
    pub sounds: Vec<Sound>,
    paused: bool,
    /// Ended from outside, as by a clock.
    stopped: bool,
}

impl Stage {
    pub fn new(seats: Vec<Seat>, contest: Option<Contest>, limit: u64, pace: f64) -> Self {
        Self { seats, contest, limit, pace, ..Self::default() }
    }

    pub fn games(&self) -> Vec<&Game> {
        self.seats.iter().map(Seat::game).collect()
    }

    pub fn is_over(&self) -> bool {
        self.stopped
            || self.contest.map_or_else(
                || self.seats.iter().all(Seat::is_over),
                |contest| contest.is_decided(&self.games()) && !self.is_mid_round(),
            )
    }

    /// Each seat's place, once a contest is decided.
    pub fn places(&self) -> Option<Vec<usize>> {
        self.contest.filter(|_| self.is_over()).map(|contest| contest.places(&self.games()))
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_loading(&self, seat: &Seat) -> bool {
        seat.is_busy_agent() && self.building.is_some() && seat.player.table_key() == self.building
    }

    pub fn status(&self, seat: &Seat) -> &'static str {
        match () {
            () if seat.is_over() || self.is_over() => "over",
            () if self.is_loading(seat) => "loading",
            () if self.paused || seat.error.is_some() => "paused",
            () => "running",
        }
    }

    /// The seat that a person is playing.
    pub fn human(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.pilot.is_some() && !seat.is_over()).filter(|_| !self.is_over())
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.change_clock(|stage| stage.paused = paused);
        self.seats.iter_mut().filter_map(|seat| seat.pilot.as_mut()).for_each(|pilot| pilot.release_all());
    }

    pub fn set_pace(&mut self, pace: f64) {
        self.change_clock(|stage| stage.pace = pace);
    }

    pub fn stop(&mut self) {
        self.change_clock(|stage| stage.stopped = true);
    }

    /// Drops the replies in flight, which were asked for under the old clock. Asking again gives the same moves.
    fn change_clock(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        for seat in &mut self.seats {
            seat.asked = None;
            seat.credit = if seat.credit < 1.0 { seat.credit } else { 0.0 };
        }
    }

    /// Pauses, and lets every agent lock one more piece.
    pub fn step(&mut self) {
        if !self.paused {
            self.set_paused(true);
        }
        for index in 0..self.seats.len() {
            if !self.is_loading(&self.seats[index]) {
                self.seats[index].credit = self.seats[index].credit.floor() + 1.0;
            }
        }
        self.settle();
    }

    pub fn tick(&mut self, seconds: f64, controls: &Controls) {
        let (runs, leader) = (!self.paused && !self.is_over(), self.leader());
        for index in 0..self.seats.len() {
            let seat = &self.seats[index];
            let hurry = if self.contest.is_some() && self.is_late(seat, leader) { HURRY } else { 1.0 };
            // Its clock waits with it, or its piece would skip the start of every move.
            let is_held_up = self.is_animated() && self.allowance(seat) == 0;
            let seat = &mut self.seats[index];
            match &mut seat.pilot {
                _ if !runs => {}
                Some(pilot) => pilot.tick(seconds, &mut seat.record, controls),
                // A seat that had to wait may not make it up in a burst.
                None if self.pace.is_finite() && !is_held_up => {
                    seat.credit = (seat.credit + seconds * self.pace * hurry).min(1.0 + 0.05 * self.pace * hurry)
                }
                None => {}
            }
        }
        self.settle();
        self.seats.iter_mut().for_each(|seat| seat.age(seconds, runs));
    }

    /// A person's key goes down or comes up.
    pub fn key(&mut self, action: Action, down: bool, controls: &Controls) {
        let Some(index) = self.human().filter(|_| !self.paused) else { return };
        let Seat { pilot: Some(pilot), record, .. } = &mut self.seats[index] else { return };
        if !down {
            pilot.release(action, controls);
        } else if pilot.press(action, record, controls) && action != Action::HardDrop {
            self.sounds.push(Sound::Move);
        }
        self.settle();
    }

    fn is_animated(&self) -> bool {
        self.paused || self.pace <= ANIMATED_PACE
    }

    /// Agents battle in rounds, exactly as in the lab. Against a person the clock is the judge.
    fn plays_rounds(&self) -> bool {
        self.contest == Some(Contest::Battle) && self.seats.iter().all(|seat| seat.pilot.is_none() || seat.is_over())
    }

    fn agents(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.is_busy_agent())
    }

    fn leader(&self) -> u64 {
        self.agents().map(|seat| seat.game().pieces()).max().unwrap_or(0)
    }

    /// How far one agent may get ahead of another in a contest.
    fn lead(&self) -> u64 {
        if self.plays_rounds() { 1 } else { (self.pace * 0.1).clamp(1.0, 200.0) as u64 }
    }

    fn is_late(&self, seat: &Seat, leader: u64) -> bool {
        seat.game().pieces() + self.lead() < leader
    }

    /// How many more pieces a seat may play now. Nobody waits for a seat that started late, except in a battle.
    fn allowance(&self, seat: &Seat) -> u64 {
        let (mut until, leader) = (self.limit, self.leader());
        if self.is_mid_round() {
            until = until.min(self.round());
        } else if self.contest.is_some() {
            let waited_for =
                |other: &&Seat| !self.is_late(other, leader) && (self.plays_rounds() || !self.is_loading(other));
            until =
                self.agents().filter(waited_for).map(|other| other.game().pieces() + self.lead()).fold(until, u64::min);
        }
        let most = if self.contest == Some(Contest::Battle) { 1 } else { u64::MAX };
        until.saturating_sub(seat.game().pieces()).min(most)
    }

    /// The most pieces that any agent has played, in play or not.
    fn round(&self) -> u64 {
        self.seats.iter().filter(|seat| seat.pilot.is_none()).map(|seat| seat.game().pieces()).max().unwrap_or(0)
    }

    /// Whether some agent has yet to move in the round that another has played.
    fn is_mid_round(&self) -> bool {
        self.plays_rounds() && self.agents().any(|seat| seat.game().pieces() + 1 == self.round())
    }

    /// Plays what is due, and passes garbage on.
    fn settle(&mut self) {
        for index in 0..self.seats.len() {
            let is_due = self.seats[index].credit >= 1.0 || !self.is_animated();
            if is_due && !self.is_over() && self.allowance(&self.seats[index]) > 0 {
                self.seats[index].play_plan();
            }
            let seat = &mut self.seats[index];
            for (mv, lock) in seat.pilot.as_mut().map(|pilot| std::mem::take(&mut pilot.locks)).unwrap_or_default() {
                seat.locked(mv, &lock);
                self.sounds.push(match lock.clear.lines {
                    _ if seat.is_over() => Sound::End,
                    0 => Sound::Lock,
                    lines if lines >= 4 || lock.clear.spin != Spin::None => Sound::BigClear,
                    _ => Sound::Clear,
                });
            }
            seat.record.coloured.game.cap_at(self.limit);
        }
        if self.contest == Some(Contest::Battle) && !self.is_mid_round() {
            for from in 0..self.seats.len() {
                let lines = std::mem::take(&mut self.seats[from].sent);
                Contest::target(&self.games(), from)
                    .into_iter()
                    .for_each(|target| self.seats[target].record.receive(lines));
            }
        }
    }

    /// How many moves a seat should think about now.
    fn wanted(&self, seat: &Seat) -> u64 {
        let paid = if self.is_animated() {
            1.0
        } else if self.pace.is_finite() {
            seat.credit
        } else {
            BATCH
        };
        let is_free = seat.is_busy_agent() && seat.asked.is_none() && !seat.has_plan();
        if is_free { self.allowance(seat).min(paid.min(BATCH) as u64) } else { 0 }
    }
}

impl Client for Stage {
    fn request(&mut self, lane: Lane, ticket: u64) -> Option<Work> {
        let suits = |seat: &Seat| lane.takes(seat.player.table_key().is_some(), Lane::Play) && self.wanted(seat) > 0;
        let waiting = (0..self.seats.len()).filter(|&index| suits(&self.seats[index]));
        let index =
            waiting.min_by_key(|&index| self.seats[index].last_ticket).filter(|_| !self.hidden && !self.is_over())?;
        let count = self.wanted(&self.seats[index]);
        let seat = &mut self.seats[index];
        let player = if self.contest.is_some() { seat.player.frozen() } else { seat.player.clone() };
        (seat.asked, seat.last_ticket) =
            (Some((ticket, player.spec().map(ToString::to_string).unwrap_or_default())), ticket);
        Some(Work::Think { game: Box::new(seat.game().clone()), player, count, explain: seat.shows_thinking })
    }

    fn awaits(&self, ticket: u64) -> bool {
        self.seats.iter().any(|seat| seat.awaits(ticket))
    }

    fn accept(&mut self, ticket: u64, outcome: Result<Outcome>) {
        let as_plan = self.is_animated();
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.awaits(ticket)) else { return };
        match outcome {
            Ok(Outcome::Thought(thought)) => seat.take(thought, as_plan),
            other => (seat.asked, seat.error) = (None, other.err()),
        }
        self.settle();
    }
}
