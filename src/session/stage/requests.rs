//! What a stage asks of the workers, and what it does with their moves.

use super::model::Stage;
use super::seat::Seat;
use crate::error::Result;
use crate::protocol::{Outcome, Thought, Work};
use crate::session::workers::{Client, Worker};

/// The most moves in one reply, all of which the page must check and play in one task.
const MAX_MOVES_A_REPLY: f64 = 500.0;

impl Stage {
    /// How many moves a seat should think about now.
    fn moves_wanted(&self, index: usize) -> u64 {
        let seat = &self.seats[index];
        if !seat.is_busy_agent() || seat.awaited_ticket().is_some() || seat.has_plan() {
            return 0;
        }
        let due = if self.is_animated() {
            1.0
        } else if self.pace.is_finite() {
            seat.moves_due.min(MAX_MOVES_A_REPLY)
        } else {
            MAX_MOVES_A_REPLY
        };
        self.moves_allowed(index).min(due as u64)
    }

    /// Takes a worker's moves: the one as a plan to show, or all of them at once.
    fn take_thought(&mut self, index: usize, thought: Thought, player: &str) -> Result<()> {
        if self.is_over() {
            return Ok(());
        }
        self.seats[index].note_thinking(player, &thought);
        for choice in thought.choices() {
            self.seats[index].check(choice)?;
            if self.is_animated() {
                self.seats[index].set_plan(choice);
            } else {
                self.play_agents_move(index, choice);
            }
        }
        self.seats[index].insight = thought.insight;
        self.seats[index].learned = thought.table;
        Ok(())
    }
}

impl Client for Stage {
    fn request(&mut self, worker: Worker, ticket: u64) -> Option<Work> {
        let is_hosted = |index: usize| worker.hosts(index, &self.seats[index].player().needed_models());
        let is_unasked = |seat: &Seat| seat.is_preparing() && seat.awaited_ticket().is_none();
        if let Some(index) = (0..self.seats.len()).find(|&index| is_unasked(&self.seats[index]) && is_hosted(index)) {
            return Some(Work::Prepare(self.seats[index].ask_to_prepare(ticket)));
        }
        let waiting = (0..self.seats.len()).filter(|&index| self.moves_wanted(index) > 0 && is_hosted(index));
        let index = waiting.min_by_key(|&index| self.seats[index].last_ticket)?;
        let max_moves = self.moves_wanted(index);
        let may_learn = !self.contest().info().has_winner;
        let wants_insight = self.shows_insight();
        Some(Work::Think(Box::new(self.seats[index].ask(ticket, max_moves, may_learn, wants_insight))))
    }

    fn awaits(&self, ticket: u64) -> bool {
        self.seats.iter().any(|seat| seat.awaited_ticket() == Some(ticket))
    }

    fn accept(&mut self, ticket: u64, outcome: Result<Outcome>) {
        let Some(index) = self.seats.iter().position(|seat| seat.awaited_ticket() == Some(ticket)) else { return };
        let Some(player) = self.seats[index].end_request() else { return };
        let error = match outcome {
            Ok(Outcome::Thought(thought)) => self.take_thought(index, thought, &player).err(),
            other => other.err(),
        };
        self.seats[index].error = error;
        self.begin_if_ready();
        self.play_what_is_due();
    }
}
