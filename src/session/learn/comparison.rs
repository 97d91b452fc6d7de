//! Two players on the same games, played by the lab's workers.

use super::figure::Question;
use crate::agents::AgentSpec;
use crate::engine::Move;
use crate::lab::grid::Grid;
use crate::lab::{Measure, Player, Setup, Summary};
use crate::session::workers::{Client, Runner};

pub struct Comparison(Runner<Grid>);

impl Comparison {
    /// A question that [`Comparison::answer`] settles.
    pub(super) const fn question(text: &'static str, until_known: &'static str) -> Question {
        Question { text, options: &["More lines", "About the same", "Fewer lines"], until_known }
    }

    pub(super) fn new(setup: Setup, players: &[Player; 2]) -> Self {
        Self(Runner::new(Grid::new(setup, players, Measure::Lines)))
    }

    pub(super) fn between(setup: Setup, specs: &[AgentSpec; 2]) -> Self {
        Self::new(setup, &specs.clone().map(Player::from))
    }

    /// A comparison that keeps every move.
    pub(super) fn recorded(setup: Setup, specs: &[AgentSpec; 2]) -> Self {
        let mut grid = Grid::new(setup, &specs.clone().map(Player::from), Measure::Lines);
        for arm in &mut grid.arms {
            arm.moves = Some(Vec::new());
        }
        Self(Runner::new(grid))
    }

    pub fn setup(&self) -> &Setup {
        &self.0.job().setup
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn is_done(&self) -> bool {
        self.progress() >= 1.0
    }

    pub fn summary(&self, player: usize) -> Option<Summary> {
        self.0.job().arms[player].summary()
    }

    /// The lines of each game that has ended, in order.
    pub(super) fn lines(&self, player: usize) -> Vec<f64> {
        self.0.job().arms[player].results.iter().map(|result| result.lines as f64).collect()
    }

    pub(super) fn moves(&self, player: usize) -> &[Move] {
        self.0.job().arms[player].moves.as_deref().unwrap_or_default()
    }

    /// Whether the second player clears more lines than the first, about the same, or fewer.
    pub(super) fn answer(&self) -> Option<usize> {
        if !self.is_done() {
            return None;
        }
        Some(match self.0.job().pair(1, 0)?.ci95? {
            [low, _] if low > 0.0 => 0,
            [_, high] if high < 0.0 => 2,
            _ => 1,
        })
    }

    pub(super) fn client(&mut self) -> &mut dyn Client {
        &mut self.0
    }
}
