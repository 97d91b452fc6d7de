//! One round, from the wait for its start to its result.

use super::lineup::{Badge, GUEST, Lineup};
use super::standings::Standings;
use crate::agents::roles;
use crate::engine::{Record, Start};
use crate::formats::replay::{Match, MatchBoard};
use crate::lab::Player;
use crate::session::agent_edit::is_retuned;
use crate::session::controls::Controls;
use crate::session::setups::{MAX_SEATS, RoundSetup};
use crate::session::stage::{Seat, SeatId, Stage};

const RESULT_SECONDS: f64 = 7.0;

pub struct Round {
    pub(super) stage: Stage,
    badges: Vec<Badge>,
    result: Option<Standings>,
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
            badges.insert(0, Badge::visitor(GUEST, MAX_SEATS));
        }
        seats.extend(lineup.entries().iter().map(|entry| seat(entry.id, entry.agent.player().clone())));
        let mut stage = Stage::new(seats, setup.contest, setup.pieces, setup.speed.pieces_a_second());
        stage.set_wants_insight(true);
        if has_guest {
            stage.set_human(GUEST, true);
            stage.set_paused(true);
        }
        Self { stage, badges, result: None, result_seconds: 0.0, is_held: has_guest, is_mixed: false }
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
                *badge = Badge::visitor(badge.id, badge.colour);
            }
        }
    }

    pub(super) fn tick(&mut self, seconds: f64, controls: &Controls) {
        self.stage.tick(seconds, controls);
        if self.countdown().is_some() {
            self.result_seconds += seconds;
        }
    }

    /// Draws the consequences of the last moves. Returns the result if the round has just ended.
    pub(super) fn settle(&mut self) -> Option<&Standings> {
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
        self.stage.seats().iter().any(|seat| seat.record().has_persons_moves())
    }
}
