//! The ways from an arena into other views.

use super::state::Arena;
use crate::error::{Result, bad_input};
use crate::session::context::{Context, Route};
use crate::session::stage::SeatId;
use crate::session::wording::listed;

impl Arena {
    pub(super) fn explain(&self, id: SeatId, cx: &mut Context<'_>) {
        if let Some(seat) = self.stage().seat(id) {
            cx.navigate(Route::explain(seat));
        }
    }

    pub(super) fn open_replay(&self, seats: &[SeatId], is_review: bool, cx: &mut Context<'_>) {
        let played = self.round.to_match(seats);
        let names: Vec<&str> = played.boards.iter().map(|board| board.name.as_str()).collect();
        let title = format!("{}: {}", self.stage().contest().info().title, listed(&names));
        if !played.boards.is_empty() {
            cx.navigate(Route::Replay { title, played, kept: None, is_review });
        }
    }

    pub(super) fn hold_tournament(&self, cx: &mut Context<'_>) -> Result<()> {
        if self.entries().len() < 2 {
            return Err(bad_input!("a tournament needs at least two seats"));
        }
        let players = self.players_with_fixed_tables(cx);
        cx.navigate(Route::Tournament { round: self.setup, players });
        Ok(())
    }
}
