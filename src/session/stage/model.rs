//! Seats that play together under one clock and one referee.

use strum::Display;

use super::controller::{FallingPiece, Gravity};
use super::figures::{Figures, KeyCounts};
use super::seat::{Seat, SeatId};
use super::sound::Sound;
use crate::agents::LearnedTable;
use crate::engine::{Contest, Record, Referee, Timing};
use crate::lab::Player;
use crate::session::scene::Scene;

/// Above this pace, flashes and call-outs would only flicker.
const EFFECTS_PACE: f64 = 30.0;

/// Three, two, one, before a person's game.
const COUNTDOWN_BEATS: f64 = 3.0;
const BEAT_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Loading,
    Running,
    Paused,
    Over,
}

#[derive(Clone)]
pub struct Stage {
    pub(super) seats: Vec<Seat>,
    pub(super) referee: Referee,
    /// The agents' pieces a second; infinite for as fast as they can.
    pub(super) pace: f64,
    pub(super) gravity: Gravity,
    /// Agents keep in step until a person joins.
    pub(super) is_in_step: bool,
    /// No seat plays beyond this many pieces for now.
    pub(super) horizon: u64,
    /// Nobody moves until every agent has its first move ready.
    pub(super) has_begun: bool,
    /// What is left of the countdown, which runs after that and before the clock starts.
    pub(super) countdown_seconds: f64,
    /// Agents say what they see, where the eye could follow it.
    pub(super) wants_insight: bool,
    pub(super) is_paused: bool,
    /// Ended from outside, as by a goal.
    pub(super) is_stopped: bool,
    /// The playing time so far.
    pub(super) seconds: f64,
    /// The part of a millisecond that a person's piece has not lived through yet.
    pub(super) spare_milliseconds: f64,
    pub(super) sounds: Vec<Sound>,
}

impl Stage {
    pub fn new(seats: Vec<Seat>, contest: Contest, limit: u64, pace: f64) -> Self {
        Self {
            referee: Referee::new(contest, limit, Timing::Turns, seats.len()),
            seats,
            pace,
            gravity: Gravity::Rising,
            is_in_step: contest.info().has_winner,
            horizon: u64::MAX,
            has_begun: false,
            countdown_seconds: 0.0,
            wants_insight: false,
            is_paused: false,
            is_stopped: false,
            seconds: 0.0,
            spare_milliseconds: 0.0,
            sounds: Vec::new(),
        }
    }
}

/// What views may see.
impl Stage {
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id() == id)
    }

    pub fn contest(&self) -> Contest {
        self.referee.contest()
    }

    pub fn limit(&self) -> u64 {
        self.referee.limit()
    }

    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    pub fn milliseconds(&self) -> u32 {
        (self.seconds * 1e3) as u32
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// The number that the countdown has reached, while there is one.
    pub fn countdown(&self) -> Option<u32> {
        (self.countdown_seconds > 0.0).then(|| (self.countdown_seconds / BEAT_SECONDS).ceil() as u32)
    }

    /// Whether the start is still to come, or everyone waits for a seat's new table.
    pub fn is_waiting(&self) -> bool {
        !self.has_begun || self.countdown().is_some() || self.is_preparing()
    }

    pub(super) fn is_preparing(&self) -> bool {
        self.seats.iter().any(Seat::is_preparing)
    }

    pub(super) fn shows_insight(&self) -> bool {
        self.wants_insight && (self.pace <= EFFECTS_PACE || self.is_paused)
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_over(&self) -> bool {
        self.is_stopped || self.referee.is_decided(&self.seats)
    }

    /// Each seat's place as things stand, from 1.
    pub fn places(&self) -> Vec<usize> {
        self.referee.places(&self.seats)
    }

    pub fn went_to_tie_break(&self) -> bool {
        self.referee.went_to_tie_break(&self.seats)
    }

    /// The most pieces that any seat has played.
    pub fn pieces(&self) -> u64 {
        self.seats.iter().map(|seat| seat.game().pieces()).max().unwrap_or(0)
    }

    pub fn status(&self, seat: &Seat) -> Status {
        if seat.is_over() || self.is_over() {
            Status::Over
        } else if self.is_paused || seat.error().is_some() {
            Status::Paused
        } else if self.is_waiting() {
            Status::Loading
        } else {
            Status::Running
        }
    }

    pub fn figures(&self, seat: &Seat) -> Figures {
        let game = seat.game();
        let milliseconds = (self.seconds * 1e3) as u64;
        Figures { score: game.score(), pieces: game.pieces(), attack: game.attack, milliseconds, keys: seat.keys }
    }

    /// The seat that a person is playing.
    pub fn human(&self) -> Option<&Seat> {
        self.human_index().map(|index| &self.seats[index])
    }

    /// Whether a person has a seat, even one whose game has ended.
    pub fn has_person(&self) -> bool {
        self.seats.iter().any(Seat::is_human)
    }

    /// Whether the eye can follow a seat's single moves.
    pub fn shows_effects(&self, seat: &Seat) -> bool {
        seat.is_human() || self.pace <= EFFECTS_PACE
    }

    pub fn scene(&self, id: SeatId) -> Option<Scene> {
        let seat = self.seat(id)?;
        let mut scene = seat.scene();
        if !self.shows_effects(seat) {
            scene.flash = None;
        }
        if seat.is_over() || self.is_over() {
            scene.sides = None;
        }
        Some(scene)
    }

    fn seat_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id() == id)
    }

    fn index_of(&self, id: SeatId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id() == id)
    }

    pub(super) fn human_index(&self) -> Option<usize> {
        if self.is_over() {
            return None;
        }
        self.seats.iter().position(|seat| seat.is_human() && !seat.is_over())
    }
}

