//! The hints of a person's game: the best move for this turn, and the one that they missed on the last.

use crate::agents::{Explanation, Grade, roles};
use crate::engine::{Game, Placement, Record};
use crate::protocol::Work;
use crate::session::scene::Scene;
use crate::session::workers::{Client, Query};

pub(super) struct Coach {
    hint: Query,
    /// The pieces locked when the hint was asked for, and whether a hold was still allowed.
    hinted_at: Option<(u64, bool)>,
    /// The pieces locked when it last looked for a new move to judge.
    watched_until: u64,
    last_move: Option<JudgedMove>,
}

struct JudgedMove {
    appraisal: Query,
    pieces_before: u64,
    /// It cleared no row and raised none, so another move for its turn can be drawn on the board that it left.
    kept_the_rows: bool,
}

/// A move that was graded a mistake or worse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub grade: Grade,
    /// Where the best move went, if the board as it stands can show that.
    pub better: Option<Placement>,
    pub is_taken_back: bool,
}

impl Coach {
    pub fn new(game: &Game) -> Self {
        Self { hint: Query::default(), hinted_at: None, watched_until: game.pieces(), last_move: None }
    }

    /// Forgets what undo or redo has made untrue. A move that has just been taken back keeps its appraisal.
    pub fn follow_jump(&mut self, game: &Game) {
        let last_move = self.last_move.take().filter(|judged| judged.pieces_before == game.pieces());
        *self = Self { last_move, ..Self::new(game) };
    }

    /// Asks for the best move here, unless that has been done.
    pub fn ask_for_hint(&mut self, game: &Game) {
        let turn = Some((game.pieces(), game.view().can_hold));
        if self.hinted_at != turn {
            self.hinted_at = turn;
            self.hint = Query::new(Work::Explain { game: Box::new(game.clone()), player: roles::hint().into() });
        }
    }

    /// Has the latest move judged, if it is new.
    pub fn watch(&mut self, record: &Record) {
        let pieces = record.game().pieces();
        let is_new = pieces > self.watched_until;
        self.watched_until = pieces;
        if !is_new {
            return;
        }
        let Some(played) = record.moves().last() else { return };
        let before = record.game_after(record.events_by_pieces(pieces - 1)).game;
        let mut board = before.board;
        board.place(played.placement);
        self.last_move = Some(JudgedMove {
            pieces_before: before.pieces(),
            kept_the_rows: board == record.game().board,
            appraisal: Query::new(Work::Appraise { game: Box::new(before), played: vec![played] }),
        });
    }

    pub fn mistake(&self, game: &Game) -> Option<Mistake> {
        let judged = self.last_move.as_ref()?;
        let appraisal = judged.appraisal.appraisal()?;
        let is_taken_back = judged.pieces_before == game.pieces();
        let can_be_drawn = is_taken_back || judged.kept_the_rows;
        let better = if can_be_drawn { appraisal.best.first().map(|mv| mv.placement) } else { None };
        let grade = appraisal.grade();
        (grade >= Grade::Mistake).then_some(Mistake { grade, better, is_taken_back })
    }

    pub fn draw(&self, game: &Game, scene: &mut Scene) {
        if let Some((placement, explanation)) = self.hint_for(game) {
            match &explanation.insight.plan[..] {
                [] => scene.add_ghost(placement, "?", true),
                plan => scene.add_plan(plan),
            }
        } else if let Some(better) = self.mistake(game).and_then(|mistake| mistake.better) {
            scene.add_ghost(better, "!", true);
        }
    }

    /// The suggested move for the piece in play, or for the one that a hold would bring.
    fn hint_for(&self, game: &Game) -> Option<(Placement, &Explanation)> {
        let (pieces, _) = self.hinted_at?;
        if pieces != game.pieces() {
            return None;
        }
        let explanation = self.hint.explanation()?;
        let best = explanation.candidates().first()?.scored().placement();
        (best.piece == game.current || Some(best.piece) == game.view().alternative()).then_some((best, explanation))
    }

    pub fn clients(&mut self) -> Vec<&mut dyn Client> {
        let mut clients: Vec<&mut dyn Client> = vec![&mut self.hint];
        if let Some(judged) = &mut self.last_move {
            clients.push(&mut judged.appraisal);
        }
        clients
    }
}
