//! One round, from the wait for its start to its result.

use super::lineup::{Badge, GUEST, Lineup, YOU};
use super::standings::Standings;
use crate::agents::roles;
use crate::engine::{Contest, Record, Start};
use crate::formats::replay::{Match, MatchBoard};
use crate::lab::Player;
use crate::session::agent_edit::is_retuned;
use crate::session::controls::Controls;
use crate::session::setups::{MOST_PIECES, RoundSetup, Speed};
use crate::session::stage::{Seat, SeatId, Stage};
use crate::session::workers::Client;

const RESULT_SECONDS: f64 = 7.0;
/// A table that takes longer than this to come is worth a warm-up, even before its worker says how far it is.
const SECONDS_BEFORE_WARM_UP: f64 = 0.7;

pub(crate) struct Round {
    pub(super) stage: Stage,
    start: Start,
    badges: Vec<Badge>,
    /// Other games, for the agents that are ready while another's table is computed. They count for nothing.
    warm_up: Option<Stage>,
    result: Option<Standings>,
    waited_seconds: f64,
    result_seconds: f64,
    /// The result stays until the visitor asks for the next round.
    is_held: bool,
    /// A seat's agent did not play all of it as it is set now, so it says nothing about who is better.
    is_mixed: bool,
}

impl Round {
    pub(super) fn new(setup: &RoundSetup, start: Start, lineup: &Lineup, has_guest: bool) -> Self {
        let seat = |id, player| Seat::new(id, Record::new(start.clone()), player);
        let mut seats = Vec::new();
        let mut badges = lineup.badges();
        if has_guest {
            seats.push(seat(GUEST, roles::hint().into()));
            badges.insert(0, Badge::guest());
        }
        seats.extend(lineup.entries().iter().map(|entry| seat(entry.id, entry.agent.player().clone())));
        let mut stage = Stage::new(seats, setup.contest, setup.pieces, setup.speed.pieces_a_second());
        if has_guest {
            stage.set_human(GUEST, true);
            stage.set_paused(true);
        }
        Self {
            stage,
            start,
            badges,
            warm_up: None,
            result: None,
            waited_seconds: 0.0,
            result_seconds: 0.0,
            is_held: has_guest,
            is_mixed: false,
        }
    }

    pub fn warm_up(&self) -> Option<&Stage> {
        self.warm_up.as_ref()
    }

    /// The seat's name and colour in this round, which a change after its end leaves alone.
    pub fn badge(&self, id: SeatId) -> Option<&Badge> {
        self.badges.iter().find(|badge| badge.id == id)
    }

    pub fn result(&self) -> Option<&Standings> {
        self.result.as_ref()
    }

    pub fn standings(&self) -> Standings {
        self.result.clone().unwrap_or_else(|| Standings::of(&self.stage, &self.badges))
    }

    /// The seconds until the next round, unless the result is held.
    pub fn countdown(&self) -> Option<f64> {
        let is_counting = self.result.is_some() && !self.is_held && !self.stage.is_paused();
        is_counting.then_some(RESULT_SECONDS - self.result_seconds)
    }

    /// Keeps the result on screen, if there is one.
    pub(super) fn hold_result(&mut self) {
        if self.result.is_some() {
            self.is_held = true;
        }
    }

    pub(super) fn is_mixed(&self) -> bool {
        self.is_mixed
    }

    /// Gives a seat another player from its next move on. A game that has ended stays as it is.
    pub(super) fn change_player(&mut self, id: SeatId, old: &Player, new: &Player) {
        let Some(seat) = self.stage.seat(id) else { return };
        if seat.game().pieces() > 0 {
            self.is_mixed = true;
        }
        if !seat.is_over() {
            self.stage.set_player(id, new.clone(), !is_retuned(old, new));
        }
    }

    pub(super) fn set_human(&mut self, id: SeatId, is_human: bool) {
        self.stage.set_human(id, is_human);
        if is_human {
            self.is_mixed = true;
        }
    }

