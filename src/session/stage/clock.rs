//! How time passes on a stage: whose move is due, and what a person's keys do.

use super::controller::Change;
use super::gesture::Touch;
use super::model::Stage;
use super::sound::Sound;
use crate::agents::Choice;
use crate::session::controls::{Control, Controls};

/// Up to this many pieces a second, each is shown on its way down.
const ANIMATED_PACE: f64 = 10.0;
/// In a contest an agent may get ahead of the slowest by this many seconds of play, so that scores compare.
const LEAD_SECONDS: f64 = 0.1;
const MAX_LEAD: f64 = 200.0;
/// A seat that had to wait may make up no more than this, or it would play in bursts.
const CATCH_UP_SECONDS: f64 = 0.05;

impl Stage {
    pub fn tick(&mut self, seconds: f64, controls: &Controls) {
        for seat in &mut self.seats {
            seat.effects.fade(seconds);
        }
        if self.is_paused || !self.has_begun || self.is_preparing() || self.is_over() {
            return;
        }
        let seconds = self.count_down(seconds);
        if self.is_waiting() {
            return;
        }
        self.seconds += seconds;
        self.move_persons_piece(seconds, controls);
        self.advance_agents_clocks(seconds);
        self.play_what_is_due();
    }

    /// Whether time changes nothing: no game runs, and no clear is being announced.
    pub fn is_still(&self) -> bool {
        (self.is_paused || self.is_over()) && self.seats.iter().all(|seat| seat.call().is_none())
    }

    /// A person's key goes down or comes up.
    pub fn key(&mut self, control: Control, is_down: bool, controls: &Controls) {
        if self.is_paused {
            return;
        }
        let Some(index) = self.human_index() else { return };
        let is_waiting = self.is_waiting();
        let Some((controller, game)) = self.seats[index].controller_and_game() else { return };
        if !is_down {
            controller.release(control, controls);
        } else if is_waiting {
            controller.hold_down(control, controls);
        } else {
            let change = controller.press(control, game, controls);
            self.apply(index, change);
        }
    }

    /// A finger comes down on a person's board, moves or lifts.
    pub fn touch(&mut self, touch: Touch) {
        let Some(index) = self.human_index().filter(|_| !self.is_paused && !self.is_waiting()) else { return };
        let Some(controller) = &mut self.seats[index].controller else { return };
        for stroke in controller.follow(touch) {
            let Some((controller, game)) = self.seats[index].controller_and_game() else { return };
            let change = controller.stroke(stroke, game);
            self.apply(index, change);
        }
    }

    /// Drops the replies in flight, which were asked for under the old clock. Asking again gives the same moves.
    pub(super) fn reset_clocks(&mut self) {
        for seat in &mut self.seats {
            seat.reset_clock();
        }
    }

    pub(super) fn begin_if_ready(&mut self) {
        self.has_begun |= self.seats.iter().all(|seat| !seat.is_busy_agent() || seat.has_plan());
    }

    pub(super) fn is_animated(&self) -> bool {
        self.is_paused || !self.has_begun || self.pace <= ANIMATED_PACE
    }

    /// Spends time on the countdown, and returns what is left of it for play.
    fn count_down(&mut self, seconds: f64) -> f64 {
        let beat = self.countdown();
        let spent = seconds.min(self.countdown_seconds);
        self.countdown_seconds -= spent;
        for controller in self.seats.iter_mut().filter_map(|seat| seat.controller.as_mut()) {
            controller.charge((spent * 1e3).round() as u32);
        }
        if self.countdown() != beat {
            self.sounds.push(if self.is_waiting() { Sound::Move } else { Sound::Lock });
        }
        seconds - spent
    }

    fn move_persons_piece(&mut self, seconds: f64, controls: &Controls) {
        self.spare_milliseconds += seconds * 1e3;
        // The allowance keeps a rounding error from costing a millisecond.
        let whole = (self.spare_milliseconds + 1e-6).floor();
        self.spare_milliseconds -= whole;
        for _ in 0..whole as u32 {
            let Some(index) = self.human_index() else { return };
            let Some((controller, game)) = self.seats[index].controller_and_game() else { return };
            let change = controller.pass_millisecond(game, self.gravity, controls);
            self.apply(index, change);
        }
    }

    fn apply(&mut self, index: usize, change: Change) {
        match change {
            Change::None => {}
            Change::Moved => self.sounds.push(Sound::Move),
            Change::Hold => {
                self.seats[index].hold();
                self.stamp_events();
                self.sounds.push(Sound::Move);
            }
            Change::Lock { mv, drop_points, keys } => {
                let lock = self.seats[index].play_persons_move(mv, drop_points, keys);
                self.after_move(index, lock.sent);
                self.seats[index].spawn();
                self.sounds.push(if self.seats[index].is_over() { Sound::End } else { Sound::of_lock(&lock) });
            }
        }
    }

    fn advance_agents_clocks(&mut self, seconds: f64) {
        if !self.pace.is_finite() {
            return;
        }
        let most = 1.0 + CATCH_UP_SECONDS * self.pace;
        for index in 0..self.seats.len() {
            // A seat that must wait for another stops its clock too, or its piece would skip the start of its way.
            let is_held_up = self.is_animated() && self.moves_allowed(index) == 0;
            let seat = &mut self.seats[index];
            if !is_held_up && !seat.is_human() {
                seat.moves_due = (seat.moves_due + seconds * self.pace).min(most);
            }
        }
    }

    /// How many more pieces a seat may play now.
    pub(super) fn moves_allowed(&self, index: usize) -> u64 {
        if self.is_stopped || self.is_preparing() {
            return 0;
        }
        let mut until = self.horizon;
        if self.is_in_step {
            let lead = (self.pace * LEAD_SECONDS).clamp(1.0, MAX_LEAD) as u64;
            for other in self.seats.iter().filter(|other| other.is_busy_agent()) {
                until = until.min(other.game().pieces() + lead);
            }
        }
        let by_clock = until.saturating_sub(self.seats[index].game().pieces());
        by_clock.min(self.referee.moves_allowed(&self.seats, index))
    }

    pub(super) fn play_what_is_due(&mut self) {
        for index in 0..self.seats.len() {
            let is_due = self.seats[index].moves_due >= 1.0 || !self.is_animated();
            if self.has_begun
                && is_due
                && self.moves_allowed(index) > 0
                && let Some(choice) = self.seats[index].take_plan()
            {
                self.play_agents_move(index, choice);
            }
        }
    }

    pub(super) fn play_agents_move(&mut self, index: usize, choice: Choice) {
        let lock = self.seats[index].play_agents_move(choice);
        self.after_move(index, lock.sent);
    }

    pub(super) fn after_move(&mut self, index: usize, garbage: u32) {
        self.referee.after_move(&mut self.seats, index, garbage);
        self.stamp_events();
    }

    /// Gives the events that have no time yet the present one.
    pub(super) fn stamp_events(&mut self) {
        let now = self.milliseconds();
        for seat in &mut self.seats {
            seat.record.stamp(now);
        }
    }
}
