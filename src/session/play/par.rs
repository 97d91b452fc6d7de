//! The par of a dig race: how many pieces the strongest agent needs for the same rows, with the same pieces.

use super::seats::PAR;
use crate::agents::roles;
use crate::engine::{Contest, End, Record, Start};
use crate::session::stage::{Seat, Stage};
use crate::session::workers::Client;

/// An agent that needs more pieces than this for each row sets no par.
const MAX_PIECES_A_ROW: u64 = 20;

/// The agent's own race, which no one sees and which runs as fast as its worker does.
pub struct Par(Stage);

impl Par {
    pub(super) fn new(start: &Start) -> Self {
        let seat = Seat::new(PAR, Record::new(start.clone()), roles::par().into());
        let limit = MAX_PIECES_A_ROW * u64::from(start.rules.dig);
        Self(Stage::new(vec![seat], Contest::Race, limit, f64::INFINITY))
    }

    pub fn is_being_played(&self) -> bool {
        !self.0.is_over() && self.0.seats()[0].error().is_none()
    }

    /// Known once the agent has cleared the last row.
    pub fn pieces(&self) -> Option<u64> {
        let game = self.0.seats()[0].game();
        (game.end() == Some(End::Cleared)).then(|| game.pieces())
    }

    pub(super) fn client(&mut self) -> &mut dyn Client {
        &mut self.0
    }
}
