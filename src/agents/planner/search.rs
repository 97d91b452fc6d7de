//! The search: place the known pieces one after another, and after each keep only the best few states.
//!
//! So narrow a search loses a line whose reward comes late. It can therefore be given *guides*: lines that it keeps
//! however poor they look on the way, such as a perfect clear or what a player went on to do.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::objective::{DISCOUNT, TOP_OUT};
use super::pieces::{Moves, Pieces};
use super::state::SearchState;
use super::tree::{Branch, Tree};
use crate::engine::{Move, View};

/// Moves in the order in which they would be played, with what they are worth.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Plan {
    pub moves: Moves,
    /// What the moves earn.
    pub earned: f32,
    /// The worth of the state that they leave.
    pub prospect: f32,
}

impl Plan {
    pub fn worth(&self) -> f32 {
        self.earned + self.prospect
    }

    fn then(&self, branch: &Branch, discount: f32) -> Self {
        let mut moves = self.moves.clone();
        moves.push(branch.mv);
        Self { moves, earned: self.earned + discount * branch.reward, prospect: discount * branch.prospect }
    }
}

#[derive(Clone)]
struct Node {
    state: SearchState,
    plan: Plan,
}

/// A branch that may become a node.
#[derive(Clone, Copy)]
struct Offer {
    worth: f32,
    parent: u32,
    branch: u32,
}

impl Offer {
    /// Better ones come first. No two are equal, so every sort gives the same order.
    fn order(&self, other: &Self) -> Ordering {
        other.worth.total_cmp(&self.worth).then((self.parent, self.branch).cmp(&(other.parent, other.branch)))
    }
}

/// What to search.
pub(super) struct Search<'a> {
    pub view: &'a View<'a>,
    pub pieces: &'a Pieces,
    /// The most states to expand.
    pub nodes: usize,
    /// Only plans that begin with this move are wanted.
    pub first_move: Option<Move>,
    /// Each counts as far as it can be played with the pieces.
    pub guides: &'a [Moves],
}

