//! A weighted sum of features, with a beam search through the preview. It is the yardstick and the fallback.

mod config;
mod presets;

pub(crate) use config::FIRST_WEIGHT;
pub(crate) use presets::Preset;

use self::config::Config;
use super::eval::{Evaluator, Feature, FeatureSet, move_features};
use super::search::{Supply, best_safe};
use super::{Agent, AgentSpec, Candidate, Choice, Design, Explanation, Insight, Settings, Suggestion, Tables, missing};
use crate::engine::{Board, Chain, Move, Piece, RuleSet, Spin, View};
use crate::error::Result;
use crate::order::sort_by;

pub(crate) const DESIGN: Design = Design {
    nickname: "Weighs features",
    legend: "The largest terms of the chosen move's score.",
    bases: &presets::BASES,
    presets: &[
        ("Dellacherie", "preset=dellacherie"),
        ("BCTS", "preset=bcts"),
        ("DT-10", "preset=dt10"),
        ("DT-20", ""),
        ("Champion", "preset=champion"),
        ("Versus", "preset=versus"),
    ],
    suggestions: &[
        Suggestion { question: "Punish small clears: will it learn to wait?", key: "burn", value: -20.0 },
        Suggestion { question: "Reward holes: how soon does it fall?", key: "holes", value: 25.0 },
    ],
    ..Design::new("linear", "Linear", "Dellacherie and others: a weighted sum", Config::params, build)
};

fn build(settings: &Settings, _: Tables) -> Result<Box<dyn Agent>> {
    Ok(Box::new(Linear::new(&Config::of(settings))))
}

/// The weight of each feature.
pub(crate) fn weights(settings: &Settings) -> [f32; Feature::LINEAR] {
    Config::of(settings).weights
}

/// A board that the search has reached.
#[derive(Clone, Copy)]
struct Node {
    board: Board,
    chain: Chain,
    reserve: Option<Piece>,
    /// The terms of the moves that led here, without those of the boards between.
    carried: f32,
    first: Option<Move>,
}

/// A move from a node.
#[derive(Clone, Copy)]
struct Branch {
    score: f32,
    carried: f32,
    parent: usize,
    mv: Move,
    reserve: Option<Piece>,
}

pub(super) struct Linear {
    weights: [f32; Feature::LINEAR],
    attack: f32,
    burn: f32,
    lookahead: usize,
    beam: usize,
    hold: bool,
    evaluator: Evaluator,
    nodes: Vec<Node>,
    parents: Vec<Node>,
    branches: Vec<Branch>,
}

impl Linear {
    /// The default agent, for another to fall back on.
    pub fn fallback(hold: bool) -> Self {
        Self::new(&Config { hold, ..Config::of(AgentSpec::new(&DESIGN).settings()) })
    }

    fn new(config: &Config) -> Self {
        Self {
            weights: config.weights,
            attack: config.attack,
            burn: config.burn,
            lookahead: config.lookahead,
            beam: config.beam,
            hold: config.hold,
            evaluator: Evaluator::new(&config.weights),
            nodes: Vec::new(),
            parents: Vec::new(),
            branches: Vec::new(),
        }
    }

    /// The `attack` and `burn` terms of a move.
    fn clear_terms(&self, node: &Node, mv: Move) -> [f32; 2] {
        let (board, lines) = node.board.after(mv.placement);
        let clear = { node.chain }.advance(lines, mv.spin, board.is_empty());
        let burned = if lines < 4 && mv.spin == Spin::None { lines } else { 0 };
        [self.attack * clear.attack() as f32, self.burn * burned as f32]
    }

    /// Fills `branches` with every move from every node.
    fn expand(&mut self, view: &View<'_>, next: Piece) {
        self.branches.clear();
        for (parent, node) in self.nodes.iter().enumerate() {
            for (piece, reserve) in Supply::options(next, node.reserve) {
                for i in 0..self.evaluator.run(view.rules, &node.board, piece) {
                    let mv = self.evaluator.mv(i);
                    let term = |feature: Feature| self.weights[feature as usize] * self.evaluator.feature(i, feature);
                    let mut carried = node.carried;
                    if self.evaluator.feature(i, Feature::Lines) > 0.0 {
                        carried += self.clear_terms(node, mv).iter().sum::<f32>();
                    }
                    let score = carried + self.evaluator.score(i);
                    carried += term(Feature::Landing) + term(Feature::Eroded) + term(Feature::Lines);
                    self.branches.push(Branch { score, carried, parent, mv, reserve });
                }
            }
        }
    }

