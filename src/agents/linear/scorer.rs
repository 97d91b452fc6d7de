//! How the linear agent scores a line of moves: by the features of the board that it ends on, plus the terms that
//! belong to each of its moves, such as the landing height and the garbage sent.

use super::config::Config;
use crate::agents::beam::{Line, Score};
use crate::agents::eval::{Evaluator, Feature, Features, move_features};
use crate::agents::path::Path;
use crate::engine::{Move, Piece, Rules, View};

pub(super) struct LinearScorer {
    weights: Features,
    attack: f32,
    burn: f32,
    /// The weighted features that belong to a move, and so are carried along a line.
    of_move: Vec<Feature>,
    evaluator: Evaluator,
}

impl LinearScorer {
    pub fn new(&Config { weights, attack, burn, .. }: &Config) -> Self {
        let mut of_move = weights.nonzero();
        of_move.retain(|feature| !feature.is_of_board());
        let evaluator = Evaluator::new(&weights).keeping(&of_move).keeping(&[Feature::Lines]);
        Self { weights, attack, burn, of_move, evaluator }
    }

    /// Whether the kind of clear counts, which no feature tells.
    pub fn values_clears(&self) -> bool {
        self.attack != 0.0 || self.burn != 0.0
    }

    /// The named terms of a line's score.
    pub fn explain(&self, rules: &Rules, line: &Line) -> Vec<(&'static str, f64)> {
        let weighed = self.weights.nonzero();
        let values = move_features(&line.from.board, line.last.placement, rules.height, &weighed);
        let mut terms = Vec::new();
        for feature in weighed {
            terms.push((feature.row().label, f64::from(self.weights[feature] * values[feature])));
        }
        let [attack, burn] = self.clear_terms(&line.from, line.last);
        if self.attack != 0.0 {
            terms.push(("Attack", attack.into()));
        }
        if self.burn != 0.0 {
            terms.push(("Burn", burn.into()));
        }
        if line.depth > 1 {
            terms.push(("Earlier moves", line.from.carried.into()));
        }
        terms
    }

    /// A move's weighted attack and burn.
    fn clear_terms(&self, path: &Path, mv: Move) -> [f32; 2] {
        let (board, lines) = path.board.after(mv.placement);
        let mut chain = path.chain;
        let clear = chain.advance(lines, mv.spin, board.is_empty());
        [self.attack * clear.attack() as f32, self.burn * clear.burn() as f32]
    }

    /// What the path carries, with the attack and burn of a move that clears so many lines.
    #[inline(always)]
    fn carried_with_clear(&self, path: &Path, index: usize, lines: f32) -> f32 {
        if !self.values_clears() || lines == 0.0 {
            return path.carried;
        }
        let [attack, burn] = self.clear_terms(path, self.mv(index));
        path.carried + (attack + burn)
    }
}

/// The presets were tuned with these choices, and other ones would change their games.
impl Score for LinearScorer {
    const BREAKS_TIES_BY_FIRST_MOVE: bool = false;
    const LOOKS_PAST_A_LOSS: bool = true;

    #[inline]
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize {
        self.evaluator.run(rules, &path.board, piece)
    }

    #[inline]
    fn scores(&self, path: &Path) -> impl Iterator<Item = f32> {
        let results = self.evaluator.scores().iter().zip(self.evaluator.values(Feature::Lines)).enumerate();
        results.map(move |(index, (&board_score, &lines))| self.carried_with_clear(path, index, lines) + board_score)
    }

    #[inline]
    fn mv(&self, index: usize) -> Move {
        self.evaluator.mv(index)
    }

    #[inline]
    fn upper_bound(&self, path: &Path) -> f32 {
        if self.values_clears() { f32::INFINITY } else { path.carried + self.evaluator.scores()[self.evaluator.best()] }
    }

    #[inline]
    fn carried(&self, path: &Path, index: usize) -> f32 {
        let mut own = 0.0;
        for &feature in &self.of_move {
            own += self.weights[feature] * self.evaluator.values(feature)[index];
        }
        self.carried_with_clear(path, index, self.evaluator.values(Feature::Lines)[index]) + own
    }

    /// Any piece that sticks out of the visible rows counts as losing, which is quicker than the exact test.
    #[inline]
    fn loses_later(imagined: &View<'_>, mv: Move) -> bool {
        mv.placement.top() > imagined.rules.height as i8
    }
}
