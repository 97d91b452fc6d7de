//! The beam search: place the known pieces one after another, and after each keep only the best few boards.
//!
//! A line of moves is worth the features of the board that it ends on, plus the terms that belong to each of its
//! moves, such as the landing height and the garbage sent.

use std::cmp::Ordering;

use crate::agents::eval::{Evaluator, Feature, Features};
use crate::agents::search::Supply;
use crate::engine::{Board, Chain, Move, Piece, RuleSet, View};

#[derive(Clone, Copy)]
pub(super) struct Weights {
    pub features: Features,
    pub attack: f32,
    pub burn: f32,
}

/// The weighted terms that depend on the kind of clear.
pub(super) struct ClearTerms {
    pub attack: f32,
    pub burn: f32,
}

impl Weights {
    pub fn values_clears(&self) -> bool {
        self.attack != 0.0 || self.burn != 0.0
    }

    pub fn clear_terms(&self, from: &Node, mv: Move) -> ClearTerms {
        let (board, lines) = from.board.after(mv.placement);
        let mut chain = from.chain;
        let clear = chain.advance(lines, mv.spin, board.is_empty());
        ClearTerms { attack: self.attack * clear.attack() as f32, burn: self.burn * clear.burn() as f32 }
    }
}

/// A board that the search has reached.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: Board,
    /// The terms of the moves that led here, without those of the boards between.
    pub carried: f32,
    chain: Chain,
    reserve: Option<Piece>,
    first: Option<Move>,
}

/// A move from a node. Its board is built only if it stays in the beam.
#[derive(Clone, Copy)]
struct Branch {
    score: f32,
    carried: f32,
    parent: usize,
    mv: Move,
    reserve: Option<Piece>,
}

impl Branch {
    /// Better branches come first. No two are equal, so the beam does not depend on the order in which they arrive.
    fn order(&self, other: &Self) -> Ordering {
        other.score.total_cmp(&self.score).then_with(|| (self.parent, self.mv).cmp(&(other.parent, other.mv)))
    }

    fn grow(&self, parent: &Node) -> Node {
        let (board, lines) = parent.board.after(self.mv.placement);
        let mut chain = parent.chain;
        chain.advance(lines, self.mv.spin, false);
        Node { board, chain, reserve: self.reserve, carried: self.carried, first: parent.first.or(Some(self.mv)) }
    }
}

/// A line of `depth` moves, for an explanation.
pub(super) struct Line {
    pub depth: usize,
    pub from: Node,
    pub last: Move,
    score: f32,
}

impl Line {
    pub fn first(&self) -> Move {
        self.from.first.unwrap_or(self.last)
    }
}

/// One step of the search.
#[derive(Clone, Copy)]
struct Step {
    next: Piece,
    /// The moves in a line after this step.
    depth: usize,
    /// How many branches to keep.
    width: usize,
    allows_losing: bool,
}

pub(super) struct Beam {
    weights: Weights,
    width: usize,
    /// The weighted features that belong to a move, and so are carried along a line.
    of_move: Vec<Feature>,
    evaluator: Evaluator,
    nodes: Vec<Node>,
    parents: Vec<Node>,
    /// The best branches from `nodes`, best first.
    branches: Vec<Branch>,
}

impl Beam {
    pub fn new(weights: Weights, width: usize) -> Self {
        let mut of_move = weights.features.nonzero();
        of_move.retain(|feature| !feature.is_of_board());
        let evaluator = Evaluator::new(&weights.features).keeping(&of_move).keeping(&[Feature::Lines]);
        Self { weights, width, of_move, evaluator, nodes: Vec::new(), parents: Vec::new(), branches: Vec::new() }
    }

