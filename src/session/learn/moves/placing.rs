//! The reader places a piece, and then sees how the heuristic scores every placement.

use crate::agents::Candidate;
use crate::engine::{Board, Orientation, Piece, Placement, Rules, WIDTH, straight_drops};
use crate::error::Result;
use crate::session::brush::BoardInput;
use crate::session::learn::action::Input;
use crate::session::learn::boards::{explain, game_on};
use crate::session::learn::figure::{Figure, nearest};
use crate::session::scene::stack;

const PUZZLES: [([u8; WIDTH], Piece); 3] = [
    ([3, 3, 2, 2, 3, 2, 1, 0, 1, 2], Piece::T),
    ([2, 2, 3, 1, 1, 2, 4, 3, 3, 0], Piece::S),
    ([4, 3, 3, 1, 1, 1, 2, 2, 0, 2], Piece::L),
];

pub struct Placing {
    puzzle: usize,
    pub board: Board,
    pub placement: Placement,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// The move that the reader settled on. The scores are hidden until there is one.
    pub own_move: Option<Placement>,
}

impl Placing {
    /// The next section takes this agent's penalty apart, so all three of its terms count.
    pub const AGENT: &str = "heuristic:v=10,depth=1";

    pub(in crate::session::learn) fn new(puzzle: usize) -> Result<Self> {
        let (heights, piece) = PUZZLES[puzzle];
        let board = stack(&heights);
        let candidates = explain(&Self::AGENT.parse()?, &game_on(&board, Rules::RESEARCH, &[piece]))?.candidates;
        Ok(Self { puzzle, board, placement: straight_drops(&board, piece)[0], candidates, own_move: None })
    }

    /// A placement's place from 1, which equal scores share, and its score.
    pub fn standing(&self, placement: Placement) -> Option<(usize, f64)> {
        let score = self.candidates.iter().find(|candidate| candidate.mv.placement == placement)?.score();
        Some((1 + self.candidates.iter().filter(|other| other.score() > score + 1e-9).count(), score))
    }

    fn drop_at(&mut self, orientation: Orientation, left: i32) {
        let mut drops = straight_drops(&self.board, self.placement.piece);
        drops.retain(|drop| drop.orientation == orientation);
        self.placement = drops[nearest(left, drops.len())];
    }
}

impl Figure for Placing {
    fn handle(&mut self, input: Input) -> Result<()> {
        let Placement { piece, orientation, .. } = self.placement;
        let left = i32::from(self.placement.left());
        match input {
            Input::Board(BoardInput::Point { x, .. }) => {
                self.drop_at(orientation, x - (self.placement.shape().width as i32 - 1) / 2)
            }
            Input::Board(BoardInput::Nudge { dx, dy }) => {
                let orientations = piece.orientations();
                let turns = (orientation as i32 + dy).rem_euclid(orientations.len() as i32);
                self.drop_at(orientations[turns as usize], left + dx);
            }
            Input::Press | Input::Board(BoardInput::Press) => self.own_move = self.own_move.or(Some(self.placement)),
            Input::Choose(index) => {
                self.placement = self.candidates.get(index).map_or(self.placement, |chosen| chosen.mv.placement)
            }
            Input::Another => *self = Self::new((self.puzzle + 1) % PUZZLES.len())?,
            _ => {}
        }
        Ok(())
    }
}