    /// Returns the first move of the best line among the deepest. `watch` sees each depth before it is pruned.
    fn search(&mut self, view: &View<'_>, mut watch: impl FnMut(&Self, usize)) -> Option<Move> {
        let supply = Supply::new(view, self.lookahead, self.hold);
        self.nodes.clear();
        self.nodes.push(Node {
            board: *view.board,
            chain: view.chain,
            reserve: supply.reserve,
            carried: 0.0,
            first: None,
        });
        for (depth, &next) in supply.upcoming.iter().enumerate() {
            self.expand(view, next);
            let is_safe = |branch: &Branch| match depth {
                0 => !view.is_fatal(branch.mv),
                _ => {
                    !view.rules.locks_out(branch.mv.placement)
                        && (view.rules.set == RuleSet::Research || branch.mv.placement.top() <= view.rules.height as i8)
                }
            };
            if self.branches.iter().any(is_safe) {
                self.branches.retain(is_safe);
            } else if depth > 0 {
                break;
            }
            watch(self, depth + 1);
            let kept = if depth + 1 == supply.upcoming.len() { 1 } else { self.beam };
            let better = |a: &Branch, b: &Branch| {
                b.score.total_cmp(&a.score).then_with(|| (a.parent, a.mv).cmp(&(b.parent, b.mv)))
            };
            if self.branches.len() > kept {
                self.branches.select_nth_unstable_by(kept - 1, better);
                self.branches.truncate(kept);
            }
            self.branches.sort_unstable_by(better);
            std::mem::swap(&mut self.nodes, &mut self.parents);
            self.nodes.clear();
            self.nodes.extend(self.branches.iter().map(|&Branch { carried, parent, mv, reserve, .. }| {
                let Node { board, mut chain, first, .. } = self.parents[parent];
                let (board, lines) = board.after(mv.placement);
                chain.advance(lines, mv.spin, false);
                Node { board, chain, reserve, carried, first: first.or(Some(mv)) }
            }));
        }
        self.nodes.first()?.first
    }

    fn candidate(&self, view: &View<'_>, node: &Node, mv: Move, depth: usize) -> Candidate {
        let features = move_features(&node.board, mv.placement, view.rules.height, FeatureSet::ALL);
        let weighted = self.weights.iter().zip(features).map(|(&weight, value)| (weight, weight * value));
        let of_clear = [self.attack, self.burn].into_iter().zip(self.clear_terms(node, mv));
        let params = Config::params();
        let named = params[FIRST_WEIGHT..].iter().zip(weighted.chain(of_clear));
        let terms =
            named.filter(|(_, (weight, _))| *weight != 0.0).map(|(param, (_, term))| (&*param.label, f64::from(term)));
        let first = node.first.unwrap_or(mv);
        let earlier = node.first.map(|_| ("Earlier moves", f64::from(node.carried)));
        Candidate { depth, fatal: view.is_fatal(first), ..Candidate::new(first, terms.chain(earlier)) }
    }
}

impl Agent for Linear {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let one_piece =
            (self.lookahead == 0 || view.preview.is_empty()) && !(self.hold && view.alternative().is_some());
        if one_piece
            && self.attack == 0.0
            && self.burn == 0.0
            && let Some((best, _)) = best_safe(&mut self.evaluator, view)
        {
            return Ok(Choice::own(best));
        }
        self.search(view, |_, _| ()).map(Choice::own).ok_or_else(|| missing("a move"))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        // For each first move, its best branch at the greatest depth that it reached.
        let mut best: Vec<(Move, (usize, f32), Node, Move)> = Vec::new();
        let played = self.search(view, |linear, depth| {
            for branch in &linear.branches {
                let node = linear.nodes[branch.parent];
                let line = (node.first.unwrap_or(branch.mv), (depth, branch.score), node, branch.mv);
                match best.iter_mut().find(|known| known.0 == line.0) {
                    Some(known) if known.1 < line.1 => *known = line,
                    Some(_) => {}
                    None => best.push(line),
                }
            }
        });
        let Some(played) = played else { return Explanation::default() };
        let candidates = best.iter().map(|(_, (depth, _), node, mv)| self.candidate(view, node, *mv, *depth)).collect();
        let mut explanation = Explanation::ranked(candidates, played, Insight::default());
        let mut terms = explanation.candidates[0].terms.clone();
        sort_by(&mut terms, |a, b| b.1.abs().total_cmp(&a.1.abs()));
        terms.iter().take(4).for_each(|(name, term)| explanation.insight.fact(name, format!("{term:+.1}")));
        explanation
    }
}