    /// The first move of the best line among the deepest.
    ///
    /// If `best_lines` is given, it receives for each first move its best line at the greatest depth that it reached.
    pub fn search(&mut self, view: &View<'_>, supply: &Supply, mut best_lines: Option<&mut Vec<Line>>) -> Option<Move> {
        let root = Node { board: *view.board, chain: view.chain, reserve: supply.reserve, carried: 0.0, first: None };
        self.nodes.clear();
        self.nodes.push(root);
        for (depth, &next) in (1..).zip(&supply.upcoming) {
            let width = if depth == supply.upcoming.len() { 1 } else { self.width };
            let step = Step { next, depth, width, allows_losing: false };
            self.expand(view, step, best_lines.as_deref_mut());
            if self.branches.is_empty() {
                if depth > 1 {
                    break;
                }
                // Every move loses, but one must be played.
                self.expand(view, Step { allows_losing: true, ..step }, best_lines.as_deref_mut());
            }
            std::mem::swap(&mut self.nodes, &mut self.parents);
            self.nodes.clear();
            for branch in &self.branches {
                self.nodes.push(branch.grow(&self.parents[branch.parent]));
            }
        }
        self.nodes.first()?.first
    }

    /// Fills `branches` with the best moves from all nodes.
    fn expand(&mut self, view: &View<'_>, step: Step, mut best_lines: Option<&mut Vec<Line>>) {
        self.branches.clear();
        // Most moves score below the worst of a full beam, and that is all that need be known of them.
        let mut to_beat = f32::NEG_INFINITY;
        let values_clears = self.weights.values_clears();
        for (parent, node) in self.nodes.iter().enumerate() {
            for (piece, reserve) in Supply::options(step.next, node.reserve) {
                if self.evaluator.run(view.rules, &node.board, piece) == 0 {
                    continue;
                }
                if !values_clears && node.carried + self.evaluator.scores()[self.evaluator.best()] < to_beat {
                    continue;
                }
                let results = self.evaluator.scores().iter().zip(self.evaluator.values(Feature::Lines));
                for (index, (&board_score, &lines)) in results.enumerate() {
                    let mut carried = node.carried;
                    if values_clears && lines > 0.0 {
                        let terms = self.weights.clear_terms(node, self.evaluator.mv(index));
                        carried += terms.attack + terms.burn;
                    }
                    let score = carried + board_score;
                    if score < to_beat {
                        continue;
                    }
                    let mv = self.evaluator.mv(index);
                    if !step.allows_losing && !is_safe(view, step.depth, mv) {
                        continue;
                    }
                    let branch = Branch { score, carried: carried + self.move_terms(index), parent, mv, reserve };
                    admit(&mut self.branches, branch, step.width);
                    if let Some(best_lines) = &mut best_lines {
                        note(best_lines, Line { depth: step.depth, from: *node, last: mv, score });
                    } else if self.branches.len() == step.width {
                        to_beat = self.branches[step.width - 1].score;
                    }
                }
            }
        }
    }

    /// The part of a move's score that belongs to the move itself, in the evaluator's last run.
    fn move_terms(&self, index: usize) -> f32 {
        let mut sum = 0.0;
        for &feature in &self.of_move {
            sum += self.weights.features[feature] * self.evaluator.values(feature)[index];
        }
        sum
    }
}

/// The first move is judged exactly. A later one counts as safe if it stays within the visible rows.
fn is_safe(view: &View<'_>, depth: usize, mv: Move) -> bool {
    if depth == 1 {
        return !view.is_fatal(mv);
    }
    let rules = view.rules;
    !rules.locks_out(mv.placement) && (rules.set == RuleSet::Research || mv.placement.top() <= rules.height as i8)
}

/// Puts a branch in its place, and drops the worst if that makes more than `width`.
fn admit(branches: &mut Vec<Branch>, branch: Branch, width: usize) {
    let place = branches.partition_point(|other| other.order(&branch).is_lt());
    branches.insert(place, branch);
    branches.truncate(width);
}

/// Keeps a line if it is the deepest, or the best of the deepest, with its first move.
fn note(best_lines: &mut Vec<Line>, line: Line) {
    match best_lines.iter_mut().find(|known| known.first() == line.first()) {
        Some(known) if (known.depth, known.score) < (line.depth, line.score) => *known = line,
        Some(_) => {}
        None => best_lines.push(line),
    }
}
