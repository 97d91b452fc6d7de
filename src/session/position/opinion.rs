//! One agent's view of the position.

use crate::agents::{Candidate, Explanation, Mark};
use crate::engine::{Game, Orientation, Placement, Spin};
use crate::error::Error;
use crate::lab::Player;
use crate::protocol::Work;
use crate::session::scene::Scene;
use crate::session::workers::{Client, Query};

/// How many candidates each agent shows.
const SHOWN: usize = 3;

#[derive(Default)]
pub struct Opinion {
    pub(super) query: Query,
    /// What was last asked.
    question: Option<(Game, Player)>,
    /// The rank of the candidate whose terms are shown.
    pub(super) focus: usize,
    pub(super) shows_thinking: bool,
}

impl Opinion {
    pub fn explanation(&self) -> Option<&Explanation> {
        self.query.explanation()
    }

    pub fn error(&self) -> Option<&Error> {
        self.query.error()
    }

    pub fn is_awaited(&self) -> bool {
        self.query.is_open()
    }

    /// The best few moves.
    pub fn candidates(&self) -> &[Candidate] {
        let all = self.explanation().map_or(&[][..], Explanation::candidates);
        &all[..all.len().min(SHOWN)]
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn shows_thinking(&self) -> bool {
        self.shows_thinking
    }

    /// What it draws on its board.
    fn marks(&self) -> &[Mark] {
        self.explanation().filter(|_| self.shows_thinking).map_or(&[], |explanation| &explanation.insight.marks)
    }

    /// The plan that follows from its best move, while that move is in focus.
    fn plan(&self) -> &[Placement] {
        let is_shown = self.shows_thinking && self.focus == 0;
        self.explanation().filter(|_| is_shown).map_or(&[], |explanation| &explanation.insight.plan)
    }

    /// Asks again if the question has changed. While only a slider moves, the old answer stays until the new one comes.
    pub(super) fn refresh(&mut self, game: &Game, player: &Player) {
        let is_same_design = |asked: &Player| matches!((asked.spec(), player.spec()), (Ok(a), Ok(b)) if a.is(b.design));
        match &self.question {
            Some((asked_game, asked)) if asked_game == game && asked == player => return,
            Some((asked_game, asked)) if asked_game == game && is_same_design(asked) => {}
            _ => self.query = Query::default(),
        }
        self.focus = 0;
        self.question = Some((game.clone(), player.clone()));
        if game.end().is_none() {
            self.query.ask(Work::Explain { game: Box::new(game.clone()), player: player.frozen() });
        }
    }

    /// Adds its candidates and its drawing to a board.
    pub(super) fn draw(&self, scene: &mut Scene) {
        // A plan takes the place of the candidates, since both are numbered ghosts.
        if !self.plan().is_empty() {
            scene.add_plan(self.plan());
            return;
        }
        let mut ranks: Vec<usize> = (0..self.candidates().len()).collect();
        // The one in focus is drawn last, over the others.
        ranks.sort_by_key(|&rank| rank == self.focus);
        for rank in ranks {
            scene.add_ghost(self.candidates()[rank].scored().placement(), &(rank + 1).to_string(), rank == self.focus);
        }
        scene.marks = self.marks().to_vec();
        lift_labels_off_surface(scene);
    }

    /// The rows that its drawing needs.
    pub(super) fn rows_drawn(&self) -> u8 {
        let top = |mark: &Mark| match mark {
            Mark::Area { bottom, height, .. } => bottom + height,
            Mark::Label { y, .. } => y + 0.5,
            Mark::Contour(_) => 0.0,
        };
        let for_marks = self.marks().iter().map(top).fold(0.0, f32::max).ceil() as u8;
        self.plan().iter().flat_map(|placement| placement.cells()).map(|(_, y)| y as u8 + 1).fold(for_marks, u8::max)
    }
}

/// Digits that lie along the surface would be hidden by the ghosts and their ranks, so they line up at the top.
/// Those that an agent stacks above one another keep their places.
fn lift_labels_off_surface(scene: &mut Scene) {
    let surface = scene.field.board().heights();
    let is_near_surface = |mark: &Mark| match mark {
        Mark::Label { x, y, .. } => {
            let column = (*x as usize).min(surface.len() - 1);
            *y <= f32::from(surface[column].max(surface[column.saturating_sub(1)])) + 1.0
        }
        _ => true,
    };
    if scene.marks.iter().all(is_near_surface) {
        for mark in &mut scene.marks {
            if let Mark::Label { y, .. } = mark {
                *y = f32::from(scene.rows) - 0.5;
            }
        }
    }
}

/// A move in words, with columns counted from 1.
pub fn describe_move(candidate: &Candidate) -> String {
    let placement = candidate.scored().placement();
    let left = placement.left() as usize + 1;
    let columns = match placement.shape().width {
        1 => format!("column {left}"),
        width => format!("columns {left}–{}", left + width - 1),
    };
    let pointing = match placement.orientation {
        _ if placement.piece.orientations().len() <= 2 => "",
        Orientation::North => " pointing up",
        Orientation::East => " pointing right",
        Orientation::South => " pointing down",
        Orientation::West => " pointing left",
    };
    let note = match candidate.scored().spin() {
        _ if candidate.fatal => ", fatal",
        Spin::None => "",
        Spin::Mini | Spin::Full => ", spin",
    };
    format!("{}{pointing} in {columns}{note}", placement.piece.letter())
}