/// What its owner may do.
impl Stage {
    /// A copy to play on differently. With `alone`, it has only that seat, which no other can affect.
    pub fn fork(&self, alone: Option<SeatId>) -> Self {
        let mut fork = self.clone();
        if let Some(id) = alone {
            fork.seats.retain(|seat| seat.id() == id);
            fork.referee = Referee::new(self.contest(), self.limit(), Timing::Turns, 1);
        }
        fork.is_paused = false;
        fork.set_pace(f64::INFINITY);
        fork.wants_insight = false;
        fork
    }

    /// Goes on from a stored game that has lasted so long.
    pub fn resume_clock(&mut self, seconds: f64) {
        self.seconds = seconds;
    }

    /// Counts a person's keys on from these.
    pub fn set_key_counts(&mut self, id: SeatId, keys: KeyCounts) {
        if let Some(seat) = self.seat_mut(id) {
            seat.keys = keys;
        }
    }

    /// Has the replay say that a person has been shown the best move for the piece in play.
    pub fn note_hint(&mut self) {
        if let Some(index) = self.human_index() {
            self.seats[index].record.set_player(Record::HINTED);
        }
    }

    /// Puts a person's piece back where a stored game left it.
    pub fn resume_piece(&mut self, piece: FallingPiece) {
        if let Some((controller, game)) = self.seats.iter_mut().find_map(Seat::controller_and_game) {
            controller.resume(piece, game);
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.reset_clocks();
        for controller in self.seats.iter_mut().filter_map(|seat| seat.controller.as_mut()) {
            controller.release_all();
        }
    }

    pub fn set_pace(&mut self, pace: f64) {
        self.pace = pace;
        self.reset_clocks();
    }

    pub fn start_countdown(&mut self) {
        self.countdown_seconds = COUNTDOWN_BEATS * BEAT_SECONDS;
    }

    pub fn set_gravity(&mut self, gravity: Gravity) {
        self.gravity = gravity;
    }

    /// Takes a seat's game back or forward to another moment of it.
    pub fn go_to(&mut self, id: SeatId, record: Record) {
        if let Some(seat) = self.seat_mut(id) {
            seat.go_to(record);
            self.stamp_events();
        }
    }

    pub fn set_horizon(&mut self, pieces: u64) {
        self.horizon = pieces;
        self.play_what_is_due();
    }

    /// Ends every game where it stands.
    pub fn stop(&mut self) {
        self.is_stopped = true;
        self.reset_clocks();
        self.sounds.push(Sound::End);
    }

    /// Ends a seat's game as a loss.
    pub fn forfeit(&mut self, id: SeatId) {
        if let Some(index) = self.index_of(id) {
            self.seats[index].record.coloured.game.forfeit();
            self.after_move(index, 0);
        }
    }

    /// Pauses, and lets every agent lock one more piece.
    pub fn step(&mut self) {
        if !self.is_paused {
            self.set_paused(true);
        }
        if self.has_begun {
            for seat in &mut self.seats {
                seat.moves_due = seat.moves_due.floor() + 1.0;
            }
        }
        self.play_what_is_due();
    }

    /// Changes a seat's player. A piece on its way goes on, so that dragging a slider never stalls the game, unless
    /// the change is `at_once`.
    pub fn set_player(&mut self, id: SeatId, player: Player, at_once: bool) {
        let is_idle = self.is_paused || !self.has_begun;
        let Some(seat) = self.seat_mut(id) else { return };
        if at_once || is_idle || seat.error().is_some() {
            seat.rethink();
        }
        seat.set_player(player);
    }

    /// Gives a learner the table that it has just reported, which changes none of its plans.
    pub fn keep_learned(&mut self, id: SeatId, player: Player) {
        if let Some(seat) = self.seat_mut(id) {
            seat.set_player(player);
        }
    }

    /// Gives a seat to the visitor, or back to its agent. The visitor has one seat at most.
    pub fn set_human(&mut self, id: SeatId, is_human: bool) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_human() || seat.id() == id) {
            seat.set_human(is_human && seat.id() == id);
        }
        if is_human {
            self.is_in_step = false;
            self.referee.go_real_time(&mut self.seats);
            self.stamp_events();
        }
        self.begin_if_ready();
    }

    pub fn set_wants_insight(&mut self, wants_insight: bool) {
        self.wants_insight = wants_insight;
        for seat in self.seats.iter_mut().filter(|seat| !seat.is_human()) {
            if wants_insight {
                seat.rethink();
            } else {
                seat.insight = None;
            }
        }
    }

    /// Asks an agent that has failed again.
    pub fn retry(&mut self, id: SeatId) {
        if let Some(seat) = self.seat_mut(id) {
            seat.rethink();
        }
    }

    /// The tables that have changed since the last call, because their agents learn as they play.
    pub fn take_learned(&mut self) -> Vec<(SeatId, LearnedTable)> {
        self.seats.iter_mut().filter_map(|seat| Some((seat.id(), seat.learned.take()?))).collect()
    }

    pub fn has_learned(&self) -> bool {
        self.seats.iter().any(|seat| seat.learned.is_some())
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }
}
