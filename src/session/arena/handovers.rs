//! The ways from an arena into other views.

use super::state::Arena;
use crate::error::{Result, bad_input};
use crate::formats::replay::Match;
use crate::session::context::{Context, Handover};
use crate::session::stage::SeatId;
use crate::session::wording::listed;

impl Arena {
    pub(super) fn explain(&self, id: SeatId, cx: &mut Context<'_>) {
        if let Some(seat) = self.stage().seat(id) {
            cx.hand_over(Handover::explain(seat));
        }
    }

    /// Some of the round's boards with a title for them, unless there are none.
    fn titled_match(&self, seats: &[SeatId]) -> Option<(String, Match)> {
        let played = self.round.to_match(seats);
        let names: Vec<&str> = played.boards.iter().map(|board| board.name.as_str()).collect();
        let title = format!("{}: {}", self.stage().contest().info().title, listed(&names));
        (!played.boards.is_empty()).then_some((title, played))
    }

    pub(super) fn replay(&self, seats: &[SeatId], cx: &mut Context<'_>) {
        if let Some((title, played)) = self.titled_match(seats) {
            cx.hand_over(Handover::Replay { title, played, kept: None });
        }
    }

    pub(super) fn review(&self, id: SeatId, cx: &mut Context<'_>) {
        if let Some((title, played)) = self.titled_match(&[id]) {
            cx.hand_over(Handover::Review { title, played, kept: None });
        }
    }

    pub(super) fn hold_tournament(&self, cx: &mut Context<'_>) -> Result<()> {
        if self.entries().len() < 2 {
            return Err(bad_input!("a tournament needs at least two seats"));
        }
        let players = self.players_with_fixed_tables(cx);
        cx.hand_over(Handover::Tournament { round: self.setup, players });
        Ok(())
    }
}
