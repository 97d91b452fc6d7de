//! The reader picks a learner's moves in one contour, and sees each reward change one value.

use super::{KIND, PLAIN_LEARNER};
use crate::agents::AgentSpec;
use crate::agents::substate::{Brain, SPAN, Update};
use crate::engine::{Board, Piece, Placement, Rules, WIDTH, straight_drops};
use crate::error::Result;
use crate::session::learn::action::Input;
use crate::session::learn::boards::game_on;
use crate::session::learn::figure::{Figure, Question, option_for};
use crate::session::scene::stack;

const PIECE: Piece = Piece::T;
/// Boards that have the same contour in this window. They take turns, so that one move earns different rewards.
const BOARDS: [([u8; WIDTH], usize); 4] = [
    ([2, 2, 3, 2, 1, 2, 2, 2, 1, 0], 3),
    ([4, 1, 0, 1, 1, 4, 3, 3, 2, 0], 1),
    ([2, 2, 2, 3, 1, 1, 0, 1, 1, 2], 5),
    ([0, 1, 1, 2, 2, 1, 3, 2, 3, 3], 6),
];
const QUESTION: Question = Question {
    text: "The learner makes one move and gets one reward. How much of its table changes?",
    options: &["One value", "Every value for this contour", "A little of everything"],
    until_known: "Try a move to find out.",
};

/// A move that was learned from.
pub struct Try {
    /// Its index among [`OneMove::options`].
    pub option: usize,
    /// Where it landed on the board.
    pub placement: Placement,
    pub update: Update,
    /// How many values of the whole table differ afterwards.
    pub changed: usize,
}

pub struct OneMove {
    spec: AgentSpec,
    brain: Brain,
    pub last: Option<Try>,
}

/// The drops of the piece that lie inside a window.
fn drops_inside(board: &Board, window: usize) -> Vec<Placement> {
    let columns = window as i8..(window + SPAN) as i8;
    let is_inside = |drop: &Placement| drop.cells().iter().all(|(x, _)| columns.contains(x));
    straight_drops(board, PIECE).into_iter().filter(is_inside).collect()
}

fn nth_board(nth: u64) -> (Board, usize) {
    let (heights, window) = BOARDS[(nth % BOARDS.len() as u64) as usize];
    (stack(&heights), window)
}

impl OneMove {
    pub(in crate::session::learn) fn new() -> Result<Self> {
        Ok(Self { spec: PLAIN_LEARNER.parse()?, brain: Brain::untrained(KIND), last: None })
    }

    pub fn contour() -> usize {
        let (heights, window) = BOARDS[0];
        KIND.contours_of(&heights)[window]
    }

    /// The board of the last move, or of the first to come, and the window on it.
    pub fn board(&self) -> (Board, usize) {
        nth_board(self.brain.pieces.saturating_sub(1))
    }

    /// Each way to drop the piece on the bare contour, with its value if it has been tried.
    pub fn options(&self) -> Vec<(Placement, Option<f32>)> {
        let drops = drops_inside(&stack(&KIND.heights(Self::contour())), 0);
        drops.into_iter().map(|drop| (drop, self.brain.tried_value(Self::contour(), 0, drop))).collect()
    }

    fn play(&mut self, option: usize) {
        let (board, window) = nth_board(self.brain.pieces);
        let Some(&placement) = drops_inside(&board, window).get(option) else { return };
        let before = self.brain.values.clone();
        let game = game_on(&board, Rules::RESEARCH, &[PIECE]);
        let update = self.brain.teach(self.spec.settings(), &game.view(), window, placement);
        let changed = before.iter().zip(&self.brain.values).filter(|(before, after)| before != after).count();
        self.last = Some(Try { option, placement, update, changed });
    }
}

impl Figure for OneMove {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Choose(option) => self.play(option),
            Input::Restart => *self = Self::new()?,
            _ => {}
        }
        Ok(())
    }

    fn question(&self) -> Option<&'static Question> {
        Some(&QUESTION)
    }

    fn answer(&self) -> Option<usize> {
        let changed = self.last.as_ref()?.changed;
        let values_a_contour = KIND.entries() / KIND.contours();
        Some(option_for(changed as f64, &[1.0, values_a_contour as f64]))
    }
}