impl Search<'_> {
    /// The best plan, unless there is no move at all. It shows `meet` every plan that it keeps on its way.
    /// Those of one length come best first.
    pub fn run(&self, tree: &mut Tree<'_>, mut meet: impl FnMut(&Plan)) -> Option<Plan> {
        tree.begin_search();
        let depth = self.pieces.upcoming.len();
        let width = (self.nodes.saturating_sub(1) / (depth - 1).max(1)).max(1);
        let (mut nodes, lost) = self.first_nodes(tree);
        if nodes.is_empty() {
            return lost;
        }
        let guided: Vec<Node> = self.guides.iter().flat_map(|guide| self.follow(tree, &nodes, guide)).collect();
        let guided_after = |played: usize| guided.iter().filter(move |node| node.plan.moves.len() == played).cloned();
        let mut discount = 1.0;
        for played in 1..=depth {
            for node in &nodes {
                meet(&node.plan);
            }
            // No longer plan can beat one that finishes a dig race.
            if let Some(finished) = nodes.iter().find(|node| tree.is_finished(&node.state)) {
                return Some(finished.plan.clone());
            }
            if played == depth {
                break;
            }
            nodes.truncate(width);
            nodes.extend(guided_after(played));
            discount *= DISCOUNT;
            let mut next_nodes = self.next_nodes(tree, &nodes, discount, width);
            next_nodes.extend(guided_after(played + 1));
            if next_nodes.is_empty() {
                return nodes.first().map(|node| Plan { prospect: TOP_OUT, ..node.plan.clone() });
            }
            nodes = next_nodes;
            sort_best_first(&mut nodes);
        }
        // A guide may go one move further, and play the reserve too.
        nodes.extend(guided_after(depth + 1));
        sort_best_first(&mut nodes);
        nodes.first().map(|node| node.plan.clone())
    }

    /// The node after each move of a guide, up to the first that cannot be played or ends the game.
    fn follow(&self, tree: &mut Tree<'_>, first_nodes: &[Node], guide: &[Move]) -> Vec<Node> {
        let first = first_nodes.iter().find(|node| node.plan.moves.first() == guide.first());
        let mut nodes: Vec<Node> = first.into_iter().cloned().collect();
        let mut discount = 1.0;
        for &mv in guide.iter().take(self.pieces.playable()).skip(1) {
            let Some(last) = nodes.last() else { break };
            let Some(branch) = self.branch_of(tree, last, mv) else { break };
            discount *= DISCOUNT;
            let (state, _) = last.state.after(mv, branch.reserve, &tree.rules, tree.aim);
            nodes.push(Node { state, plan: last.plan.then(&branch, discount) });
        }
        nodes
    }

    /// One move from a node. Where the next piece is not in view, its prospect is the mean over those that may come.
    fn branch_of(&self, tree: &mut Tree<'_>, node: &Node, mv: Move) -> Option<Branch> {
        let mut branches = Vec::new();
        for (next, outlook) in self.pieces.arrivals(node.plan.moves.len()) {
            let all = tree.branches(&node.state, next, outlook);
            branches.push(*all.iter().find(|branch| branch.mv == mv && !branch.tops_out)?);
        }
        let prospect = branches.iter().map(|branch| branch.prospect).sum::<f32>() / branches.len() as f32;
        Some(Branch { prospect, ..*branches.first()? })
    }

    /// Whether a plan may begin with this move.
    pub fn allows_first(&self, mv: Move) -> bool {
        let needs_hold = mv.placement.piece != self.view.current;
        (self.view.can_hold || !needs_hold) && self.first_move.is_none_or(|wanted| wanted == mv)
    }

    /// The state after each first move that does not end the game, best first, and one move that does.
    fn first_nodes(&self, tree: &mut Tree<'_>) -> (Vec<Node>, Option<Plan>) {
        let root = SearchState::new(self.view, self.pieces.reserve, tree.aim);
        let mut nodes = Vec::new();
        let mut lost = None;
        for branch in tree.branches(&root, self.pieces.upcoming[0], self.pieces.outlook_after(1)).iter() {
            if !self.allows_first(branch.mv) {
                continue;
            }
            let (state, _) = root.after(branch.mv, branch.reserve, &tree.rules, tree.aim);
            let plan = Plan::default().then(branch, 1.0);
            if self.view.is_fatal(branch.mv) && !tree.is_finished(&state) {
                lost.get_or_insert(Plan { prospect: TOP_OUT, ..plan });
            } else {
                nodes.push(Node { state, plan });
            }
        }
        sort_best_first(&mut nodes);
        (nodes, lost)
    }

    /// The best `width` different states that one more move leads to, best first.
    fn next_nodes(&self, tree: &mut Tree<'_>, parents: &[Node], discount: f32, width: usize) -> Vec<Node> {
        /// So many times the width are sorted, to leave enough once the equal states are merged.
        const SPARE: usize = 4;
        let mut families = Vec::new();
        let mut offers = Vec::new();
        for (parent, Node { state, plan }) in (0..).zip(parents) {
            let played = plan.moves.len();
            let branches = tree.branches(state, self.pieces.upcoming[played], self.pieces.outlook_after(played + 1));
            for (index, branch) in (0..).zip(branches.iter()).filter(|(_, branch)| !branch.tops_out) {
                let worth = plan.earned + discount * (branch.reward + branch.prospect);
                offers.push(Offer { worth, parent, branch: index });
            }
            families.push(branches);
        }
        if offers.len() > SPARE * width {
            offers.select_nth_unstable_by(SPARE * width, Offer::order);
            offers.truncate(SPARE * width);
        }
        offers.sort_unstable_by(Offer::order);

        let mut nodes = Vec::new();
        let mut reached = FxHashSet::default();
        for offer in offers {
            let parent = &parents[offer.parent as usize];
            let branch = &families[offer.parent as usize][offer.branch as usize];
            let (state, _) = parent.state.after(branch.mv, branch.reserve, &tree.rules, tree.aim);
            if reached.insert(state) {
                nodes.push(Node { state, plan: parent.plan.then(branch, discount) });
            }
            if nodes.len() == width {
                break;
            }
        }
        nodes
    }
}

/// Equal ones keep their order.
fn sort_best_first(nodes: &mut [Node]) {
    nodes.sort_by(|a, b| b.plan.worth().total_cmp(&a.plan.worth()));
}
