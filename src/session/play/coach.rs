//! The hints of a person's game.

use crate::agents::{Explanation, roles};
use crate::engine::{Game, Placement};
use crate::protocol::Work;
use crate::session::scene::Scene;
use crate::session::workers::{Client, Query};

#[derive(Default)]
pub(super) struct Coach {
    hint: Query,
    /// The pieces locked when the hint was asked for, and whether a hold was still allowed.
    hinted_at: Option<(u64, bool)>,
}

impl Coach {
    /// Asks for the best move here, unless that has been done.
    pub fn ask_for_hint(&mut self, game: &Game) {
        let turn = Some((game.pieces(), game.view().can_hold));
        if self.hinted_at != turn {
            self.hinted_at = turn;
            self.hint = Query::new(Work::Explain { game: Box::new(game.clone()), player: roles::hint().into() });
        }
    }

    pub fn draw(&self, game: &Game, scene: &mut Scene) {
        if let Some((placement, explanation)) = self.hint_for(game) {
            scene.add_ghost(placement, "?", true);
            scene.marks.clone_from(&explanation.insight.marks);
        }
    }

    /// The suggested move for the piece in play, or for the one that a hold would bring.
    fn hint_for(&self, game: &Game) -> Option<(Placement, &Explanation)> {
        let (pieces, _) = self.hinted_at?;
        let explanation = self.hint.explanation().filter(|_| pieces == game.pieces())?;
        let best = explanation.candidates().first()?.scored().placement();
        (best.piece == game.current || Some(best.piece) == game.view().alternative()).then_some((best, explanation))
    }

    pub fn clients(&mut self) -> Vec<&mut dyn Client> {
        vec![&mut self.hint]
    }
}