    /// Takes the lineup's present names, and `You` for a board that a person has taken over. A game that has ended
    /// keeps the name of whoever played it.
    pub(super) fn rename(&mut self, lineup: &Lineup) {
        if self.result.is_some() {
            return;
        }
        for badge in &mut self.badges {
            let Some(seat) = self.stage.seat(badge.id).filter(|seat| !seat.is_over()) else { continue };
            if let Some(entry) = lineup.entry(badge.id) {
                *badge = lineup.badge(entry);
            }
            if seat.is_human() {
                badge.name = YOU.to_owned();
            }
        }
    }

    /// `is_waiting_for_table` says whether a worker is computing one.
    pub(super) fn tick(&mut self, seconds: f64, controls: &Controls, is_waiting_for_table: bool) {
        if !self.stage.has_begun() && self.warm_up.is_none() {
            self.waited_seconds += seconds;
            let needs_table = self.stage.seats().iter().any(|seat| !seat.player().computed_tables().is_empty());
            if needs_table && (is_waiting_for_table || self.waited_seconds > SECONDS_BEFORE_WARM_UP) {
                self.warm_up = Some(self.new_warm_up());
            }
        }
        if let Some(warm_up) = self.warm_up.as_mut().filter(|_| !self.stage.is_paused()) {
            warm_up.tick(seconds, controls);
        }
        self.stage.tick(seconds, controls);
        if self.countdown().is_some() {
            self.result_seconds += seconds;
        }
    }

    fn new_warm_up(&self) -> Stage {
        let start = Start::new(self.start.rules, self.start.seed, self.start.index.wrapping_add(1));
        let is_ready = |seat: &&Seat| !seat.is_human() && seat.player().computed_tables().is_empty();
        let ready = self.stage.seats().iter().filter(is_ready);
        let seats = ready.map(|seat| Seat::new(seat.id(), Record::new(start.clone()), seat.player().frozen()));
        Stage::new(seats.collect(), Contest::Open, MOST_PIECES, Speed::USUAL.pieces_a_second())
    }

    /// Draws the consequences of the last moves. Returns the result if the round has just ended.
    pub(super) fn settle(&mut self) -> Option<&Standings> {
        if self.stage.has_begun() {
            self.warm_up = None;
        }
        if self.result.is_some() || !self.stage.is_over() {
            return None;
        }
        self.result = Some(self.standings());
        if self.has_human_moves() {
            self.hold_result();
        }
        self.result.as_ref()
    }

    /// Some of its boards as a replay.
    pub(super) fn to_match(&self, seats: &[SeatId]) -> Match {
        let is_whole = seats.len() == self.badges.len();
        let mut boards = Vec::new();
        for &id in seats {
            let (Some(seat), Some(badge)) = (self.stage.seat(id), self.badge(id)) else { continue };
            let standing = self.result.as_ref().filter(|_| is_whole).and_then(|result| result.seat(id));
            let place = standing.filter(|_| seats.len() > 1).map(|standing| standing.place);
            boards.push(MatchBoard { name: badge.name.clone(), place, record: seat.record().clone() });
        }
        // Agents' games do not depend on the clock, so they replay a move at a time.
        let milliseconds = self.has_human_moves().then_some((self.stage.seconds() * 1e3) as u32);
        if milliseconds.is_none() {
            for board in &mut boards {
                board.record.times.clear();
            }
        }
        Match { mode: self.stage.contest().to_string(), milliseconds, boards }
    }

    pub(super) fn seat_ids(&self) -> Vec<SeatId> {
        self.badges.iter().map(|badge| badge.id).collect()
    }

    pub(super) fn has_human_moves(&self) -> bool {
        self.stage.seats().iter().any(Seat::has_human_moves)
    }

    pub(super) fn clients(&mut self) -> Vec<&mut dyn Client> {
        let mut clients: Vec<&mut dyn Client> = vec![&mut self.stage];
        if let Some(warm_up) = &mut self.warm_up {
            clients.push(warm_up);
        }
        clients
    }
}
