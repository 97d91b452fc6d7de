//! The beam search: place the known pieces one after another, and after each keep the boards with the best scores.

use std::cmp::Ordering;

use super::path::Path;
use super::search::Supply;
use crate::engine::{Move, Piece, Rules, View};

/// What an agent brings to the search: a score for each move of a piece.
pub(super) trait Score {
    /// Scores every legal move of `piece` at the end of a path, and returns how many there are.
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize;
    /// The scores of the last run, in the order of `legal_moves`. Each is that of the whole line, up to this move.
    fn scores(&self) -> &[f32];
    fn mv(&self, index: usize) -> Move;
}

/// How far a search looks.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// Previewed pieces to place.
    pub lookahead: usize,
    /// Boards to keep after each.
    pub width: usize,
    pub hold: bool,
}

/// A run of `depth` moves, with the score after the last.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub first: Move,
    pub depth: usize,
    /// Where the moves before the last have led.
    pub from: Path,
    pub last: Move,
    pub score: f32,
}

/// What a search met on its way, for an explanation.
#[derive(Default)]
pub(super) struct Trace {
    /// For each first move, its best line at the greatest depth that it reached.
    pub lines: Vec<Line>,
    /// How many scores were not finite, and the first of them.
    pub not_finite: usize,
    pub first_not_finite: Option<Line>,
}

impl Trace {
    fn note(&mut self, line: Line) {
        if !line.score.is_finite() {
            self.not_finite += 1;
            self.first_not_finite.get_or_insert(line);
        }
        match self.lines.iter_mut().find(|known| known.first == line.first) {
            Some(known) if (known.depth, known.score) < (line.depth, line.score) => *known = line,
            Some(_) => {}
            None => self.lines.push(line),
        }
    }
}

/// A board in the beam.
#[derive(Clone, Copy)]
struct Node {
    path: Path,
    reserve: Option<Piece>,
    first: Option<Move>,
}

/// A move from a node. Its board is built only if it stays in the beam.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub first: Move,
    pub score: f32,
    parent: usize,
    mv: Move,
    reserve: Option<Piece>,
}

impl Branch {
    /// Better branches come first. A tie goes to the earlier first move, as it does in the heuristic's search.
    fn order(&self, other: &Self) -> Ordering {
        let tie_break = |branch: &Self| (branch.first, branch.parent, branch.mv);
        other.score.total_cmp(&self.score).then_with(|| tie_break(self).cmp(&tie_break(other)))
    }
}

/// One step of the search.
#[derive(Clone, Copy)]
struct Step<'a> {
    next: Piece,
    /// The pieces that are known to follow it.
    later: &'a [Piece],
    /// The moves in a line after this step.
    depth: usize,
    /// How many branches to keep.
    width: usize,
    allows_losing: bool,
}

pub(super) struct Beam<S> {
    pub reach: Reach,
    pub scorer: S,
    nodes: Vec<Node>,
    /// The best branches from `nodes`, best first.
    branches: Vec<Branch>,
}

impl<S: Score> Beam<S> {
    pub fn new(reach: Reach, scorer: S) -> Self {
        Self { reach, scorer, nodes: Vec::new(), branches: Vec::new() }
    }

    /// The end of the best line among the deepest.
    pub fn run(&mut self, view: &View<'_>, mut trace: Option<&mut Trace>) -> Option<Branch> {
        let supply = Supply::new(view, self.reach.lookahead, self.reach.hold);
        // With an empty hold, the current piece is the reserve and the first step takes the first previewed one.
        let skipped = usize::from(supply.reserve.is_some() && view.held.is_none());
        self.nodes.clear();
        self.nodes.push(Node { path: Path::new(*view.board, view.chain), reserve: supply.reserve, first: None });
        let mut best = None;
        for (index, &next) in supply.upcoming.iter().enumerate() {
            let is_last = index + 1 == supply.upcoming.len();
            let width = if is_last { 1 } else { self.reach.width };
            let step =
                Step { next, later: &view.preview[index + skipped..], depth: index + 1, width, allows_losing: false };
            self.expand(view, step, trace.as_deref_mut());
            if self.branches.is_empty() && index == 0 {
                // Every move loses, but one must be played.
                self.expand(view, Step { allows_losing: true, ..step }, trace.as_deref_mut());
                return self.branches.first().copied();
            }
            best = self.branches.first().copied().or(best);
            if !is_last {
                self.grow(view.rules.height);
            }
        }
        best
    }

    /// Makes the branches the new nodes.
    fn grow(&mut self, rows: u8) {
        let parents = self.nodes.len();
        for branch in &self.branches {
            let path = self.nodes[branch.parent].path.after(branch.mv, rows);
            self.nodes.push(Node { path, reserve: branch.reserve, first: Some(branch.first) });
        }
        self.nodes.drain(..parents);
    }

    /// Fills `branches` with the best moves from all nodes.
    fn expand(&mut self, view: &View<'_>, step: Step<'_>, mut trace: Option<&mut Trace>) {
        self.branches.clear();
        // Most moves score below the worst of a full beam, and that is all that need be known of them.
        let mut to_beat = f32::NEG_INFINITY;
        for (parent, node) in self.nodes.iter().enumerate() {
            for (piece, reserve) in Supply::options(step.next, node.reserve) {
                let board = &node.path.board;
                let imagined = View { board, current: piece, preview: step.later, pending: 0, ..*view };
                let position = if step.depth == 1 { view } else { &imagined };
                self.scorer.run(view.rules, &node.path, piece);
                for (index, &score) in self.scorer.scores().iter().enumerate() {
                    if score < to_beat {
                        continue;
                    }
                    let mv = self.scorer.mv(index);
                    if !step.allows_losing && position.is_fatal(mv) {
                        continue;
                    }
                    let branch = Branch { first: node.first.unwrap_or(mv), score, parent, mv, reserve };
                    let place = self.branches.partition_point(|other| other.order(&branch).is_lt());
                    self.branches.insert(place, branch);
                    self.branches.truncate(step.width);
                    if let Some(trace) = &mut trace {
                        trace.note(Line { first: branch.first, depth: step.depth, from: node.path, last: mv, score });
                    } else if self.branches.len() == step.width {
                        to_beat = self.branches[step.width - 1].score;
                    }
                }
            }
        }
    }
}
