//! The beam search: place the known pieces one after another, and after each keep the boards with the best scores.

use std::cmp::Ordering;

use super::explanation::Candidate;
use super::path::Path;
use super::search::Supply;
use crate::engine::{Move, Piece, Rules, View};

/// What an agent brings to the search: a score for each move of a piece.
pub(super) trait Score {
    /// Whether a tie goes to the line with the earlier first move. Otherwise it goes to the one from the better board.
    const BREAKS_TIES_BY_FIRST_MOVE: bool = true;
    /// Whether it still looks ahead when every first move loses.
    const LOOKS_PAST_A_LOSS: bool = false;

    /// Scores every legal move of `piece` at the end of a path, and returns how many there are.
    fn run(&mut self, rules: &Rules, path: &Path, piece: Piece) -> usize;
    /// The scores of the last run, in the order of `legal_moves`. Each is that of the whole line, up to this move.
    fn scores(&self, path: &Path) -> impl Iterator<Item = f32>;
    fn mv(&self, index: usize) -> Move;

    /// No score of the last run is above this, so the search may pass over them all.
    fn upper_bound(&self, _path: &Path) -> f32 {
        f32::INFINITY
    }

    /// What [`Path::carried`] becomes after a move of the last run.
    fn carried(&self, _path: &Path, _index: usize) -> f32 {
        0.0
    }

    /// Whether a move after the first counts as losing. The first is always judged exactly.
    fn loses_later(imagined: &View<'_>, mv: Move) -> bool {
        imagined.is_fatal(mv)
    }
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

impl Reach {
    /// No look-ahead and no hold. The width is the one that a formula has until it is given another.
    pub const ONE_PIECE: Self = Self { lookahead: 0, width: 6, hold: false };

    /// Whether there is more to try here than the moves of the current piece.
    pub fn needs_search(self, view: &View<'_>) -> bool {
        let looks_ahead = self.lookahead > 0 && !view.preview.is_empty();
        looks_ahead || self.hold && view.alternative().is_some()
    }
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
    /// The first move of each line, with the terms that make up the line's score.
    pub fn candidates(
        &self,
        view: &View<'_>,
        mut terms: impl FnMut(&Line) -> Vec<(&'static str, f64)>,
    ) -> Vec<Candidate> {
        self.lines.iter().map(|line| Candidate::in_view(view, line.first, line.depth, terms(line))).collect()
    }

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
    carried: f32,
    parent: usize,
    mv: Move,
    reserve: Option<Piece>,
}

impl Branch {
    /// Better branches come first. No two are equal, so the beam does not depend on the order in which they arrive.
    fn order<S: Score>(&self, other: &Self) -> Ordering {
        let tie_break =
            |branch: &Self| (S::BREAKS_TIES_BY_FIRST_MOVE.then_some(branch.first), branch.parent, branch.mv);
        other.score.total_cmp(&self.score).then_with(|| tie_break(self).cmp(&tie_break(other)))
    }
}

/// The placing of one more piece.
#[derive(Clone, Copy)]
struct Ply<'a> {
    next: Piece,
    /// The pieces that are known to follow it.
    later: &'a [Piece],
    /// The moves in a line after this ply.
    depth: usize,
    /// How many branches to keep.
    width: usize,
    allows_losing: bool,
}

pub(super) struct Beam<S> {
    pub reach: Reach,
    pub scorer: S,
    nodes: Vec<Node>,
    /// The nodes of the ply before. Swapping two lists saves an allocation for each ply.
    parents: Vec<Node>,
    /// The best branches from `nodes`, best first.
    branches: Vec<Branch>,
}

impl<S: Score> Beam<S> {
    pub fn new(reach: Reach, scorer: S) -> Self {
        Self { reach, scorer, nodes: Vec::new(), parents: Vec::new(), branches: Vec::new() }
    }

    /// The end of the best line among the deepest.
    pub fn run(&mut self, view: &View<'_>, mut trace: Option<&mut Trace>) -> Option<Branch> {
        let supply = Supply::new(view, self.reach.lookahead, self.reach.hold);
        // With an empty hold, the current piece is the reserve and the first ply takes the first previewed one.
        let skipped = usize::from(supply.reserve.is_some() && view.held.is_none());
        self.nodes.clear();
        self.nodes.push(Node { path: Path::new(*view.board, view.chain), reserve: supply.reserve, first: None });
        let mut best = None;
        for (index, &next) in supply.upcoming.iter().enumerate() {
            let is_last = index + 1 == supply.upcoming.len();
            let width = if is_last { 1 } else { self.reach.width };
            let ply =
                Ply { next, later: &view.preview[index + skipped..], depth: index + 1, width, allows_losing: false };
            self.expand(view, ply, trace.as_deref_mut());
            if self.branches.is_empty() && index == 0 {
                // Every move loses, but one must be played.
                self.expand(view, Ply { allows_losing: true, ..ply }, trace.as_deref_mut());
                if !S::LOOKS_PAST_A_LOSS {
                    return self.branches.first().copied();
                }
            }
            best = self.branches.first().copied().or(best);
            if !is_last {
                self.grow();
            }
        }
        best
    }

    /// Makes the branches the new nodes.
    fn grow(&mut self) {
        std::mem::swap(&mut self.nodes, &mut self.parents);
        self.nodes.clear();
        for branch in &self.branches {
            let path = Path { carried: branch.carried, ..self.parents[branch.parent].path.after(branch.mv) };
            self.nodes.push(Node { path, reserve: branch.reserve, first: Some(branch.first) });
        }
    }

    /// Fills `branches` with the best moves from all nodes.
    fn expand(&mut self, view: &View<'_>, ply: Ply<'_>, mut trace: Option<&mut Trace>) {
        self.branches.clear();
        // Most moves score below the worst of a full beam, and that is all that need be known of them.
        let mut to_beat = f32::NEG_INFINITY;
        for (parent, node) in self.nodes.iter().enumerate() {
            for (piece, reserve) in Supply::options(ply.next, node.reserve) {
                let board = &node.path.board;
                let imagined = View { board, current: piece, preview: ply.later, pending: 0, ..*view };
                let loses = |mv| if ply.depth == 1 { view.is_fatal(mv) } else { S::loses_later(&imagined, mv) };
                let count = self.scorer.run(view.rules, &node.path, piece);
                if count == 0 || self.scorer.upper_bound(&node.path) < to_beat {
                    continue;
                }
                for (index, score) in self.scorer.scores(&node.path).enumerate() {
                    if score < to_beat {
                        continue;
                    }
                    let mv = self.scorer.mv(index);
                    if !ply.allows_losing && loses(mv) {
                        continue;
                    }
                    let carried = self.scorer.carried(&node.path, index);
                    let branch = Branch { first: node.first.unwrap_or(mv), score, carried, parent, mv, reserve };
                    let place = self.branches.partition_point(|other| other.order::<S>(&branch).is_lt());
                    self.branches.insert(place, branch);
                    self.branches.truncate(ply.width);
                    if let Some(trace) = &mut trace {
                        trace.note(Line { first: branch.first, depth: ply.depth, from: node.path, last: mv, score });
                    } else if self.branches.len() == ply.width {
                        to_beat = self.branches[ply.width - 1].score;
                    }
                }
            }
        }
    }
}
