//! One game of Yokota's program without the cover-up term and one with it, on the same pieces, to scrub through.

use crate::agents::Mark;
use crate::agents::heuristic::Penalty;
use crate::engine::{Game, Placement};
use crate::error::Result;
use crate::lab::Setup;
use crate::lab::yokota::Yokota;
use crate::session::learn::action::Input;
use crate::session::learn::comparison::Comparison;
use crate::session::learn::figure::Figure;
use crate::session::learn::rule_trial::COVER_UP;
use crate::session::workers::Client;

/// Far enough into a game for the two to have parted.
const FIRST_PIECES: usize = 25;

pub struct Towers {
    comparison: Comparison,
    penalty: Penalty,
    pieces: usize,
}

/// One of the games, as far as the slider has got.
pub struct GameSoFar {
    pub game: Game,
    /// The piece that was placed last, unless it cleared a line.
    pub last: Option<Placement>,
    pub marks: Vec<Mark>,
}

impl Towers {
    pub(in crate::session::learn) fn new(first_game: u64) -> Result<Self> {
        let specs = COVER_UP.agents()?;
        let comparison = Comparison::recorded(Setup { first_game, ..Yokota::setup(1) }, &specs);
        Ok(Self { comparison, penalty: Penalty::new(specs[1].settings()), pieces: FIRST_PIECES })
    }

    /// The pieces of the longer game.
    pub fn length(&self) -> usize {
        self.comparison.moves(0).len().max(self.comparison.moves(1).len())
    }

    pub fn pieces(&self) -> usize {
        self.pieces.min(self.length())
    }

    pub fn moment(&self, player: usize) -> GameSoFar {
        let mut game = Game::from_start(&self.comparison.setup().start(0));
        let mut last = None;
        for &mv in self.comparison.moves(player).iter().take(self.pieces) {
            let lines = game.lines();
            game.apply(mv);
            last = (game.lines() == lines).then_some(mv.placement);
        }
        let marks = self.penalty.insight(&game.board, game.rules.height).marks;
        GameSoFar { game, last, marks }
    }
}

impl Figure for Towers {
    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Slide(pieces) => self.pieces = pieces,
            Input::Another => *self = Self::new(self.comparison.setup().first_game + 1)?,
            _ => {}
        }
        Ok(())
    }

    fn clients(&mut self) -> Vec<&mut dyn Client> {
        vec![self.comparison.client()]
    }
}
